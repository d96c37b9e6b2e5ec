"""One bot against a field of another. The unit of evidence is the deal: a game with that bot in each team's seats."""

import itertools
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from plaza.lab.arena.bouts import Bout, Seating
from plaza.lab.arena.ledger import Ledger
from plaza.lab.tally import WIN


def won(bout: Bout, team: int) -> int:
    """Out of `WIN`. A shared win is split, and so is a game that nobody won."""
    winners = bout.winners or range(len(bout.bots))
    return WIN // len(winners) if team in winners else 0


class Pairing:
    def __init__(self, ledger: Ledger, bot: str, field: str) -> None:
        self.ledger, self.bot, self.field = ledger, bot, field
        self.teams = len(ledger.game.teams)
        places = range(self.teams)
        self.lineups = [tuple(bot if team == place else field for team in places) for place in places]
        self.deals: list[list[Bout]] = []  # in each, the bot is team 0, then team 1, and so on
        self.shares: Counter[float] = Counter()  # how many deals gave the bot each share of their wins
        self.catch_up()

    @property
    def games(self) -> int:
        return len(self.deals) * self.teams

    def places_of(self, name: str) -> list[tuple[Bout, int]]:
        """Each game and team that this bot, or this field, played."""
        return [
            (bout, team) for deal in self.deals for bout in deal for team, bot in enumerate(bout.bots) if bot == name
        ]

    def seating(self, number: int) -> Seating:
        return Seating(number // self.teams, self.lineups[number % self.teams])

    def catch_up(self) -> None:
        """Takes whole deals, and only up to the first gap: the games that finish first are the short ones."""
        while True:
            found = (self.ledger.bouts.get(Seating(len(self.deals), lineup)) for lineup in self.lineups)
            deal = [bout for bout in found if bout]
            if len(deal) < self.teams:
                return
            self.deals.append(deal)
            self.shares[sum(won(bout, team) for team, bout in enumerate(deal)) / (WIN * self.teams)] += 1


def distinct(ledger: Ledger, names: Iterable[tuple[str, str]]) -> list[Pairing]:
    """With two teams, A against B is the same games as B against A."""
    found: dict[frozenset[str] | tuple[str, str], tuple[str, str]] = {}
    for pair in names:
        found.setdefault(frozenset(pair) if len(ledger.game.teams) == 2 else pair, pair)
    return [Pairing(ledger, bot, field) for bot, field in found.values() if bot != field]


def round_robin(bots: Sequence[str]) -> Iterator[tuple[str, str]]:
    for earlier, later in itertools.combinations(bots, 2):
        yield from ((later, earlier), (earlier, later))


def names_in(ledger: Ledger) -> list[tuple[str, str]]:
    """The bot and the field of each pairing that has a game there."""
    lineups = {seating.bots for seating in ledger.bouts}
    return sorted({(bots[0], bots[1]) for bots in lineups if len(set(bots[1:])) == 1})
