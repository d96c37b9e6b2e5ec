"""What the coach watches in Plethora: what the seat gets done in this turn and the next two."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from plaza.core.coach import Coach, Measure, Moves
from plaza.games.plethora.bot.shopping import cost_of
from plaza.games.plethora.rules.cards import NONE
from plaza.games.plethora.rules.table import KEEP_COMMISSION, KEEP_RENDEZVOUS, PLACE_SILVER, Table
from plaza.games.plethora.rules.view import PlethoraView

SPANS = ("this turn", "by your next turn", "within three turns")
DEEDS = {
    "deliver": "you deliver a bag",
    "ennoble": "you buy nobility",
    "commission": "you receive a commission",
    "rendezvous": "you get a rendezvous",
}
GAINS = {
    "nobility": ("you gain", "nobility"),
    "gold": ("you earn", "gold"),
    "bag": ("you buy", "gemstone|gemstones"),
}


@dataclass
class Turns:
    done: list[Counter[str]] = field(default_factory=lambda: [Counter() for _ in SPANS])  # verbs, and what they gained
    silver: int = 0  # as this turn ends, as is the next
    full_bags: int = 0
    walk: int = 0  # to the tile of a drawn card that the first move chooses
    lacking_cost: int = 0  # once the first move is made, as is the next
    promised_gold: int = 0

    def total(self, name: str, span: int) -> int:
        return sum(turn[name] for turn in self.done[: span + 1])


class PlethoraCoach(Coach[PlethoraView, Turns]):
    samples = 160

    def follow(self, view: PlethoraView, state: Any, moves: Iterator[int]) -> Turns:
        notes, settings, seat = Turns(), view.table.settings, view.viewer
        for count, action in enumerate(moves):
            table, move = state.table, settings.verbs.read(action)
            mat, turn = table.mats[seat], (table.turn - view.table.turn) // settings.players
            if count == 0 and table.phase in (KEEP_RENDEZVOUS, PLACE_SILVER):
                notes.walk = table.city.distance(mat.place, mat.cards.tile[move.first])
            elif count == 1:
                notes.lacking_cost = cost_of(table, mat.lacking())
                notes.promised_gold = sum(mat.cards.gold[card] for card in mat.commissions if card != NONE)
            if state.mover != seat:
                continue
            done = notes.done[turn]
            done[move.verb.name] += 1
            if move.verb is settings.verbs.deliver:
                done["gold"] += mat.cards.gold[mat.commissions[move.first]]
            elif move.verb is settings.verbs.ennoble:
                done["nobility"] += settings.nobility.value[table.city.keeps[move.first]]
            elif move.verb is settings.verbs.end and turn == 0:
                notes.silver, notes.full_bags = mat.silver, sum(map(mat.is_complete, range(settings.bags)))
            elif move.verb is settings.verbs.end and turn == len(SPANS) - 1:
                break
        return notes

    def measures(self, view: PlethoraView, better: Moves, other: Moves) -> Iterator[Measure[Turns]]:
        yield from self._of_drawn_cards(view.table)
        for span in range(len(SPANS)):
            yield from self._in_span(span)
            if span == 0:
                yield Measure(
                    "bag",
                    "you end this turn with {a}, against {b} {other}",
                    lambda turns: turns.full_bags + turns.total("deliver", 0),
                    "bag filled|bags filled",
                )
        yield Measure("silver", "you end this turn with {a}, against {b} {other}", lambda turns: turns.silver, "silver")

    def _in_span(self, span: int) -> Iterator[Measure[Turns]]:
        def gain(name: str, topic: str) -> Measure[Turns]:
            verb, unit = GAINS[name]
            clause = f"{verb} {{a}} {SPANS[span]}, against {{b}} {{other}}"
            return Measure(topic, clause, lambda turns: turns.total(name, span), unit)

        def deed(verb: str) -> Measure[Turns]:
            clause = f"{DEEDS[verb]} {SPANS[span]} {{a}}, against {{b}} {{other}}"
            return Measure(verb, clause, lambda turns: turns.total(verb, span) > 0)

        yield from (gain("nobility", "ennoble"), gain("gold", "deliver"))
        yield from map(deed, DEEDS)
        yield gain("bag", "bag")

    def _of_drawn_cards(self, table: Table) -> Iterator[Measure[Turns]]:
        if table.phase == KEEP_COMMISSION:
            clause = "your commissions then promise {a}, against {b} {other}"
            yield Measure("pay", clause, lambda turns: turns.promised_gold, "gold")
            clause = "the gemstones that you lack then cost {a}, against {b} {other}"
            yield Measure("cost", clause, lambda turns: turns.lacking_cost, "silver", -1)
        elif table.phase in (KEEP_RENDEZVOUS, PLACE_SILVER):
            clause = "the tile is {a} from you, against {b} {other}"
            yield Measure("walk", clause, lambda turns: turns.walk, "space|spaces", -1)
