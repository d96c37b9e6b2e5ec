"""Plato 3000's score pad."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, ClassVar

from plaza.core.bits import members_of
from plaza.core.errors import PlazaError, quoted
from plaza.core.following import Choice
from plaza.core.pad import Holding, Pad, Scored
from plaza.core.text import counted, listed
from plaza.games.plato3000.components.cards import Card
from plaza.games.plato3000.rules.bag import empty_bags
from plaza.games.plato3000.rules.scoring import Score
from plaza.games.plato3000.rules.society import empty_societies
from plaza.games.plato3000.rules.standings import no_standings

GROUPS = {"job": "Jobs", "theory": "Theories", "engine": "Engines"}
LINES = {
    "society": "Society",
    "hand": "Left in hand",
    "engines": "Engines played",
    "mechanics": "Mechanics",
    "philosophers": "Philosophers",
    "utopias": "Utopia, Dystopia",
}


def choices_of(cards: Iterable[Card]) -> list[Choice]:
    """Each value is the card's id."""
    return [Choice(GROUPS[card.kind], card.name, card.id) for card in sorted(cards, key=lambda card: card.rank)]


class PlatoPad(Pad):
    zones: ClassVar[dict[str, str]] = {"society": "Society", "hand": "Hand"}

    def __init__(self, game: Any) -> None:
        super().__init__(game)
        self.standings = no_standings(game.settings)
        self.all_cards: Sequence[Card] = game.words.cards

    def cards(self) -> list[Choice]:
        return choices_of(card for card in self.all_cards if card.copies)

    def score(self, holdings: Sequence[Holding]) -> Scored:
        settings, rows = self.standings.settings, {card.id: row for row, card in enumerate(self.all_cards)}
        for word, count in Counter(word for each in holdings for zone in each.zones.values() for word in zone).items():
            if word not in rows:
                raise PlazaError(f"There is no card {quoted(word)} in this game.")
            if count > (card := self.all_cards[rows[word]]).copies:
                raise PlazaError(f"That makes {count} of {card.name}, and the deck has {card.copies}.")
        societies, hands = empty_societies(settings), empty_bags(settings.players, settings.deck.rows)
        for seat, holding in enumerate(holdings):
            for word in holding.zones.get("society", ()):
                societies[seat].add(rows[word])
            for word in holding.zones.get("hand", ()):
                hands[seat].add(rows[word])
        scored = Scored([], [])
        for seat, holding in enumerate(holdings):
            score = Score(societies, seat, hands[seat])
            lines = [(name, getattr(score, line)) for line, name in LINES.items() if getattr(score, line)]
            scored.scores.append(score.total() if holding.score is None else holding.score)
            scored.working.append(lines if holding.score is None else [])
            self.standings.totals[seat] += scored.scores[seat] - score.total()  # a typed score overrules the cards
        self.standings = self.standings.after(societies, hands, 0)
        return scored

    def totals(self) -> list[int]:
        return list(self.standings.totals)

    def winners(self) -> Sequence[int]:
        return members_of(self.standings.leading_seats()) if self.standings.is_final() else []

    def notes(self, names: Sequence[str]) -> list[str]:
        standings, settings = self.standings, self.standings.settings
        teams = [
            f"{listed(names[seat] for seat in seats)}: {counted(standings.team_total(team), 'point')}."
            for team, seats in enumerate(self.game.teams)
            if len(seats) > 1
        ]
        if self.winners():
            return teams
        tied = ["The lead is tied, so play goes on."] if standings.target_reached else []
        return [
            *teams,
            *tied,
            f"{names[settings.first_seat_of(standings.starting_team)]} starts round {standings.rounds + 1}.",
        ]


PAD = PlatoPad
