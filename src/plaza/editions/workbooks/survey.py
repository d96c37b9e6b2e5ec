"""What is known about a sheet before its values are read."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from xml.parsers import expat

from python_calamine import CalamineSheet

from plaza.editions.cells import Unreadable
from plaza.editions.grids import Place
from plaza.editions.limits import MOST_COLUMNS, MOST_LINES

NO_VALUE = Unreadable(
    "This formula has no stored value. Type the value, or recalculate and save the file in a spreadsheet program."
)

Attributes = Mapping[str, str]


@dataclass
class Survey:
    name: str
    values: Callable[[], CalamineSheet]
    height: int = 0  # from A1 to the farthest cell that holds anything
    width: int = 0
    far: Place | None = None  # the first such cell beyond a table's limits
    text: int = 0  # characters in all the cells, counting a shared string wherever it is used
    unreadable: dict[Place, Unreadable] = field(default_factory=dict)
    formulas: dict[Place, str] = field(default_factory=dict)
    merged: list[tuple[Place, Place]] = field(default_factory=list)  # first and last cell

    def filled(self, row: int, column: int) -> None:
        if row < 1 or column < 0:
            raise ValueError("a cell lies before A1")
        if row > self.height or column >= self.width:
            self.height, self.width = max(self.height, row), max(self.width, column + 1)
            if self.far is None and (row > MOST_LINES or column >= MOST_COLUMNS):
                self.far = row, column


def walk(
    xml: bytes,
    start: Callable[[str, Attributes], object],
    end: Callable[[str], object] | None = None,
    text: Callable[[str], object] | None = None,
) -> None:
    """Keeps no tree, and refuses entities, by which a small file unfolds into a huge one."""

    def refuse(*_: object) -> None:
        raise ValueError("a spreadsheet program declares no document type")

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartDoctypeDeclHandler = refuse
    parser.StartElementHandler, parser.EndElementHandler, parser.CharacterDataHandler = start, end, text
    parser.Parse(xml, True)
