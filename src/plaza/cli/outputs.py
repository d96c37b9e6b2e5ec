"""Checks the files that a command will write, before its work starts: none is an input, or a saved game."""

import itertools
import os
import sys
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from plaza.core.errors import OptionError
from plaza.core.game import Game
from plaza.games import schema_of
from plaza.records.file import FORMAT, MOST_BYTES

_DATABASE = b"SQLite format 3\0"
_LAB_ROWS = (b"game,seed,", b"variant,game,seed,")


def inputs_of(game: Game, editions: Iterable[Path | None], bots: str) -> Iterator[tuple[Path, str]]:
    """Each file that a command reads, with what it is."""
    for edition in filter(None, (*editions, schema_of(game.name).default)):
        files = filter(_may_be_a_table, edition.iterdir()) if edition.is_dir() else [edition]
        yield from ((file, f"part of the edition {edition}" if file != edition else "the edition") for file in files)
    for name in bots.split(","):
        module, colon, _ = name.strip().partition(":")
        if colon:
            imported = getattr(sys.modules.get(module), "__file__", None)
            yield Path(imported or module.replace(".", "/") + ".py"), f"the bot {name.strip()}"


def check_outputs(outputs: Mapping[str, Path | None], inputs: Iterable[tuple[Path, str]]) -> None:
    """`outputs` has each flag's path."""
    given = {flag: path for flag, path in outputs.items() if path}
    for path in given.values():
        _check_writable(path)
    for (flag, path), (other_flag, other) in itertools.combinations(given.items(), 2):
        if same_file(path, other):
            raise OptionError(f"{flag} and {other_flag} each need a file of their own, but both are {path}.")
    for (source, what), (flag, path) in itertools.product(inputs, given.items()):
        if same_file(path, source):
            raise OptionError(f"{flag} would replace {path}, which is {what}. Name another file.")


def holds_games(path: Path) -> bool:
    """Whether it is a record, even a damaged one, or a server's database."""
    database = Path(os.path.realpath(path).removesuffix("-wal"))
    # Without its zero bytes, UTF-16 reads as ASCII.
    return f'"{FORMAT}"'.encode() in _start(path, MOST_BYTES).replace(b"\0", b"") or _start(database, 16) == _DATABASE


def is_ledger(path: Path) -> bool:
    return b'"plaza-ledger"' in _start(path, 256).replace(b"\0", b"")


def same_file(one: Path, other: Path) -> bool:
    """Through links of either kind, and whether or not the file is there yet."""
    try:
        return one.samefile(other)
    except OSError:
        return os.path.normcase(os.path.realpath(one)) == os.path.normcase(os.path.realpath(other))


def _check_writable(path: Path) -> None:
    try:
        if path.is_dir():
            raise OptionError(f"{path} is a folder. Name a file in it.")
        folder = Path(os.path.realpath(path)).parent if path.is_symlink() else path.parent
        if not path.exists() and not folder.is_dir():
            raise OptionError(f"{path} cannot be saved: there is no folder {folder}.")
        if not os.access(path if path.exists() else folder, os.W_OK):
            raise OptionError(f"{path} cannot be saved: permission is denied.")
    except OSError as error:
        raise OptionError(f"{path} cannot be saved: {error.strerror}.") from error


def _may_be_a_table(file: Path) -> bool:
    """People keep the lab's files beside their edition, and run it again."""
    is_labs = file.suffix.lower() in (".json", ".html") or _start(file, 32).startswith(_LAB_ROWS) or is_ledger(file)
    return not is_labs


def _start(path: Path, size: int) -> bytes:
    try:
        if path.is_file():  # reading a pipe would wait
            with path.open("rb") as file:
                return file.read(size)
    except OSError:
        pass
    return b""
