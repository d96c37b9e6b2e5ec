"""Members' ratings, worked out from a club's history, on the scale of the bots' levels."""

import functools
import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import combinations

from openskill.models import BradleyTerryFull

from plaza.games import game_class, set_up
from plaza.tables.stored import HUMAN, Header

START, DOUBT = 1000.0, 250.0  # a newcomer is taken for the easy bot, give or take
DRIFT = 8.0  # a game, as people improve
SURE = 1e-3  # the doubt in a bot's rating, which anchors the scale
# With this spread in one performance, openskill's chances are Elo's: ten to one at a lead of 400.
SPREAD = 400 / math.log(10) / math.sqrt(2)

Team = tuple[tuple[float, float], ...]  # each player's mean and doubt


@dataclass
class Rating:
    mean: float = START
    doubt: float = DOUBT
    games: int = 0


def ratings_of(history: Iterable[Header], merges: Mapping[str, str]) -> dict[str, dict[str, Rating]]:
    """By game, and then by member. The history runs from the earliest."""
    ratings: dict[str, dict[str, Rating]] = {}
    for header in history:
        if counts(header):
            _rate(header, ratings.setdefault(header.setup.game, {}), merges)
    return ratings


def counts(header: Header) -> bool:
    levels = game_class(header.setup.game).ratings()
    return header.over and header.is_rated and all(seat.kind in (HUMAN, *levels) for seat in header.seats)


def _rate(header: Header, members: dict[str, Rating], merges: Mapping[str, str]) -> None:
    levels = game_class(header.setup.game).ratings()
    sitters = [
        members.setdefault(merges.get(seat.member, seat.member), Rating())
        if seat.member
        else Rating(levels[seat.kind], SURE)
        for seat in header.seats
    ]
    teams = _teams(header.setup.game, len(sitters), tuple(header.setup.options.items()), header.setup.rules_version)

    def place(seats: Iterable[int]) -> int:
        """Winners, then the others, then whoever gave up."""
        return min(2 if header.seats[seat].forfeit else 0 if seat in header.winners else 1 for seat in seats)

    for each, sitter in zip(header.seats, sitters, strict=True):
        if each.member:
            sitter.doubt, sitter.games = math.hypot(sitter.doubt, DRIFT), sitter.games + 1
    # Two who both merely lost tell nothing of each other: the bots' own ratings count only who won.
    for pair in combinations(teams, 2):
        before = [tuple((sitters[seat].mean, sitters[seat].doubt) for seat in team) for team in pair]
        for side, team in enumerate(pair):
            for index, seat in enumerate(team):
                own, other = place([seat]), place(pair[1 - side])
                if header.seats[seat].member and (own != 1 or other != 1):
                    ranks = own + (own == 2), other  # giving up loses, even to another who did
                    sitters[seat].mean, sitters[seat].doubt = _after(before[side], before[1 - side], ranks)[index]


@functools.lru_cache(maxsize=50_000)  # an open club page has its history gone through every few seconds
def _after(ours: Team, theirs: Team, ranks: tuple[int, int]) -> Team:
    model = BradleyTerryFull(beta=SPREAD * len(ours), tau=0)
    sides = [[model.rating(*each) for each in team] for team in (ours, theirs)]
    return tuple((each.mu, each.sigma) for each in model.rate(sides, ranks=[*map(float, ranks)])[0])


@functools.lru_cache(maxsize=256)
def _teams(game: str, players: int, options: tuple[tuple[str, int | str], ...], rules: int) -> list[list[int]]:
    return [list(team) for team in set_up(game, players, dict(options), None, rules).teams]
