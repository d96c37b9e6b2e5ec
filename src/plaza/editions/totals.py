"""Rows that add up a table, which must not become one more keep or card."""

import re
from collections.abc import Sequence
from typing import Any

from plaza.core.errors import Problem
from plaza.editions.cells import tidy
from plaza.editions.grids import Line, cell_at, letters_of
from plaza.editions.layout import Layout

_FEWEST = 3  # 1, 1, 2 is an ordinary start for prices
_LABEL = re.compile(
    r"(?:grand |sub-? ?)?(?:totals?|sum|average|count)\b|(?:totale|totaal|summe|gesamt|somme|suma)\b", re.I
)
# A formula that is nothing but one summary of one range: SUM(A2:A13), or SUBTOTAL(109,Keeps[price]).
_SUMMARY = re.compile(r"(?:SUM|SUBTOTAL|AVERAGE|MEDIAN|COUNTA?|MIN|MAX)\((?:\d+[,;])?([^()!]*)\)", re.I)
_RANGE = re.compile(r"([A-Z]+)(\d{1,7}):\1(\d{1,7})")


def take_out_totals(layout: Layout) -> tuple[list[Problem], list[Problem]]:
    """The problems and the notes. A row that calls itself a total is passed over, and one that does not is refused."""
    problems, notes, kept = [], [], []
    numeric = [c.name for c in layout.table.columns if c.kind == "number" and c.name in layout.read]
    above: dict[str, list[float]] = {name: [] for name in numeric}
    for line in layout.body:
        number, cells = line
        values = {name: value for name in numeric if (value := _number(cell_at(cells, layout.read[name]))) is not None}
        summaries = [name for name in layout.read if _summarises(layout, number, name)]
        adding = [name for name, value in values.items() if _adds_up(value, above[name])]
        worked_out = [name for name in adding if (number, layout.read[name]) in layout.grid.formulas]
        all_add_up = len(adding) == len(values) > 0
        label = _label(cells) if summaries or adding or not layout.table.key else ""
        if label and (summaries or all_add_up or (adding and layout.table.key)):
            notes.append(Problem("This row is a total, so it is not read.", layout.grid.file, number))
        elif summaries or (all_add_up and line is layout.body[-1] and (worked_out or _stands_out(layout, line))):
            message = "This looks like a total of the other rows. Remove the row, or leave just the number in it."
            problems.append(Problem(message, layout.grid.file, number, (summaries or adding)[0]))
        elif not layout.table.key and _LABEL.fullmatch(label.rstrip(": ")):
            message = "This row is called a total. Remove the row, or else that word."
            problems.append(Problem(message, layout.grid.file, number, next(iter(layout.read))))
        else:
            kept.append(line)
            for name, value in values.items():
                above[name].append(value)
    layout.body = kept
    return problems, notes


def _number(cell: Any) -> float | None:
    try:
        return float(tidy(cell).replace(",", ".").replace("−", "-"))
    except ValueError:
        return None


def _adds_up(value: float, above: Sequence[float]) -> bool:
    return len(above) >= _FEWEST and value == sum(above) and value not in above


def _summarises(layout: Layout, number: int, name: str) -> bool:
    """The cell's formula is a summary of its own column."""
    index = layout.read[name]
    summary = _SUMMARY.fullmatch(layout.grid.formulas.get((number, index), "")[:200].replace("$", "").strip("=+ "))
    if not summary:
        return False
    cells = _RANGE.fullmatch(summary[1].upper())
    if not cells:
        return summary[1].casefold().endswith(f"[{name}]")
    return cells[1] == letters_of(index) and int(cells[3]) - int(cells[2]) + 1 >= _FEWEST


def _label(cells: Sequence[Any]) -> str:
    """The words in the row that call it a total, if any do."""
    words = (tidy(cell) for cell in cells if cell and isinstance(cell, str))
    return next((word for word in words if _LABEL.match(word)), "")


def _stands_out(layout: Layout, line: Line) -> bool:
    """It alone has a word where the others have a number or nothing, as a total has in any language."""

    def has_word(cells: Sequence[Any], index: int) -> bool:
        return bool(tidy(cell := cell_at(cells, index))) and _number(cell) is None

    spare = (index for index in range(len(line[1])) if index not in layout.read.values() and has_word(line[1], index))
    return any(not any(has_word(cells, index) for _, cells in layout.body[:-1]) for index in spare)
