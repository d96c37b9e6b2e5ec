"""How one edition differs from another, and changing cells."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from plaza.core.edition import Edition, Row
from plaza.core.errors import OptionError, quoted, unknown
from plaza.editions.cells import plain
from plaza.editions.grids import FIRST_ROW
from plaza.editions.reading import default_edition, read_source
from plaza.editions.schema import Column, Schema, Table


def differences(
    schema: Schema, old: Edition, new: Edition, numbers: Mapping[str, Sequence[int | None]] | None = None
) -> list[str]:
    """A line for each changed cell, and for each added or removed row.

    A row without an id goes by its number in the file, which `numbers` has, or else by that in an export.
    """
    return [
        line
        for table in schema.all_tables
        for line in _in_table(table, old[table.name], new[table.name], (numbers or {}).get(table.name, ()))
    ]


def _in_table(
    table: Table, old_rows: Sequence[Row], new_rows: Sequence[Row], numbers: Sequence[int | None]
) -> Iterator[str]:
    def place(key: str) -> str:
        if table.key:
            return f"{table.name}, {key}"
        known = [number for number in numbers[: int(key)] if number] or [FIRST_ROW]
        return f"{table.name}, row {known[-1] + int(key) - len(known)}"

    old, new = _by_key(table, old_rows), _by_key(table, new_rows)
    for key, row in new.items():
        if key not in old:
            cells = [f"{name} {cell}" for name, cell in row.items() if name != table.key and cell is not None]
            yield f"{place(key)}: added" + (f" ({', '.join(cells)})" if cells else "")
            continue
        for name, cell in row.items():
            if cell != old[key][name]:
                yield f"{place(key)}: {name} {_shown(old[key][name])} → {_shown(cell)}"
    for key in old:
        if key not in new:
            yield f"{place(key)}: removed"
    if [key for key in old if key in new] != [key for key in new if key in old]:
        yield f"{table.name}: the rows are in another order"


def miscounts(schema: Schema, box: Edition, edition: Edition) -> list[str]:
    """A sentence for each thing of which the edition has more or fewer than the box, as after a slip with a row."""
    if schema.inventory is None:
        return []
    usual, counts = schema.inventory(box), schema.inventory(edition)
    return [
        f"It has {n} {things}, where the box has {usual[things]}." for things, n in counts.items() if n != usual[things]
    ]


def is_reconstructed(schema: Schema, table: Table, column: Column, row: Row, index: int) -> bool:
    """Only while the cell still has the default edition's value."""
    defaults = default_edition(schema)[table.name]
    twins = [old for old in defaults if old[table.key] == row[table.key]] if table.key else defaults[index : index + 1]
    if not twins or twins[0][column.name] != row[column.name]:
        return False
    if table.name == "constants":
        return column.name == "value" and schema.constants[index].reconstructed
    return column.reconstructed is not None and column.reconstructed(twins[0])


def _by_key(table: Table, rows: Sequence[Row]) -> dict[str, Row]:
    return {str(row[table.key] if table.key else number): row for number, row in enumerate(rows, 1)}


def _shown(cell: object) -> str:
    return "(empty)" if cell is None else str(cell)


def with_cells(schema: Schema, edition: Edition, cells: Mapping[str, object]) -> Edition:
    tables = edition.as_dict()
    for address, value in cells.items():
        row, column = cell_at(schema, tables, address)
        row[column] = value
    return read_source(schema, tables).edition


def cell_at(schema: Schema, tables: Mapping[str, Sequence[Row]], address: str) -> tuple[dict[str, Any], str]:
    """An address is TABLE.ROW.COLUMN or constants.NAME. ROW is an id, or a number from 1 in a table without ids."""
    words = address.split(".")
    if len(words) == 2 and plain(words[0]) == "constants":
        words.append("value")
    if len(words) != 3:
        raise OptionError(f"A cell is written TABLE.ROW.COLUMN or constants.NAME, not {quoted(address)}.")
    table = _pick("table", words[0], {table.name: table for table in schema.all_tables})
    row = _pick(f"row of {table.name}", words[1], _by_key(table, tables[table.name]))
    return row, _pick(f"column of {table.name}", words[2], {name: name for name in row})


def _pick(kind: str, word: str, choices: dict[str, Any]) -> Any:
    for name, choice in choices.items():
        if name.casefold() == word.strip().casefold():
            return choice
    raise OptionError(unknown(kind, word, choices))
