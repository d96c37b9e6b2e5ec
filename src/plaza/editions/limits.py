"""How large an edition may be. Each table also has its own `most_rows`."""

from plaza.core.errors import EditionError, Problem

MOST_BYTES = 2 * 2**20  # one file
MOST_UNPACKED = 8 * 2**20  # a workbook is a zip archive
MOST_FILES = 50  # tables in a folder, or sheets in a workbook
MOST_LINES = 5000  # rows of one sheet, blank ones and titles included
MOST_COLUMNS = 100
MOST_TEXT = 100  # characters in a cell that the game reads
MOST_PROBLEMS = 200


def refusal(message: str, file: str, row: int | None = None) -> EditionError:
    """For a file that cannot be read at all."""
    return EditionError([Problem(message, file, row)])


def check_size(size: int, file: str) -> None:
    if size > MOST_BYTES:
        raise refusal(f"This file is larger than {MOST_BYTES // 2**20} MB, the limit for an edition.", file)
