"""Where the build finds things."""

import hashlib
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]
PACKAGE = CHECKOUT / "src" / "plaza"
TOOLS = CHECKOUT / ".tools" / "site"
ESBUILD = TOOLS / "esbuild" / "node_modules" / ".bin" / "esbuild"
PYODIDE = TOOLS / "pyodide" / "node_modules" / "pyodide"
WHEELS = TOOLS / "site-libraries"
TEMPLATES = WHEELS.with_name("site-templates")
KEPT = 4  # of each kind of cached thing, so that going between branches stays quick


def digest(*contents: bytes) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(content).digest() for content in contents)).hexdigest()[:16]


def pins(*tools: str) -> bytes:
    """The versions that scripts/site has installed."""
    return b"".join((TOOLS / f"{tool}.pins").read_bytes() for tool in tools)


def files_in(folder: Path) -> dict[str, bytes]:
    paths = sorted(path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write_files(folder: Path, files: dict[str, bytes]) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def cached(kind: str, key: str, make: Callable[[], dict[str, bytes]]) -> dict[str, bytes]:
    """The files that `make` gives, made only if they have not been for that key."""
    shelf = TOOLS / "cache" / kind
    if not (shelf / key).is_dir():
        files = make()
        shelf.mkdir(parents=True, exist_ok=True)
        unfinished = Path(tempfile.mkdtemp(dir=shelf))
        write_files(unfinished, files)
        unfinished.rename(shelf / key)
    (shelf / key).touch()
    for old in sorted(shelf.iterdir(), key=lambda folder: folder.stat().st_mtime)[:-KEPT]:
        shutil.rmtree(old)
    return files_in(shelf / key)
