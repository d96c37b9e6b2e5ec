"""The survey of an Excel 97–2003 workbook: a stream of records ([MS-XLS]) in a compound file ([MS-CFB])."""

import functools
import io
import struct
from collections.abc import Iterator, Sequence

import olefile
from python_calamine import CalamineSheet, CalamineWorkbook

from plaza.editions.cells import sheet_error
from plaza.editions.grids import Place, letters_of
from plaza.editions.limits import check_sheets
from plaza.editions.workbooks.survey import NO_VALUE, Survey

BOF, EOF, SHEET, STRINGS, CONTINUE, PASSWORD = 0x809, 0x0A, 0x85, 0xFC, 0x3C, 0x2F
FORMULA, FORMULA_TEXT, SHARED_TEXT, TRUTH_OR_ERROR, NUMBERS, MERGED = 0x06, 0x207, 0xFD, 0x205, 0xBD, 0xE5
_SETTINGS = (BOF, 0x42, 0x22, 0x41E, 0xE0, STRINGS)  # with the code page, the epoch, and the formats that mean a date
_CELLS = (FORMULA, SHARED_TEXT, TRUTH_OR_ERROR, NUMBERS, 0x203, 0x27E, 0x204, 0xD6)  # with numbers and plain text
_ERRORS = {0: "#NULL!", 7: "#DIV/0!", 15: "#VALUE!", 23: "#REF!", 29: "#NAME?", 36: "#NUM!", 42: "#N/A"}

Record = tuple[int, bytes]


def surveys(content: bytes, file: str) -> list[Survey]:
    with olefile.OleFileIO(io.BytesIO(content)) as compound:
        if compound.get_size("Workbook") > len(content):
            raise ValueError("the stream is longer than its file")
        parts = _parts(compound.openstream("Workbook").read())
    book = parts.pop(0)
    if book[0][1][:2] != b"\0\6" or any(kind == PASSWORD for kind, _ in book):
        raise ValueError("older than Excel 97, or encrypted")
    settings = [record for record in book if record[0] in (*_SETTINGS, CONTINUE)]
    sheets = [data for kind, data in book if kind == SHEET and data[5] == 0]  # not charts or macros
    check_sheets(len(sheets), file)
    lengths, found = _string_lengths(settings, len(content)), []
    for sheet in sheets:
        name = sheet[8:].decode("utf-16-le" if sheet[7] & 1 else "latin-1")[: sheet[6]]
        cells: list[Record] = []
        found.append(Survey(name, functools.partial(_values, settings, cells)))
        cells += _surveyed(found[-1], parts.pop(int.from_bytes(sheet[:4], "little")), lengths)
    return found


def _parts(stream: bytes) -> dict[int, list[Record]]:
    """The records of the book and of each sheet, by where they start, less those of the charts drawn on them."""
    parts: dict[int, list[Record]] = {}
    records: list[Record] = []
    at, depth, continued = 0, 0, 0
    while at + 4 <= len(stream):
        kind, size = struct.unpack_from("<HH", stream, at)
        if kind == BOF and (depth := depth + 1) == 1:
            records = parts[at] = []
        continued = continued if kind == CONTINUE else kind
        if depth == 1 and (kind != CONTINUE or continued == STRINGS):
            records.append((kind, stream[at + 4 : at + 4 + size]))
        depth -= kind == EOF
        at += 4 + size
    if depth:
        raise ValueError("the stream is cut short")
    return parts


def _string_lengths(settings: Sequence[Record], most: int) -> list[int]:
    """From a sheet that uses each shared string once."""
    counts = [int.from_bytes(data[4:8], "little") for kind, data in settings if kind == STRINGS]
    if len(counts) > 1 or 3 * sum(counts) > most:
        raise ValueError("there cannot be that many strings")
    cells = [(SHARED_TEXT, struct.pack("<HHHI", *divmod(index, 256), 0, index)) for index in range(sum(counts))]
    rows = _values(settings, cells).to_python(skip_empty_area=False)
    lengths = [len(str(cell)) for row in rows for cell in row]
    return lengths + [0] * (len(cells) - len(lengths))


def _surveyed(survey: Survey, records: Sequence[Record], lengths: Sequence[int]) -> Iterator[Record]:
    """The records that hold values."""
    for kind, data in records:
        if kind == MERGED:
            for top, bottom, left, right in struct.iter_unpack("<4H", data[2:]):
                survey.merged.append(((top + 1, left), (bottom + 1, right)))
        elif kind == FORMULA_TEXT:
            yield kind, data
        elif kind in _CELLS:
            row, column = struct.unpack_from("<HH", data)
            survey.filled(row + 1, column + (len(data) - 12) // 6 if kind == NUMBERS else column)
            if kind == SHARED_TEXT:
                survey.text += lengths[int.from_bytes(data[6:10], "little")]
            elif kind == TRUTH_OR_ERROR and data[7]:
                survey.unreadable[row + 1, column] = sheet_error(_ERRORS.get(data[6], "#N/A"))
                continue
            elif kind == FORMULA:
                _note_formula(survey, (row + 1, column), data)
                data = data[:20] + bytes(2)  # its value, without its tokens
            yield kind, data


def _note_formula(survey: Survey, place: Place, data: bytes) -> None:
    result, wants_calculating, tokens = data[6:14], data[14] & 2, data[22:]
    survey.formulas[place] = ""
    # One range, and then one function of it. Which function does not matter: any makes it a summary.
    if len(tokens) == 13 and tokens[0] & 0x1F == 0x05 and (tokens[9:11] == b"\x19\x10" or tokens[9] & 0x1F == 0x02):
        top, bottom, left, right = struct.unpack_from("<4H", tokens, 1)
        survey.formulas[place] = f"SUM({letters_of(left & 0xFF)}{top + 1}:{letters_of(right & 0xFF)}{bottom + 1})"
    special = result[0] if result[6:] == b"\xff\xff" else None
    if special == 2:
        survey.unreadable[place] = sheet_error(_ERRORS.get(result[2], "#N/A"))
    # A program that cannot calculate stores 0, or else empty text though the formula has no "" in it.
    elif (wants_calculating and not any(result)) or (special == 3 and b"\x17\0" not in tokens):
        survey.unreadable[place] = NO_VALUE


def _values(settings: Sequence[Record], cells: Sequence[Record]) -> CalamineSheet:
    """Reads a workbook that has only these cells."""

    def joined(*records: Record) -> bytes:
        return b"".join(struct.pack("<HH", kind, len(data)) + data for kind, data in records)

    def book(size: int) -> bytes:
        return joined(*settings, (SHEET, struct.pack("<IHBB1s", size, 0, 1, 0, b"s")), (EOF, b""))

    sheet = joined((BOF, b"\0\6\x10\0" + bytes(12)), *cells, (EOF, b""))
    return CalamineWorkbook.from_filelike(io.BytesIO(_compound(book(len(book(0))) + sheet))).get_sheet_by_index(0)


def _compound(stream: bytes) -> bytes:
    """A compound file of one stream. Its sectors are the allocation table's, the directory's, and the stream's."""
    size, end, free, own = 4096, 0xFFFFFFFE, 0xFFFFFFFF, 0xFFFFFFFD
    sectors = len(stream) // size + 1
    table = sectors // 1000 + 1
    first = table + 1

    def entry(name: str, kind: int, child: int, start: int, length: int) -> bytes:
        spelt = f"{name}\0".encode("utf-16-le")
        return struct.pack("<64sHBB3I36xIQ", spelt, len(spelt), kind, 1, free, free, child, start, length)

    header = struct.pack(
        "<8s16x5H6x9I", olefile.MAGIC, 0x3E, 4, 0xFFFE, 12, 6, 1, table, table, 0, 4096, end, 0, end, 0
    )
    header += struct.pack("<109I", *range(table), *[free] * (109 - table))
    chains = [*[own] * table, end, *range(first + 1, first + sectors), end]
    directory = entry("Root Entry", 5, 1, end, 0) + entry("Workbook", 2, free, first, sectors * size)
    return (
        header.ljust(size, b"\0")
        + struct.pack(f"<{len(chains)}I", *chains).ljust(table * size, b"\xff")
        + directory.ljust(size, b"\0")
        + stream.ljust(sectors * size, b"\0")
    )
