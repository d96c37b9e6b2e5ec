"""What a game says about its edition: the tables, their columns, and the checks that span them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, NamedTuple

from plaza.core.edition import Cell, Edition, Row
from plaza.core.errors import PlazaError

Tables = Mapping[str, Sequence[Row]]


@dataclass(frozen=True)
class Column:
    """An `id` is one word, as it appears in moves; a `choice` is one of `choices`; `text` is for people."""

    name: str
    kind: Literal["id", "number", "choice", "text"]
    note: str  # for the person who edits the sheet
    choices: Sequence[str] = ()
    least: int = 0
    most: int = 99
    blank: bool = False  # a cell may be empty, and then reads as None
    # Stands in where a file lacks the whole column: gets the row's other cells, and the default edition's row with
    # the same key, if there is one. Without it the column is required.
    absent: Callable[[Row, Row | None], Cell] | None = None
    reconstructed: Callable[[Row], bool] | None = None  # the default edition's cells that no rulebook gives


@dataclass(frozen=True)
class Table:
    name: str
    note: str
    columns: Sequence[Column]
    key: str | None = "id"  # the column that no two rows share
    most_rows: int = 500


@dataclass(frozen=True)
class Constant:
    """A printed number: one row of the `constants` table. An edition that leaves it out gets the default's."""

    name: str
    note: str
    least: int
    most: int
    reconstructed: bool = False


@dataclass(frozen=True)
class Document:
    """Tables that a folder keeps together in one TOML file.

    `read` gets the file's data and the default edition's tables, and raises ValueError for a shape it cannot take.
    """

    file: str
    tables: Sequence[str]
    read: Callable[[Mapping[str, Any], Tables], Tables]
    write: Callable[[Edition], Mapping[str, Any]]


class Fault(NamedTuple):
    """Why an edition cannot be played. `row` counts the table's rows from 0.

    `constants` names those that have a part in it. The fault is shown at one of them if that is what was changed.
    """

    message: str
    table: str
    row: int | None = None
    column: str | None = None
    constants: Sequence[str] = ()
    by_count: bool = False  # the row is at fault only as one too many for another table


@dataclass(frozen=True, eq=False)
class Schema:
    """Each game's `components.SCHEMA`. `check` is given an edition whose cells are each valid by themselves."""

    game: str
    default: Path
    tables: Sequence[Table]
    constants: Sequence[Constant]
    check: Callable[[Edition], Iterable[Fault]] = lambda edition: ()
    documents: Sequence[Document] = ()
    # How many there are of each thing, by its plural, to tell an author where that is not as in the box.
    inventory: Callable[[Edition], Mapping[str, int]] | None = None

    @property
    def has_components(self) -> bool:
        """A game from outside may keep everything in its code."""
        return bool(self.tables or self.constants)

    def check_has_components(self) -> None:
        if not self.has_components:
            raise PlazaError(f"The game {self.game!r} has no components to change, and so takes no edition.")

    @property
    def all_tables(self) -> list[Table]:
        names = [constant.name for constant in self.constants]
        columns = [
            Column("name", "choice", "Which number this is.", choices=names),
            Column("value", "number", "Its value.", least=-10_000, most=10_000),
        ]
        return [*self.tables, Table("constants", "The numbers that the rulebook prints.", columns, key="name")]
