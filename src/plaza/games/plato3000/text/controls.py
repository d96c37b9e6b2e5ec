"""What the table offers the mover: whole gestures, with their real results and warnings, found by trying them."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import cast

from plaza.core.bits import has, members_of
from plaza.core.text import capital, counted, listed
from plaza.core.words import Json
from plaza.games.plato3000.components.cards import named
from plaza.games.plato3000.rules.explore import may_keep
from plaza.games.plato3000.rules.moves import PILES
from plaza.games.plato3000.rules.society import Society
from plaza.games.plato3000.rules.state import PlatoState
from plaza.games.plato3000.rules.table import SIFT
from plaza.games.plato3000.rules.view import PlatoView
from plaza.games.plato3000.text.log import cards_moved
from plaza.games.plato3000.text.notation import Deed, PlatoNotation
from plaza.games.plato3000.text.page_data import PHASES, laid_worth
from plaza.games.plato3000.text.powers import RESEARCH_POWERS, powers_of, research_text

MOST_MIXED = 10  # with more cards of one Job than this, its gestures are single cards and the whole lot


class Controls:
    """The moves are tried on a sample. None of them draws a card, so its guesses never show."""

    def __init__(self, notation: PlatoNotation, view: PlatoView) -> None:
        self.notation = notation
        self.cards = notation.cards
        self.view = view
        self.table = view.table
        self.legal = [notation.deeds[action] for action in view.legal]
        self.sample = cast(PlatoState, view.sample(0))

    def as_dict(self) -> Json:
        phase = PHASES[self.table.phase]
        if phase in ("explore", "recover"):
            return {"digs": self.digs()}
        if phase in ("look", "sift"):
            return {"research": self.research()}
        if phase == "eliminate":
            return {"targets": self.targets()}
        if phase == "give":
            return {"gifts": self.table.gifts_left()}
        plays = self.plays()
        return {"plays": plays, "discards": self.discards(plays)}

    def of_verb(self, *verbs: str) -> list[Deed]:
        return [move for move in self.legal if move.verb in verbs]

    def ids(self, rows: Sequence[int]) -> list[str]:
        return [self.cards[row].id for row in rows]

    def after(self, moves: Sequence[Deed]) -> PlatoState | None:
        """The position that the moves lead to, or None if one is refused on the way."""
        state = cast(PlatoState, self.sample.fork())
        for move in moves:
            action = self.notation.action_of(self.notation.spelled(move))
            if not state.allows(action):
                return None
            state.advance(action)
        return state

    def digs(self) -> list[Json]:
        return [
            {
                "moves": [self.notation.spelled(move)],
                "pile": PILES[move.place],
                "depth": move.number,
                "count": len(cards := cards_moved(self.cards, self.table, move)),
                "label": f"Take these {len(cards)}" if len(cards) > 1 else f"Take only the {cards[0].name}",
            }
            for move in self.of_verb("take", "pick")
        ]

    def research(self) -> Json:
        """`endings` are the ways to finish: how many viewed cards to keep and held cards to shed, and a last move."""
        table, society = self.table, self.table.society()
        endings = [
            ending
            for shed in range(society.most_shed() + 1)
            for kept in range(1, table.viewing + 1)
            if (ending := self.ending(kept, shed))
        ]
        return {
            "text": capital(research_text(society)) + ".",
            "powers": [power for power in powers_of(society) if power in RESEARCH_POWERS],
            "endings": endings,
            "sheds_last": not table.settings.free_research,
            "extendable": self.ids(members_of(table.extendable())),
        }

    def ending(self, kept: int, shed: int) -> Json | None:
        """Which cards go makes no difference to what is allowed, so any will do to try it."""
        viewed, hand = self.view.viewed.as_list(), self.view.hands[self.view.viewer].as_list()
        moves = [*(Deed("toss", (row,)) for row in viewed[kept:]), *(Deed("shed", (row,)) for row in hand[:shed])]
        if shed > len(hand) or not (state := self.after(moves)):
            return None
        is_open = state.table.phase == SIFT
        if is_open and not may_keep(state.table):
            return None
        return {"kept": kept, "shed": shed, "moves": ["keep"] if is_open else []}

    def scripts(self) -> Iterator[list[Deed]]:
        """Ways to lay cards down. Extending comes first, as it leaves the turn's one beginning unused."""
        yield from ([move] for move in self.of_verb("theory"))
        hand, deck = self.view.hands[self.view.viewer].as_list(), self.table.settings.deck
        lots: list[tuple[int, ...]] = []
        for job in deck.of_job:
            rows = [row for row in hand if has(job, row)]
            sizes = range(1, len(rows) + 1) if len(rows) <= MOST_MIXED else (1, len(rows))
            lots += dict.fromkeys(lot for size in sizes for lot in combinations(rows, size))
        yield from ([Deed("extend", (row,)) for row in lot] for lot in lots)
        yield from ([move] for move in self.of_verb("begin"))
        size = self.table.settings.job_size
        for lot in lots:
            if len(lot) > size:
                yield [Deed("begin", lot[:size]), *(Deed("extend", (row,)) for row in lot[size:])]

    def plays(self) -> list[Json]:
        seat, plays = self.view.viewer, {}
        for script in self.scripts():
            rows = tuple(row for move in script for row in move.rows)
            if rows not in plays and (state := self.after(script)):
                first, verb = self.cards[rows[0]], script[0].verb
                plays[rows] = {
                    "moves": [self.notation.spelled(move) for move in script],
                    "cards": self.ids(rows),
                    "engines": any(self.cards[row].kind == "engine" for row in rows),
                    "label": f"Play {first.title}" if verb == "theory" else f"{verb.title()} {first.plural}",
                    "gain": state.tallies()[seat]["round"] - self.sample.tallies()[seat]["round"],
                    "laid": laid_worth(state.table.societies, seat) - laid_worth(self.table.societies, seat),
                    "warning": weakening(self.table.society(), state.table.society(), "you"),
                }
        return list(plays.values())

    def discards(self, plays: Sequence[Json]) -> Json:
        """For each card: its move, and a warning if it, or a Job card that costs nothing to lay, could be played."""
        free = [
            play for play in plays if not (play["moves"][0].startswith("theory") or play["engines"] or play["warning"])
        ]
        could = list(dict.fromkeys(play["label"][0].lower() + play["label"][1:] for play in free))
        discards = {}
        for move in self.of_verb("discard"):
            card = self.cards[move.rows[0]]
            warning = f"You could still {listed(could, 'or')}." if could else None
            if any(play["cards"] == [card.id] for play in plays):
                warning = f"You could play {named([card])} instead of discarding it."
            discards[card.id] = {"moves": [self.notation.spelled(move)], "label": "Discard", "warning": warning}
        return discards

    def targets(self) -> list[Json]:
        settings, targets = self.table.settings, []
        for move in self.of_verb("eliminate"):
            before, card = self.table.societies[move.place], self.cards[move.rows[0]]
            after = before.copy()
            after.remove(move.rows[0])
            ours = settings.team_of(move.place) == settings.team_of(self.view.viewer)
            who = "you" if move.place == self.view.viewer else "your partner"
            targets.append(
                {
                    "moves": [self.notation.spelled(move)],
                    "seat": move.place,
                    "card": card.id,
                    "label": f"Eliminate {card.name}",
                    "warning": weakening(before, after, who) if ours else None,
                }
            )
        return targets


def weakening(before: Society, after: Society, who: str) -> str | None:
    # A Soldier's power is spent as it is played, so there is none to lose.
    lost = [power.title() for power in powers_of(before) if power not in (*powers_of(after), "soldier")]
    if lost:
        return f"{capital(who)} would lose the {listed(lost)} power."
    weakened = after.has_weakened_farmers() and not before.has_weakened_farmers()
    if weakened and after.settings.farmer_extra:
        extra = counted(after.settings.farmer_extra, "extra card")
        return f"Merchants would cancel the Farmers’ {extra}: {who} could only {research_text(after)}."
    return None
