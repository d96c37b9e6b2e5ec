"""board.toml, which holds the city, the dice and the prices in a folder."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest
from typing import Any

from plaza.core.edition import Edition, Row
from plaza.core.errors import quoted, unknown
from plaza.editions.schema import Document
from plaza.games.plethora.schema import BOARD_COLUMNS, DIE_COLUMNS

KEYS = ("tiles", "spots", "die", "gem_prices", "keep_prices", "sites", "names", "emblems")
SITE_KEYS = ("gem", "at")


def name_from(place_id: object) -> str:
    return str(place_id).strip().replace("-", " ").replace("_", " ").title()


def column_of(rows: Sequence[Row], column: str) -> list[Any]:
    """The cells that are not empty."""
    return [row[column] for row in rows if row[column] is not None]


def _list(value: object, key: str) -> list[Any]:
    if not isinstance(value, list):
        raise ValueError(f"{key} must be a list in square brackets, not {quoted(value)}.")
    return value


def _mapping(value: object, key: str) -> Mapping[str, Any]:
    if not isinstance(value, Mapping):
        raise ValueError(f"{key} must be a table of names and values, not {quoted(value)}.")
    return value


def _point(value: object, key: str) -> Row:
    if not isinstance(value, list) or len(value) != 2:
        raise ValueError(f"{key} must be two coordinates, as in [1, -2], not {quoted(value)}.")
    return {"q": value[0], "r": value[1]}


def _side_by_side(value: object, key: str, columns: Sequence[str]) -> list[Row]:
    """One list for all the columns, or a list for each."""
    items = _list(value, key)
    if not any(isinstance(item, list) for item in items):
        return [dict.fromkeys(columns, item) for item in items]
    if len(items) != len(columns) or not all(isinstance(item, list) for item in items):
        raise ValueError(f"{key} must be one list, or {len(columns)} lists inside one.")
    return [dict(zip(columns, cells, strict=True)) for cells in zip_longest(*items)]


def _read(board: Mapping[str, Any]) -> dict[str, list[Row]]:
    for key in board:
        if key not in KEYS:
            raise ValueError(unknown("setting", key, KEYS))
    names, emblems = (_mapping(board.get(key, {}), key) for key in ("names", "emblems"))
    tiles = [str(tile) for tile in _list(board.get("tiles", []), "tiles")]
    sites = {site: _mapping(about, site) for site, about in _mapping(board.get("sites", {}), "sites").items()}
    for site, about in sites.items():
        for key in about:
            if key not in SITE_KEYS:
                raise ValueError(f"In the site {site}: {unknown('setting', key, SITE_KEYS)} Rename it under [names].")
    for heading, given, known in (("names", names, [*tiles, *sites]), ("emblems", emblems, tiles)):
        for place in given:
            if place not in known:
                raise ValueError(f"Under [{heading}]: {unknown('place', place, known)}")
    tables: dict[str, list[Row]] = {
        "tiles": [
            {"id": tile, "name": names.get(tile, name_from(tile)), "emblem": emblems.get(tile)} for tile in tiles
        ],
        "spots": [_point(spot, "Each of spots") for spot in _list(board.get("spots", []), "spots")],
        "sites": [
            {"id": site, "name": names.get(site, name_from(site)), "gem": about.get("gem")}
            | dict(_point(about.get("at"), f"The at of {site}"))
            for site, about in sites.items()
        ],
        "dice": _side_by_side(board.get("die", []), "die", DIE_COLUMNS),
        "gem_prices": _side_by_side(board.get("gem_prices", []), "gem_prices", BOARD_COLUMNS),
        "keeps": [{"price": price} for price in _list(board.get("keep_prices", []), "keep_prices")],
    }
    return {
        table: rows
        for table, rows in tables.items()
        if {"dice": "die", "keeps": "keep_prices"}.get(table, table) in board
    }


def _lists(rows: Sequence[Row], columns: Sequence[str]) -> list[Any]:
    lists = [column_of(rows, column) for column in columns]
    return lists[0] if all(items == lists[0] for items in lists) else lists


def _write(edition: Edition) -> dict[str, Any]:
    tiles, sites = edition["tiles"], edition["sites"]
    return {
        "tiles": column_of(tiles, "id"),
        "spots": [[spot["q"], spot["r"]] for spot in edition["spots"]],
        "die": _lists(edition["dice"], DIE_COLUMNS),
        "gem_prices": _lists(edition["gem_prices"], BOARD_COLUMNS),
        "keep_prices": column_of(edition["keeps"], "price"),
        "sites": {site["id"]: {"gem": site["gem"], "at": [site["q"], site["r"]]} for site in sites},
        "names": {row["id"]: row["name"] or "" for row in (*tiles, *sites) if row["name"] != name_from(row["id"])},
        "emblems": {tile["id"]: tile["emblem"] for tile in tiles if tile["emblem"]},
    }


BOARD_FILE = Document("board.toml", ("tiles", "spots", "sites", "dice", "gem_prices", "keeps"), _read, _write)
