"""From a question's settings to the games that answer it. The commands and the workshop both plan here."""

import operator
import os
import secrets
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypedDict

from plaza.core.errors import OptionError, quoted
from plaza.core.game import Game
from plaza.core.options import is_whole
from plaza.core.randomness import whole_seed
from plaza.lab.lineups import Lineup
from plaza.lab.playing import Job, guide_to
from plaza.lab.tuning import LEAST_GAMES, USUAL_RUNS, Tuning


class Settings(TypedDict, total=False):
    bots: str | Sequence[str]  # "easy" unless given
    games: int | None  # of each variant; unless given, about a minute's worth
    seed: int | None
    workers: int | None  # one for each core unless given; with 1 the games are played in this process
    scheduler: str | None  # a Dask scheduler's address
    csv: str | os.PathLike[str] | None
    progress: bool


def check_game(game: object) -> None:
    if not isinstance(game, Game):
        raise OptionError(f"The lab takes a game from plaza.load, not {quoted(game)}.")


def whole(name: str, value: Any, least: int, most: int = 10**9) -> int:
    if not is_whole(value) or not least <= value <= most:
        raise OptionError(f"{name} must be a whole number from {least} to {most:,}, not {quoted(value)}.")
    return operator.index(value)


def job_of(variants: Sequence[Game], settings: Settings, paired: bool = True) -> Job:
    if strangers := settings.keys() - Settings.__optional_keys__:
        raise OptionError(f"The lab has no setting {min(strangers)!r}. A game’s options go to plaza.load.")
    for game in variants:
        check_game(game)
    game, games, seed = variants[0], settings.get("games"), settings.get("seed")
    if any((game.name, game.players) != (other.name, other.players) for other in variants):
        raise OptionError("Both sides of a comparison must be the same game, with the same number of players.")
    if any(game.teams != other.teams for other in variants):
        raise OptionError("That changes the teams, and a team’s wins and scores are not a lone seat’s. Simulate each.")
    lineup = Lineup.of(game, settings.get("bots", "easy"))
    if games is None:
        affordable = guide_to(game).stats.usual_games / lineup.cost(game) / len(variants)
        games = max(100, int(float(f"{affordable:.2g}")))
        games += -games % len(lineup.groups) if len(lineup.names) > 1 else 0  # whole rotations
    seed = secrets.randbelow(10**6) if seed is None else whole_seed(seed)
    return Job(tuple(variants), lineup, seed, whole("games", games, 1), paired)


def tuning_of(game: Game, vary: Mapping[str, Iterable[int | str]], goal: str, settings: Settings) -> Tuning:
    job = job_of([game], settings)
    games = max(LEAST_GAMES, USUAL_RUNS * job.games) if settings.get("games") is None else job.games
    return Tuning(replace(job, games=whole("games", games, LEAST_GAMES)), vary, goal)
