"""The file in which `plaza play` keeps its game."""

import os
from collections.abc import Iterable
from pathlib import Path

from plaza.cli.common import unused_path
from plaza.cli.outputs import check_outputs, holds_games, same_file
from plaza.core.errors import OptionError, RecordError
from plaza.records.file import read_file
from plaza.records.record import Record


class SaveFile:
    def __init__(self, path: Path, holds: Record | None = None) -> None:
        self.path, self._holds, self._content = path, holds, _content(path)

    def keep(self, record: Record) -> None:
        if record == self._holds:
            return
        if _content(self.path) not in (self._content, None):  # say, by the same game in another terminal
            changed, self.path = self.path, unused_path(str(self.path.with_suffix("")))
            print(f"Something else has changed {changed}, so this game is now saved in {self.path}.")
        record.save(os.path.realpath(self.path))  # a link stays a link
        self._holds, self._content = record, _content(self.path)


def save_file(
    save: Path | None, resume: Path | None, resumed: Record | None, inputs: Iterable[tuple[Path, str]], force: bool
) -> SaveFile | None:
    """A resumed game goes on in its own file, unless `save` names another."""
    if (path := save or resume) is None:
        return None
    try:
        check_outputs({"--save": path}, inputs)
        if path.exists() and not path.is_file():
            raise OptionError(f"{path} is not an ordinary file, so it cannot hold a game.")
    except OptionError as error:
        raise OptionError(f"{error}{'' if save else ' Add --save FILE to go on in a copy.'}") from error
    if resume and same_file(path, resume):
        return SaveFile(path, resumed)
    if path.exists() and path.stat().st_size and not force:
        what = f"holds a saved game. Go on with --resume {path}," if holds_games(path) else "is there already. Either"
        raise OptionError(f"{path} {what} name another file, or add --force to replace it.")
    return SaveFile(path)


def _content(path: Path) -> bytes | None:
    try:
        return read_file(path)
    except RecordError:
        return None
