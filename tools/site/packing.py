"""The engine's downloads. They are compressed here, since a host may not do that, and named by their content."""

import io
import json
import zipfile
from typing import Any

import deflate

from tools.site.library import PLAZA
from tools.site.places import PYODIDE, cached, digest
from tools.site.rehearsal import Rehearsal

RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
# Not .gz, which some hosts would tell the browser to unpack.
SUFFIX = ".bin"
SELDOM_USED = (f"{PLAZA}lab/", f"{PLAZA}editions/", f"{PLAZA}plugins/")  # what play does not open comes later


def packed(library: dict[str, bytes], rehearsal: Rehearsal) -> tuple[dict[str, bytes], dict[str, Any]]:
    """The files, and what the pages must know of them. Each changes at its own rate, so an update is small."""
    own = {name: file for name, file in library.items() if name.startswith(PLAZA)}
    own = {name: file for name, file in own.items() if name in rehearsal.opened or not name.startswith(SELDOM_USED)}
    needed = {name: file for name, file in library.items() if name in rehearsal.opened and name not in own}
    rest = {name: file for name, file in library.items() if name not in own and name not in needed}
    needed["later.json"] = json.dumps(sorted(filter(None, map(_module_in, rest)))).encode()
    own["extensions.json"] = json.dumps(rehearsal.extensions).encode()
    runtime = {name: (PYODIDE / name).read_bytes() for name in RUNTIME}
    lock = {**json.loads((PYODIDE / "pyodide-lock.json").read_bytes()), "packages": {}}
    runtime["pyodide-lock.json"] = json.dumps(lock).encode()

    files, parts = {}, {}
    for part, contents in {"pyodide": runtime, "libraries": needed, "plaza": own, "later": rest}.items():
        content = _compressed(part, _zipped(contents))
        path = f"engine/{part}-{digest(content)}{SUFFIX}"
        files[path], parts[part] = content, {"path": path, "bytes": len(content)}
    return files, {"later": parts.pop("later"), "parts": parts}


def _module_in(path: str) -> str | None:
    if not path.endswith((".pyc", ".so")):
        return None
    return path.removeprefix("site-packages/").partition(".")[0].removesuffix("/__init__").replace("/", ".")


def _zipped(files: dict[str, bytes]) -> bytes:
    """Uncompressed, as the whole compresses better than its members, and with no dates, so that it is repeatable."""
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return content.getvalue()


def _compressed(part: str, content: bytes) -> bytes:
    return cached(part, digest(content), lambda: {part: bytes(deflate.gzip_compress(content, 12))})[part]
