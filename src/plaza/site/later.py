"""Fetches the rest of Python's library, such as all that reads workbooks, when some of it is first imported."""

import functools
import importlib
import importlib.machinery
import io
import json
import sys
import zipfile
import zlib
from collections.abc import Callable, Sequence
from pathlib import Path

from plaza.tables.errors import Refusal

GZIP = 16 + zlib.MAX_WBITS
LIBRARY = Path(__file__).parents[3]  # the folder that has site-packages in it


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
        # Only this module or package, as unpacking all of it would take seconds.
        stem, archive = name.replace(".", "/"), self._archive
        for member in archive.namelist():
            if member.removeprefix("site-packages/").startswith((f"{stem}.", f"{stem}/")):
                file = LIBRARY / member
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_bytes(archive.read(member))
        importlib.invalidate_caches()
        return importlib.machinery.PathFinder.find_spec(name, path)

    @functools.cached_property
    def _archive(self) -> zipfile.ZipFile:
        try:
            # The usual encoding of its names is among the modules inside it.
            return zipfile.ZipFile(io.BytesIO(zlib.decompress(self._fetch(), GZIP)), metadata_encoding="utf-8")
        except zlib.error as error:
            detail = "That needs a part of Plaza which this device does not have yet. Go online, and try again."
            raise Refusal(503, "not_downloaded", detail) from error
