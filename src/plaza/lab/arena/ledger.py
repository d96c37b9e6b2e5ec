"""The games played so far, and their file: a line of JSON for the settings, and then one for each game."""

import json
import secrets
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from plaza.core import build
from plaza.core.errors import PlazaError, printable, quoted
from plaza.core.game import Game
from plaza.core.randomness import whole_seed
from plaza.core.saving import write_whole
from plaza.lab.arena.bouts import Bout, Seating
from plaza.lab.rows import writing

FORMAT = "plaza-ledger"
VERSION = 1

T = TypeVar("T")


@dataclass(frozen=True)
class Header:
    format: str
    version: int
    release: str
    game: str
    rules_version: int
    players: int
    options: dict[str, int | str]
    edition: str  # its digest
    seed: int


_HEADER, _BOUT = TypeAdapter(Header), TypeAdapter(Bout)


class Ledger:
    """With no seed, it takes the file's or makes one up. The file is not touched until a game is added."""

    def __init__(self, game: Game, seed: int | None = None, path: Path | None = None) -> None:
        self.game, self.path = game, path
        self.bouts: dict[Seating, Bout] = {}
        self.seed = secrets.randbelow(10**6) if seed is None else whole_seed(seed)
        self.release = build.VERSION
        self._ready = False  # whether the file is known to have its header, and to end with a whole line
        if path:
            self._load(path, any_seed=seed is None)

    def add(self, bouts: Sequence[Bout]) -> None:
        if self.path and bouts:
            with writing(self.path):
                if not self._ready:
                    self._prepare(self.path)
                with self.path.open("ab") as file:
                    file.write(b"".join(map(_line, bouts)))
        self.bouts.update((bout.seating, bout) for bout in bouts)

    def _prepare(self, path: Path) -> None:
        """Reads it afresh, as another run may have begun or added to it during the first game."""
        content, game = self._load(path, any_seed=False), self.game
        settings = game.name, game.rules_version, game.players, game.options, game.edition.digest, self.seed
        sound = "".join(f"{line}\n" for line in _whole_lines(content)).encode()
        sound = sound or _line(Header(FORMAT, VERSION, self.release, *settings))
        if sound != content:
            write_whole(path, sound)
        self._ready = True

    def _load(self, path: Path, any_seed: bool) -> bytes:
        content = _content(path)
        try:
            self._read(_whole_lines(content), any_seed)
        except PlazaError as error:
            raise PlazaError(printable(f"{path} {error} It is left as it is.")) from error
        return content

    def _read(self, lines: Sequence[str], any_seed: bool) -> None:
        numbered = [(number, line) for number, line in enumerate(lines, 1) if line.strip()]
        if not numbered:
            return
        header = _header(*numbered[0])
        self.release = header.release
        if any_seed:
            self.seed = whole_seed(header.seed)
        if differences := self._differences(header):
            raise PlazaError(f"was played with {'; '.join(differences)}. Match that, or name another ledger.")
        for number, line in numbered:
            if line != numbered[0][1]:  # ledgers of the same settings may be joined end to end
                bout = _parsed(_BOUT, number, line)
                if not _fits(bout, len(self.game.teams)):
                    raise PlazaError(
                        f"is damaged at line {number}, which does not fit the teams. Delete that line to go on."
                    )
                self.bouts.setdefault(bout.seating, bout)

    def _differences(self, header: Header) -> list[str]:
        game = self.game
        if header.game != game.name:
            return [f"the game {quoted(header.game)}, not {game.name}"]
        try:
            said = {**game.options_of_version(header.rules_version), **header.options}
        except PlazaError as error:
            raise PlazaError(f"cannot be read. {error}") from error
        options = {option.name: option.default for option in game.offered_options} | said
        settings: list[tuple[str, object, object]] = [
            ("--players ", header.players, game.players),
            ("--seed ", header.seed, self.seed),
        ]
        settings += [(f"--option {name}=", value, game.options.get(name)) for name, value in options.items()]
        found = [f"{flag}{then}, not {now}" for flag, then, now in settings if then != now]
        return found + ["another edition"] * (header.edition != game.edition.digest)


def _content(path: Path) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise PlazaError(f"{path} is not an ordinary file, so it cannot be a ledger.")
        return path.read_bytes()
    except FileNotFoundError:
        return b""
    except OSError as error:
        raise PlazaError(f"{path} cannot be read: {error.strerror}.") from error


def _whole_lines(content: bytes) -> list[str]:
    """All but a last line that was cut short, or that a power cut left as zeros."""
    text = content.decode(json.detect_encoding(content), "replace").rstrip("\0")
    lines = text.rstrip().replace("\r\n", "\n").replace("\r", "\n").split("\n")
    opening = '{"deal"' if len(lines) > 1 else f'{{"format":"{FORMAT}"'
    torn = not text.endswith("\n") and opening.startswith(lines[-1][: len(opening)]) and _loaded(lines[-1]) is None
    return lines[:-1] if torn else lines


def _loaded(line: str) -> Any:
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        return None


def _header(number: int, line: str) -> Header:
    found = _loaded(line)
    if not isinstance(found, dict) or found.get("format") != FORMAT:
        raise PlazaError(f'is not a ledger: its first line is not JSON with "format": "{FORMAT}".')
    if found.get("version") != VERSION:
        version = quoted(found.get("version"))
        raise PlazaError(f"has format version {version}, and this release reads {VERSION}. Upgrade Plaza.")
    return _parsed(_HEADER, number, line)


def _parsed(kind: TypeAdapter[T], number: int, line: str) -> T:
    try:
        return kind.validate_json(line, strict=True)
    except ValidationError as error:
        fault = error.errors()[0]
        what = ": ".join(map(str, [*fault["loc"][:1], fault["msg"]]))
        raise PlazaError(f"is damaged at line {number} ({what}). Delete that line to go on.") from error


def _fits(bout: Bout, teams: int) -> bool:
    lists = bout.bots, bout.decisions, bout.cpu_ms, bout.longest_ms, bout.payoffs or bout.bots
    winners_fit = list(bout.winners) == [team for team in range(teams) if team in bout.winners]
    return winners_fit and all(len(each) == teams for each in lists)


def _line(entry: Header | Bout) -> bytes:
    fields = {name: value for name, value in asdict(entry).items() if value is not None}
    return json.dumps(fields, separators=(",", ":")).encode() + b"\n"
