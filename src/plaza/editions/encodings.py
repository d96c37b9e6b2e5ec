"""From bytes to text, and what to tell the author where a file is not Unicode."""

import codecs
import contextlib
import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from plaza.core.errors import OptionError, printable, unknown
from plaza.core.text import listed
from plaza.editions.limits import refusal

# What spreadsheet programs on Windows save. A guess is always one of these, or Unicode.
_WINDOWS = {
    "Windows-1252": "Western European",
    "Windows-1250": "Central European",
    "Windows-1251": "Cyrillic",
    "Windows-1253": "Greek",
    "Windows-1254": "Turkish",
    "Windows-1255": "Hebrew",
    "Windows-1256": "Arabic",
    "Windows-1257": "Baltic",
    "Windows-1258": "Vietnamese",
    "CP874": "Thai",
    "CP932": "Japanese",
    "CP949": "Korean",
    "GB18030": "Simplified Chinese",
    "Big5": "Traditional Chinese",
}
ENCODINGS = _WINDOWS | {
    "MacRoman": "Western European",
    "CP850": "Western European",
    "ISO-8859-15": "Western European",
    "ISO-8859-2": "Central European",
    "CP852": "Central European",
    "KOI8-R": "Cyrillic",
    "CP866": "Cyrillic",
    "ISO-8859-7": "Greek",
    "EUC-JP": "Japanese",
}
_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
_SUPERSETS = {"iso8859-1": "cp1252", "shift_jis": "cp932", "gbk": "gb18030", "gb2312": "gb18030", "euc_kr": "cp949"}
_MOST_NAMES = 70
_SAMPLE = 2**14  # bytes
# Windows-1252 is much the commonest, yet without a head start chardet takes Perù and Naïf for other languages' words.
# Its confidence in one or two letters means next to nothing.
_HEAD_START, _HEAD_START_IF_FEW, _FEW = 0.05, 0.6, 2


class Decoding(NamedTuple):
    """How a file that is not Unicode was read."""

    file: str
    encoding: str
    guessed: bool
    names: Sequence[str] = ()  # the edition's words that another encoding would spell otherwise

    def __str__(self) -> str:
        how = "a guess" if self.guessed else "as named"
        names = [*self.names[:_MOST_NAMES], *(["more"] if len(self.names) > _MOST_NAMES else [])]
        result = f"That gives {listed(names)}." if names else "No name depends on that."
        taken = f"{self.encoding} ({ENCODINGS[self.encoding]}), {how}"
        return printable(f"{self.file} is not Unicode, and was read as {taken}. {result}")


def encoding_named(name: str) -> str:
    """Its name in ENCODINGS, from any that Python knows it by."""
    with contextlib.suppress(LookupError, ValueError):
        codec = codecs.lookup(name[:40]).name
        for known in ENCODINGS:
            if codecs.lookup(known).name == _SUPERSETS.get(codec, codec):
                return known
    message = unknown("encoding", name, ENCODINGS)
    raise OptionError(f"{message} A Unicode file needs none, and the others are {listed(ENCODINGS)}.")


def likeliest_encoding(content: bytes) -> str | None:
    """None if this is not text."""
    if content.isascii() and b"\0" not in content:  # as the default editions are, so that a game starts without chardet
        return "utf-8"
    import chardet

    # The headings and ids are English, and would drown the few names. UTF-16, with its zeros, must be seen whole.
    sample = (content if b"\0" in content else b"".join(cell + b" " for cell in _unusual_cells(content)))[:_SAMPLE]
    among = (*_UNICODE, *_WINDOWS)
    guesses = chardet.detect_all(sample, ignore_threshold=True, compat_names=False, include_encodings=among)
    scores = defaultdict(float, {guess["encoding"]: guess["confidence"] for guess in guesses})
    scores["cp1252"] += _HEAD_START if sum(byte > 127 for byte in sample) > _FEW else _HEAD_START_IF_FEW
    return max(scores, key=scores.__getitem__)


def _unusual_cells(content: bytes) -> list[bytes]:
    return [cell for cell in re.split(rb'[,;"\t\r\n]', content) if not cell.isascii()]


def decoded(content: bytes, file: str, named: str | None) -> tuple[str, Decoding | None]:
    """`named` stands in for the guess. It does not apply to a Unicode file, which may lie in the same folder."""
    encoding, decoding = likeliest_encoding(content), None
    if encoding and encoding not in _UNICODE:
        decoding = Decoding(file, encoding := named or encoding_named(encoding), guessed=not named)
        if not named:
            _check_unmixed(content, file)
    try:
        # A byte that the code page lacks matters only in a cell that the game reads, and is refused there.
        text = content.decode(encoding, "replace" if decoding else "strict") if encoding else "\0"
    except UnicodeDecodeError as error:
        message = "This file’s encoding is damaged. Save it again as UTF-8."
        raise refusal(message, file, content.count(b"\n", 0, error.start) + 1) from error
    if "\0" in text:
        raise refusal("This is not a text file. Save it again as UTF-8.", file)
    return re.sub(r"\r\n?", "\n", text.lstrip("\ufeff").rstrip("\x1a")), decoding


def _check_unmixed(content: bytes, file: str) -> None:
    """Where some cells are UTF-8 and others are not, any one encoding would garble some."""
    cells = _unusual_cells(content)
    others = [cell for cell in cells if cell.decode("utf-8", "ignore").encode() != cell]
    # One cell in many of a Chinese or Japanese file is UTF-8 by chance.
    if others and 5 * (len(cells) - len(others)) >= len(cells):
        message = "This row is not UTF-8, though others are. Retype it, or name the whole file’s encoding."
        raise refusal(message, file, content.count(b"\n", 0, content.find(others[0])) + 1)
