"""Python's library as the browser gets it: the standard one, the wheels and Plaza, all as bytecode."""

import importlib.util
import marshal
import zipfile
from pathlib import Path, PurePosixPath

from tools.site import engine
from tools.site.places import PACKAGE, PYODIDE, TEMPLATES, WHEELS, cached, digest, files_in, pins

HOME = "/lib/python3.14"
PLAZA = "site-packages/plaza/"
FOR_COMPUTERS = ("adapters", "cli", "contract", "server")
NEVER_IMPORTED = (
    "site-packages/olefile/olefile2.py",
    "site-packages/bin/",
    "site-packages/pydantic/v1/",
    "pydoc_data/",
    "_pyrepl/",
    "unittest/",
)
NOT_FOR_RUNNING = (".pyi", ".typed", ".h", ".c", ".lock")
# The flag for bytecode that is never compared with a source, and the place of that source's hash.
UNCHECKED = (1).to_bytes(4, "little") + bytes(8)


def library() -> dict[str, bytes]:
    """By their paths under `HOME`."""
    key = digest(pins("toolchain", "pyodide", "site-libraries", "site-templates"), Path(__file__).read_bytes())
    return {**cached("library", key, _borrowed), **_plaza()}


def licences() -> bytes:
    """Of everything in the site that others wrote."""
    texts = [
        b"This site includes Pyodide, unchanged, under the Mozilla Public License 2.0. Its source is at\n"
        b"github.com/pyodide/pyodide. That includes Python, under the Python Software Foundation License.\n"
    ]
    for name, text in (files_in(WHEELS) | files_in(TEMPLATES)).items():
        if ".dist-info/" in name and PurePosixPath(name).name.upper().startswith(("LICEN", "COPYING")):
            texts.append(f"======== {name.partition('.dist-info')[0]}\n\n".encode() + text)
    return b"\n\n".join(texts)


def _borrowed() -> dict[str, bytes]:
    with zipfile.ZipFile(PYODIDE / "python_stdlib.zip") as standard:
        files = {entry.filename: standard.read(entry) for entry in standard.infolist() if not entry.is_dir()}
    files |= {f"site-packages/{name}": content for name, content in files_in(WHEELS).items()}
    files |= {f"site-packages/{name}": file for name, file in files_in(TEMPLATES).items() if not name.endswith(".so")}
    wanted = {
        name: file for name, file in files.items() if not (name.startswith(NEVER_IMPORTED) or ".dist-info/" in name)
    }
    # Docstrings are a quarter of the bytecode. Pyodide reads its own.
    own = {name: wanted.pop(name) for name in list(wanted) if name.startswith(("pyodide/", "_pyodide/"))}
    return {**_as_bytecode(own, optimize=0), **_as_bytecode(wanted, optimize=2)}


def _plaza() -> dict[str, bytes]:
    extensions = {f"site-packages/{name}": content for name, content in engine.extensions().items()}
    files = {
        PLAZA + name: content
        for name, content in files_in(PACKAGE).items()
        for path in [PurePosixPath(name)]
        if path.parts[0] not in FOR_COMPUTERS and path.suffix not in (".so", ".pyd")
        if path.parts[:2] != ("lab", "arena")
        if "web" not in path.parts or path.suffix == ".toml"  # lessons lie among the pages
        if not content.startswith(engine.MARK)
    }
    return {**_as_bytecode(files, optimize=2), **extensions}


def _as_bytecode(files: dict[str, bytes], optimize: int) -> dict[str, bytes]:
    """Compiling in the browser would take several times as long as all the rest of the start."""
    result = {}
    for name, content in files.items():
        if name.endswith(".py"):
            code = compile(content, f"{HOME}/{name}", "exec", dont_inherit=True, optimize=optimize)
            result[f"{name}c"] = importlib.util.MAGIC_NUMBER + UNCHECKED + marshal.dumps(code)
        elif not name.endswith(NOT_FOR_RUNNING):
            result[name] = content
    return result
