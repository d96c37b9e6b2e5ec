"""A table to and from what a store keeps: its header as JSON, its events as rows, and its edition."""

import json
from collections.abc import Iterable, Sequence

from pydantic import TypeAdapter

from plaza.core.edition import Cell, Edition
from plaza.games import set_up
from plaza.tables.stored import Event, Header
from plaza.tables.table import Table, replayed

EVENT_BYTES = 45  # about what an entry of a log takes in a store

_HEADER = TypeAdapter(Header)
_EVENTS = TypeAdapter(tuple[Event, ...])
_TABLES = TypeAdapter(dict[str, list[dict[str, Cell]]])


def edition_json(edition: Edition) -> str:
    return json.dumps(edition.as_dict())


def read_edition(digest: str, text: str | None) -> Edition:
    edition = None if text is None else Edition(_TABLES.validate_json(text))
    if edition is None or edition.digest != digest:
        raise ValueError("its edition is missing or has been changed")
    return edition


def header_json(header: Header) -> str:
    return _HEADER.dump_json(header).decode()


def read_header(table_id: str, text: str | bytes) -> Header:
    """Raises ValueError if it is damaged, as do the other readers."""
    header = _HEADER.validate_json(text)
    named = {*header.winners, header.to_move or 0}
    if header.id != table_id or not named <= set(range(len(header.seats))):
        raise ValueError("its header contradicts itself")
    return header


def read_table(header: Header, rows: Iterable[Sequence[object]], edition: Edition) -> Table:
    events = _EVENTS.validate_python(rows)
    if len(events) != header.log_length:
        raise ValueError(f"its log has {len(events)} entries, and should have {header.log_length}")
    setup = header.setup
    state = replayed(set_up(setup.game, len(header.seats), setup.options, edition, setup.rules_version), events)
    if header.started and header.to_move != state.to_move:
        raise ValueError("its header and its moves disagree")
    return Table(header, state, events)
