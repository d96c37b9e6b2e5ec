"""Fetches the rest of Python's library, such as all that reads workbooks, when some of it is first imported."""

import importlib
import importlib.machinery
import io
import json
import os
import sys
import zipfile
import zlib
from collections.abc import Callable, Sequence
from pathlib import Path

from plaza.tables.errors import Refusal

GZIP = 16 + zlib.MAX_WBITS


def expect(modules: str, fetch: Callable[[], memoryview]) -> None:
    """`modules` is a JSON list. `fetch` blocks, as an import cannot wait in any other way, and is empty if it fails."""
    sys.meta_path.append(_Finder(set(json.loads(modules)), fetch))


class _Finder:
    def __init__(self, modules: set[str], fetch: Callable[[], memoryview]) -> None:
        self._modules = modules
        self._fetch = fetch

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: object = None
    ) -> importlib.machinery.ModuleSpec | None:
        if name not in self._modules:
            return None
        try:
            archive = zlib.decompress(self._fetch(), GZIP)
        except zlib.error as error:
            detail = "That needs a part of Plaza which this device does not have yet. Go online, and try again."
            raise Refusal(503, "not_downloaded", detail) from error
        zipfile.ZipFile(io.BytesIO(archive)).extractall(Path(os.__file__).parent)
        self._modules = set()
        importlib.invalidate_caches()
        return importlib.machinery.PathFinder.find_spec(name, path)
