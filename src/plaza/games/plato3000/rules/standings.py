# compiled
"""All that lasts from one round to the next. Scoring makes a new one, so copies of a state can share it."""

from typing import final

from librt.vecs import append, vec
from mypy_extensions import i64

from plaza.core.bits import first, has, only, rest
from plaza.core.parts import Part, filled
from plaza.games.plato3000.rules.bag import Bag, empty_bags
from plaza.games.plato3000.rules.deck import NONE
from plaza.games.plato3000.rules.scoring import Score
from plaza.games.plato3000.rules.setup import Settings
from plaza.games.plato3000.rules.society import Society, empty_societies


@final
class Standings(Part):
    def __init__(self, settings: Settings, totals: vec[i64], societies: list[Society], hands: list[Bag]) -> None:
        self.settings = settings
        self.totals = totals
        self.societies = societies  # as the last round left them
        self.hands = hands  # as they were shown then
        self.shown = vec[i64]()  # every hand that has been shown, round by round: its cards, and then NONE
        self.rounds: i64 = 0
        self.turns: i64 = 0
        self.starting_team: i64 = 0
        self.target_reached = False

    def after(self, societies: list[Society], hands: list[Bag], turns: i64) -> "Standings":
        settings = self.settings
        scored = Standings(settings, self.totals[:], societies, hands)
        scored.rounds, scored.turns = self.rounds + 1, self.turns + turns
        scored.target_reached = self.target_reached and settings.ties_by_standings  # even if the totals fall back
        scored.shown = self.shown[:]
        for seat in range(settings.players):
            scored.show(hands[seat])
            scored.totals[seat] += Score(societies, seat, hands[seat]).total()
            if scored.totals[seat] >= settings.target:
                scored.target_reached = True
        scored.starting_team = scored.starter_after(self.starting_team)
        return scored

    def show(self, hand: Bag) -> None:
        cards = hand.cards
        while cards:
            for _ in range(hand.copies[first(cards)]):
                self.shown = append(self.shown, first(cards))
            cards = rest(cards)
        self.shown = append(self.shown, NONE)

    def regrow(self, name: str, items: vec[i64]) -> None:
        self.shown = items

    def starter_after(self, team: i64) -> i64:
        """The lowest team starts. On a tie it is the same team again, or by the standings the next of those tied."""
        lowest = self.teams_at_end(-1)
        if not rest(lowest):
            return first(lowest)
        while self.settings.ties_by_standings and not has(lowest, team):
            team = (team + 1) % self.settings.teams
        return team

    def team_total(self, team: i64) -> i64:
        return self.totals[2 * team] + self.totals[2 * team + 1] if self.settings.partners else self.totals[team]

    def teams_at_end(self, sign: i64) -> i64:
        """A mask of the teams with the highest total, or with a sign of -1 the lowest."""
        most = sign * self.team_total(0)
        teams: i64 = 1
        for team in range(1, self.settings.teams):
            total = sign * self.team_total(team)
            if total > most:
                most, teams = total, 0
            if total == most:
                teams |= only(team)
        return teams

    def leading_seats(self) -> i64:
        teams = self.teams_at_end(1)
        seats: i64 = 0
        for seat in range(self.settings.players):
            if has(teams, self.settings.team_of(seat)):
                seats |= only(seat)
        return seats

    def is_won(self) -> bool:
        return self.target_reached and not rest(self.teams_at_end(1))

    def is_final(self) -> bool:
        return self.is_won() or self.rounds == self.settings.round_limit


def no_standings(settings: Settings) -> Standings:
    hands = empty_bags(settings.players, settings.deck.rows)
    return Standings(settings, filled(settings.players, 0), empty_societies(settings), hands)
