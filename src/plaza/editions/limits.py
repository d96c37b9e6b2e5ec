"""How large an edition may be. Each table also has its own `most_rows`.

Every limit is checked by counting, before the work is done, so none needs a thread, a process or a timer.
"""

from plaza.core.errors import EditionError, Problem

MOST_BYTES = 2 * 2**20  # one file
MOST_TOML = 64 * 2**10
MOST_UNPACKED = 8 * 2**20  # what is read from a zip archive, and all the text in a workbook's cells
MOST_FILES = 50  # tables in a folder, or sheets in a workbook
MOST_LINES = 5000  # rows of a table's sheet, blank ones and titles included
MOST_COLUMNS = 100
MOST_AREA = 1_000_000  # cells from A1 to the farthest, in a sheet that is looked into at all
MOST_TEXT = 100  # characters in a cell that the game reads
MOST_PROBLEMS = 200


def refusal(message: str, file: str, row: int | None = None) -> EditionError:
    """For a file that cannot be read at all."""
    return EditionError([Problem(message, file, row)])


def check_size(size: int, file: str) -> None:
    if size > MOST_BYTES:
        raise refusal(f"This file is larger than {MOST_BYTES // 2**20} MB, the limit for an edition.", file)


def check_unpacked(size: int, file: str) -> None:
    if size > MOST_UNPACKED:
        raise refusal(f"Unpacked, this is larger than {MOST_UNPACKED // 2**20} MB, the limit for an edition.", file)


def check_sheets(count: int, file: str) -> None:
    if count > MOST_FILES:
        raise refusal(f"This workbook has more than {MOST_FILES} sheets, the limit for an edition.", file)
