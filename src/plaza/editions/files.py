"""The files of a folder, on disk or zipped."""

import functools
from collections.abc import Callable, Iterable
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from plaza.core.text import listed
from plaza.editions.limits import MOST_BYTES, MOST_FILES, check_size, refusal

TABLES = (".csv", ".tsv", ".txt")
WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
_SEEN = (*TABLES, *WORKBOOKS, ".numbers", ".toml", "")


class File(NamedTuple):
    name: str
    head: Callable[[int], bytes]  # at least its first so many bytes and one more, if it has them

    @property
    def stem(self) -> str:
        return PurePosixPath(self.name).stem

    @property
    def suffix(self) -> str:
        return PurePosixPath(self.name).suffix.lower()

    def content(self) -> bytes:
        content = self.head(MOST_BYTES)
        check_size(len(content), self.name)
        return content


def file_at(path: Path) -> File:
    def head(size: int) -> bytes:
        if not path.is_file():  # reading a pipe might never end
            raise refusal("This is not an ordinary file.", path.name)
        with path.open("rb") as file:
            return file.read(size + 1)

    return File(path.name, head)


def content_of(path: Path) -> bytes:
    return file_at(path).content()


def files_in(folder: Path) -> list[File]:
    return _counted((file_at(path) for path in folder.iterdir() if _is_seen(path.name) and not path.is_dir()), folder)


def files_zipped(content: bytes, file: str, belongs: Callable[[File], bool]) -> list[File]:
    """Those of the outermost folder that has any file that `belongs` in an edition."""
    from plaza.editions.archives import DAMAGE, Archive

    damaged = refusal("This is not a zip file, or it is damaged or has a password. Zip the folder again.", file)

    def head(name: str, size: int) -> bytes:
        try:
            return archive.read(name, size)
        except DAMAGE as error:
            raise damaged from error

    try:
        archive = Archive(content, file)
    except DAMAGE as error:
        raise damaged from error
    folders: dict[str, list[File]] = {}
    for path in archive.entries:
        folder, _, name = path.rpartition("/")
        if _is_seen(name) and "__MACOSX" not in folder.split("/"):
            folders.setdefault(folder, []).append(File(name, functools.partial(head, path)))
    likely = [folder for folder, files in folders.items() if any(map(belongs, files))] or list(folders)
    depths = {folder: len(PurePosixPath(folder).parts) for folder in likely}
    least = min(depths.values(), default=0)
    outermost = [folder for folder in likely if depths[folder] == least]
    if len(outermost) > 1:
        raise refusal(f"This holds several folders, such as {listed(outermost[:2])}. Zip just the edition’s.", file)
    return _counted(folders[outermost[0]], file) if outermost else []


def _is_seen(name: str) -> bool:
    # Names that start with a dot or a tilde are other programs' lock files and the like.
    return name[:1] not in ("", ".", "~") and PurePosixPath(name).suffix.lower() in _SEEN


def _counted(files: Iterable[File], folder: object) -> list[File]:
    ordered = sorted(files, key=lambda file: file.name)
    if len(ordered) > MOST_FILES:
        raise refusal(f"This folder has more than {MOST_FILES} files, the limit for an edition.", str(folder))
    return ordered
