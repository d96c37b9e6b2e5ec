"""Zip archives: a zipped folder, or the inside of a workbook."""

import io
import zipfile
import zlib
from collections.abc import Mapping

from plaza.editions.limits import MOST_UNPACKED, check_unpacked

# What zipfile raises for a damaged archive, or one with a password.
DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError)


class Archive:
    """Refuses to unpack more than the limit, over all its reads."""

    def __init__(self, content: bytes, file: str) -> None:
        self._zip, self._file, self._unpacked = zipfile.ZipFile(io.BytesIO(content)), file, 0
        # Windows PowerShell writes backslashes.
        self.entries = {entry.filename.replace("\\", "/"): entry for entry in self._zip.infolist()}

    def read(self, name: str, most: int = MOST_UNPACKED) -> bytes:
        entry = self.entries[name]
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise zipfile.BadZipFile("zipfile puts no bound on what the other methods unpack")
        self._unpacked += min(entry.file_size, most + 1)
        check_unpacked(self._unpacked, self._file)
        with self._zip.open(entry) as part:
            return part.read(min(entry.file_size, most) + 1)


def zipped(parts: Mapping[str, bytes | str]) -> io.BytesIO:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    content.seek(0)
    return content
