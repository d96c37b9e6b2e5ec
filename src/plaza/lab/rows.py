"""The CSV file with a row for each game. It is written as games finish, so memory stays flat."""

import contextlib
import csv
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

from plaza.core.errors import PlazaError
from plaza.editions.cells import as_sheet_text
from plaza.lab.playing import Outcome


def row_of(outcome: Outcome) -> dict[str, object]:
    playing, state = outcome.playing, outcome.state
    row: dict[str, object] = {
        "game": playing.index + 1,
        "seed": playing.seed,
        "winners": " ".join(map(str, state.winners)),
        "turns": outcome.turns,
        "rounds": outcome.rounds,
        "decisions": playing.decisions,
        "margin": outcome.margin,
        "comeback": None if outcome.comeback is None else int(outcome.comeback),
        "hit_limit": int(state.hit_limit),
    }
    for seat, tallies in enumerate(state.tallies()):
        own = {"bot": playing.names[seat], "won": int(seat in state.winners), **tallies}
        row |= {f"seat{seat}_{name}": value for name, value in own.items()}
    return row


@contextlib.contextmanager
def row_writer(path: Path) -> Iterator[Callable[[Mapping[str, object]], None]]:
    """The file is made at the first row, so that a run which cannot start leaves an earlier one as it was."""
    with contextlib.ExitStack() as stack:
        file = None

        def write(row: Mapping[str, object]) -> None:
            nonlocal file
            with writing(path):
                if file is None:
                    file = stack.enter_context(path.open("w", encoding="utf-8", newline=""))
                    csv.writer(file).writerow(row)
                csv.writer(file).writerow(map(as_sheet_text, row.values()))
                file.flush()

        try:
            yield write
        finally:
            with writing(path):
                stack.close()


@contextlib.contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise PlazaError(f"{path} cannot be written: {error.strerror}.") from error
