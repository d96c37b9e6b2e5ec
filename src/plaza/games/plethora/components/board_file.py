"""board.toml, which holds the city, the dice and the prices in a folder."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest
from typing import Any

from plaza.core.edition import Edition, Row
from plaza.core.errors import quoted, unknown
from plaza.editions.cells import plain
from plaza.editions.schema import Document, Tables
from plaza.games.plethora.components.tables import BOARD_COLUMNS, DIE_COLUMNS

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


def _spelt_as(known: Sequence[str], kind: str, given: Mapping[str, Any], where: str, hint: str = "") -> dict[str, Any]:
    """`given` with each key as `known` spells it, so that `Lake` and `Mining Camp` find their places."""
    exact, by_plain = set(known), {plain(name): name for name in known}
    spelt: dict[str, Any] = {}
    for key, value in given.items():
        name = key if key in exact else by_plain.get(plain(key))
        if name is None:
            raise ValueError(f"{where}{unknown(kind, key, known)}{hint}")
        if name in spelt:
            raise ValueError(f"{where}The {kind} {quoted(name)} is given twice.")
        spelt[name] = value
    return spelt


def _site(site: str, value: object) -> Row:
    where, hint = f"In the site {quoted(site)}: ", " Rename it under [names]."
    about = _spelt_as(SITE_KEYS, "setting", _mapping(value, quoted(site)), where, hint)
    point = _point(about.get("at"), f"The at of {quoted(site)}")
    return {"id": site, "name": name_from(site), "gem": about.get("gem"), **point}


def _read(data: Mapping[str, Any], default: Tables) -> Tables:
    board = _spelt_as(KEYS, "setting", data, "")
    tables: dict[str, Sequence[Row]] = {}
    if "tiles" in board:
        tiles = _list(board["tiles"], "tiles")
        tables["tiles"] = [{"id": str(tile), "name": name_from(tile), "emblem": None} for tile in tiles]
    if "spots" in board:
        tables["spots"] = [_point(spot, "Each of spots") for spot in _list(board["spots"], "spots")]
    if "sites" in board:
        tables["sites"] = [_site(site, about) for site, about in _mapping(board["sites"], "sites").items()]
    if "die" in board:
        tables["dice"] = _side_by_side(board["die"], "die", DIE_COLUMNS)
    if "gem_prices" in board:
        tables["gem_prices"] = _side_by_side(board["gem_prices"], "gem_prices", BOARD_COLUMNS)
    if "keep_prices" in board:
        tables["keeps"] = [{"price": price} for price in _list(board["keep_prices"], "keep_prices")]
    # A place may be renamed or redrawn without listing the places again.
    for heading, column, holders in (("names", "name", ("tiles", "sites")), ("emblems", "emblem", ("tiles",))):
        places = {table: tables.get(table, default.get(table, ())) for table in holders}
        ids = [row["id"] for rows in places.values() for row in rows]
        given = _spelt_as(ids, "place", _mapping(board.get(heading, {}), heading), f"Under [{heading}]: ")
        for table, rows in places.items():
            if any(row["id"] in given for row in rows):
                tables[table] = [{**row, column: given.get(row["id"], row[column])} for row in rows]
    return tables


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
