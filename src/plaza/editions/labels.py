"""What an edition says of itself: its game, its format, and the encoding of its files."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from plaza.core.errors import OptionError, PlazaError, printable, quoted
from plaza.core.saving import write_whole
from plaza.editions.cells import plain, tidy
from plaza.editions.encodings import decoded, encoding_named
from plaza.editions.files import content_of
from plaza.editions.limits import refusal
from plaza.editions.sheets import Found
from plaza.editions.text_files import toml_data

FORMAT = 1  # of exported folders and workbooks. One that states none has this one.
LABEL = "edition"  # the name of the file or the sheet


def label_of(path: Path) -> Path:
    """A folder has its label inside. A single file, which has no room for one, may have one beside it."""
    if path.is_dir():
        named = (file for file in path.iterdir() if (plain(file.stem), file.suffix.lower()) == (LABEL, ".toml"))
        return next(named, path / f"{LABEL}.toml")
    return path.with_name(f"{path.name}.{LABEL}")


def read_label(found: Found, content: bytes, file: str) -> None:
    check_label(found, toml_data(decoded(content, file, None)[0], file), file)


def check_label(found: Found, label: Mapping[str, Any], file: str) -> None:
    said = {plain(key): tidy(value) for key, value in label.items()}
    game, version = said.get("game", found.schema.game), said.get("format", str(FORMAT))
    if plain(game) != plain(found.schema.game):
        raise refusal(f"This is an edition of {quoted(game)}, not of {found.schema.game!r}.", file)
    if version not in (str(FORMAT), f"{FORMAT}.0", f"{FORMAT},0"):
        raise refusal(f"This has format {quoted(version)}, and this release reads {FORMAT}. Upgrade Plaza.", file)
    if said.get("encoding") and not found.encoding:
        try:
            found.encoding = encoding_named(said["encoding"])
        except OptionError as error:
            raise refusal(str(error), file) from error


def keep_encoding(path: Path, encoding: str) -> Path:
    """Writes it into the label of the edition at `path`, whose other lines stay. Returns the label's path."""
    try:
        label = label_of(path)
        text = decoded(content_of(label), label.name, None)[0] if label.exists() else ""
        others = re.sub(r"(?im)^[ \t]*[\"']?encoding[\"']?[ \t]*=.*\n?", "", text)
        write_whole(label, f'encoding = "{encoding}"\n{others}'.encode())
    except OSError as error:
        raise PlazaError(printable(f"The encoding cannot be kept with {path}: {error.strerror}.")) from error
    return label
