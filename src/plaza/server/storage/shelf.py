"""Opened records, as plain files in the data folder. `plaza replay` adds one without the server."""

import contextlib
import json
from pathlib import Path

from plaza.records.file import read_file, write_file


class Shelf:
    def __init__(self, data: Path) -> None:
        self._folder = data / "records"
        self._measured = (0, 0)  # when the folder last changed, and its size then

    def put(self, record_id: str, content: bytes) -> None:
        with contextlib.suppress(OSError):  # the write then says what is wrong
            self._folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._folder.mkdir(exist_ok=True)
        write_file(self._folder / f"{record_id}.json", content.decode(json.detect_encoding(content), "replace"))

    def get(self, record_id: str) -> bytes | None:
        path = self._folder / f"{record_id}.json"
        return read_file(path) if path.is_file() else None

    def delete(self, record_id: str) -> None:
        (self._folder / f"{record_id}.json").unlink(missing_ok=True)

    def size(self) -> int:
        with contextlib.suppress(FileNotFoundError):
            if (changed := self._folder.stat().st_mtime_ns) != self._measured[0]:
                self._measured = changed, sum(file.stat().st_size for file in self._folder.glob("*.json"))
            return self._measured[1]
        return 0
