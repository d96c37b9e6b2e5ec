"""What the coach watches in Plague: this trick, what becomes of each card, and the round."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from plaza.core.bits import has
from plaza.core.coach import Coach, Measure, Moves
from plaza.games.plague.components.cards import Card
from plaza.games.plague.rules.deck import NONE, PLAGUE, trump_of
from plaza.games.plague.rules.table import LEAD, PLAY, Table, card_in, seat_in
from plaza.games.plague.rules.turn import make
from plaza.games.plague.rules.view import PlagueView


class Taken(NamedTuple):
    """A trick."""

    mine: bool
    cards: int
    plagued: bool
    trumped: bool
    own_card: int
    place: int  # how many cards were played before it
    was_free: bool  # it is not of the army that another seat led

    @property
    def won_clean(self) -> bool:
        return self.mine and not self.plagued

    @property
    def caught(self) -> bool:
        return self.mine and self.plagued


@dataclass
class Round:
    tricks: list[Taken] = field(default_factory=list)  # from the present one on
    own_gain: int = 0  # from the present one, once its power is used
    rivals_gain: int = 0
    own_vp: int = 0
    rivals_vp: int = 0  # the best one's

    def with_card(self, card: int) -> Taken:
        return next(trick for trick in self.tricks if has(trick.cards, card))


class PlagueCoach(Coach[PlagueView, Round]):
    samples = 320

    def __init__(self, cards: Sequence[Card]) -> None:
        self.cards = cards

    def follow(self, view: PlagueView, state: Any, moves: Iterator[int]) -> Round:
        notes, seat, start = Round(), view.viewer, view.table
        players = start.settings.players
        before = list(start.piles.totals())
        if start.phase != PLAY:  # the trick is already among the winner's piles
            before[seat] -= start.piles.vp[start.tricks_done]
        for action in moves:
            if state.table.phase == PLAY and state.table.trick.count < players - 1:
                continue
            make(table := state.table.copy(), action)
            if not table.trick_is_finished():
                continue
            notes.tricks.append(_taken(table, seat))
            vp = list(table.piles.totals())
            notes.own_vp = vp.pop(seat)
            if len(notes.tricks) == 1:
                notes.own_gain = notes.own_vp - before[seat]
                notes.rivals_gain = sum(vp) - sum(before) + before[seat]
            if table.is_last_trick():
                notes.rivals_vp = max(vp)
                break
        return notes

    def measures(self, view: PlagueView, better: Moves, other: Moves) -> Iterator[Measure[Round]]:
        yield Measure(
            "own",
            "you catch a plague in this trick {a}, against {b} {other}",
            lambda round: round.tricks[0].caught,
            sign=-1,
        )
        yield Measure("own", "this trick brings you {a}, against {b} {other}", lambda round: round.own_gain, "VP")
        if view.table.phase == LEAD and not view.table.is_last_trick():
            clause = "you see {a} of the next trick before you play, against {b} {other}"
            yield Measure("place", clause, lambda round: round.tricks[1].place, "card|cards")
        if view.table.phase == PLAY:
            played, kept = (view.table.settings.verbs.play.value_in(moves[0]) for moves in (better, other))
            yield from self._of_cards(view.table, played, kept)
        yield Measure(
            "rivals", "this trick brings the others {a}, against {b} {other}", lambda round: round.rivals_gain, "VP", -1
        )
        yield Measure(
            "later",
            "you later win a clean trick by trumping {a}, against {b} {other}",
            lambda round: any(trick.won_clean and trick.trumped for trick in round.tricks[1:]),
        )
        yield Measure(
            "later",
            "you catch a plague later in the round {a}, against {b} {other}",
            lambda round: any(trick.caught for trick in round.tricks[1:]),
            sign=-1,
        )
        yield Measure("round", "you end the round with {gap} more than {other}", lambda round: round.own_vp, "VP")
        yield Measure(
            "round",
            "your best rival ends the round with {gap} less than {other}",
            lambda round: round.rivals_vp,
            "VP",
            -1,
        )
        yield Measure(
            "round",
            "you end the round {gap} better off against your best rival than {other}",
            lambda round: round.own_vp - round.rivals_vp,
            "VP",
        )
        yield from self._of_small_edges(view.table)

    def _of_small_edges(self, table: Table) -> Iterator[Measure[Round]]:
        yield Measure(
            "later",
            "you are free to trump or throw away in {a}, against {b} {other}",
            lambda round: sum(trick.was_free for trick in round.tricks[1:]),
            "later trick|later tricks",
        )
        if table.phase == PLAY:
            vp = table.settings.deck.vp
            yield Measure(
                "kept",
                "you give up {a} on a losing card, against {b} {other}",
                lambda round: 0 if round.tricks[0].mine else max(0, int(vp[round.tricks[0].own_card])),
                "VP",
                -1,
            )

    def _of_cards(self, table: Table, played: int, kept: int) -> Iterator[Measure[Round]]:
        name = self.cards[kept].name
        if table.settings.deck.suit[kept] == PLAGUE:
            yield Measure(
                "kept",
                f"the {name}, if you keep it, lands on a rival {{a}}, against {{b}} now",
                lambda round: not round.with_card(kept).mine and round.with_card(kept).plagued,
            )
        else:
            yield Measure(
                "kept",
                f"the {name}, if you keep it, wins a clean trick {{a}}, against {{b}} now",
                lambda round: round.with_card(kept).won_clean,
            )
        yield Measure(
            "played",
            f"the {self.cards[played].name} catches you a plague {{a}} now, against {{b}} if you keep it",
            lambda round: round.with_card(played).caught,
            sign=-1,
            gives_away=True,
        )


def _taken(table: Table, seat: int) -> Taken:
    trick, suit = table.trick, table.settings.deck.suit
    card = trick.winning_card()
    trumped = trick.led_army != NONE and suit[card] == trump_of(trick.led_army)
    plays = list(table.plays)[-table.settings.players :]
    place = [seat_in(play) for play in plays].index(seat)
    own, plagued = card_in(plays[place]), has(table.piles.plagued, table.tricks_done)
    return Taken(
        trick.winner() == seat, trick.cards, plagued, trumped, own, place, place > 0 and suit[own] != trick.lead
    )
