"""Three players of Plato 3000."""

from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar

import plaza
from benchmarks.strangers.plato3000_hands import READY, Appraiser, Taste
from benchmarks.strangers.plato3000_table import Card, Table, without


class Player:
    taste: ClassVar[Taste]

    def choose(self, view: plaza.View) -> str:
        moves = view.legal_moves()
        if len(moves) == 1:
            return moves[0]
        table = Table(view)
        return Turn(table, self.taste_at(table), moves, self.holds_back(table)).decide()

    def taste_at(self, table: Table) -> Taste:
        return self.taste

    def holds_back(self, table: Table) -> bool:
        """Whether to keep finished sets in hand for now, so that nobody can extend them."""
        return False


class Sprinter(Player):
    """Lays down all that it can, Engines included, and rushes to go out while the others hold cards."""

    taste = Taste(burden=1.5, hope=0.9, powers={"priest": 2.0, "fisherman": 1.0}, dig=0.0, engine=0.7)

    def taste_at(self, table: Table) -> Taste:
        # While two rivals hold cards, going out would only leave the round to them.
        holding = sum(any(table.hand_sizes[seat] for seat in team) for team in table.teams)
        return replace(self.taste, burden=0.5, dig=3.0) if holding > 2 else self.taste


class Hoarder(Player):
    """Collects the dear cards, sits on its sets while that is safe, and digs deep in the discards."""

    taste = Taste(burden=0.0, hope=1.1, powers={"farmer": 3.0, "historian": 1.5}, dig=7.0, engine=1.0)

    def holds_back(self, table: Table) -> bool:
        return table.time > 0.75


class Builder(Player):
    """Goes for powers, and for the variety that Utopia pays, and breaks its rivals' powers with its Soldier."""

    taste = Taste(
        burden=0.5,
        hope=1.0,
        powers={
            "farmer": 5,
            "historian": 5,
            "priest": 5,
            "fisherman": 4,
            "philosopher": 3,
            "merchant": 2,
            "mechanic": 2,
        },
        dig=3.0,
        engine=0.8,
    )


class Turn:
    """One decision."""

    def __init__(self, table: Table, taste: Taste, moves: list[str], holding_back: bool) -> None:
        self.table, self.taste, self.holding_back = table, taste, holding_back
        self.hand = table.hand
        self.appraiser = Appraiser(table, taste, table.seat)
        self.worth = self.appraiser.worth
        self.moves: dict[str, list[str]] = {}
        for move in moves:
            self.moves.setdefault(move.partition(" ")[0], []).append(move)

    def decide(self) -> str:
        match self.table.phase:
            case "explore":
                return self.explore()
            case "look":
                return self.moves["look"][-1]
            case "sift":
                return self.sift()
            case "recover":
                return max(self.legal("take", "pick"), key=lambda move: self.worth(self.hand + self.dug(move)))
            case "eliminate":
                return max(self.legal("spare", "eliminate"), key=self.damage)
            case "give":
                return max(self.legal("give"), key=self.shared_worth)
        return self.expand()

    def legal(self, *verbs: str) -> list[str]:
        return [move for verb in verbs for move in self.moves.get(verb, ())]

    def cards(self, move: str) -> list[Card]:
        return self.table.deck.named(move.split()[1:])

    def card(self, move: str) -> Card:
        return self.table.deck.cards[move.rpartition(" ")[2]]

    def dug(self, move: str) -> list[Card]:
        verb, pile, depth = move.split()
        cards = self.table.discards[pile][-int(depth) :]
        return cards if verb == "take" else cards[:1]

    def explore(self) -> str:
        after = {move: self.worth(self.hand + self.dug(move)) for move in self.legal("take", "pick")}
        move = max(after, key=lambda move: after[move])
        if "research" not in self.moves:
            return move
        return move if after[move] > self.research() and self.keeps(self.dug(move)[0]) else "research"

    def keeps(self, card: Card) -> bool:
        """Whether a discard would be played or would better the hand. Taking any other could go on for ever."""
        if card.title in self.table.in_play:
            return not self.table.going_out_loses()
        hand, now = [*self.hand, card], self.worth(self.hand)
        return any(self.worth(without(hand, other)) > now + 0.1 for other in dict.fromkeys(self.hand))

    def research(self) -> float:
        """The hand's expected worth with the best of the viewed cards."""
        powers, constants = self.appraiser.powers, self.table.deck.constants
        viewed = constants["fisherman_view" if "fisherman" in powers else "research_view"]
        draws = sorted(
            (self.worth([*self.hand, card]), count) for card, count in self.table.unseen.items() if count > 0
        )
        total = sum(count for _, count in draws)
        expected, below = 0.0, 0
        for worth, count in draws:
            expected += worth * (((below + count) / total) ** viewed - (below / total) ** viewed)
            below += count
        return expected + (0.7 if powers & {"farmer", "merchant"} else 0.0)

    def sift(self) -> str:
        held = self.hand + self.table.viewed
        return max(
            self.legal("keep", "toss", "shed"),
            key=lambda move: self.worth(held) if move == "keep" else self.parting(held, self.card(move)),
        )

    def parting(self, hand: Sequence[Card], card: Card) -> float:
        """The worth of the rest, less the use that the next seat could make of the card."""
        table = self.table
        taker = table.next_seat()
        use = 0.0
        if card.title in table.in_play:
            use = 0.5 * card.points
        elif card.kind == "job":
            use = 0.3 * card.points * sum(other.title == card.title for other in table.known[taker])
        elif card.power == "utopia":
            use = 1.0
        return self.worth(without(hand, card)) + (0 if table.last_turn else use if taker in table.team else -use)

    def expand(self) -> str:
        stay_in = self.table.going_out_loses()
        for move in (self.extend, self.begin, self.theory):
            if (play := move()) and not (stay_in and len(self.hand) - len(self.cards(play)) == 1):
                return play
        if "trade" in self.moves and sum(self.stuck(card) for card in self.hand) >= 2:
            return "trade"
        if self.table.last_turn:
            return max(self.legal("discard"), key=lambda move: self.penalty(self.card(move)))
        return max(self.legal("discard"), key=lambda move: self.parting(self.hand, self.card(move)))

    def penalty(self, card: Card) -> int:
        """For being caught with the card."""
        return len(self.appraiser.laid) if card.power == "utopia" else abs(card.points)

    def stuck(self, card: Card) -> bool:
        if card.kind != "job":
            return card.kind == "engine"
        return self.appraiser.chance(card.title, sum(other.title == card.title for other in self.hand)) < READY

    def extend(self) -> str | None:
        # Beginning a Job again is the only way to carry an Engine to an idle Mechanic.
        if self.appraiser.idle_mechanics > 0 and (move := self.begin()) and self.card(move).kind == "engine":
            return move
        return max(self.legal("extend"), key=lambda move: self.card(move).points, default=None)

    def begin(self) -> str | None:
        gains = {move: self.founding(self.cards(move)) for move in self.legal("begin")}
        move = max(gains, key=lambda move: gains[move], default=None)
        if move is None or gains[move] <= 0:
            return None
        job = self.cards(move)[0]
        # Only one Job may be begun in a turn, so it is safe to sit on one, while there is something else to discard.
        if self.holding_back and job.power not in self.taste.powers:
            titles = {self.cards(other)[0].title for other in gains if gains[other] > 0}
            if len(titles) == 1 and sum(self.stuck(card) for card in self.hand) > 2:
                return None
        return move

    def founding(self, cards: list[Card]) -> float:
        """The gain in beginning a Job with these cards."""
        table, deck = self.table, self.table.deck
        rest = without(self.hand, *cards)
        laid = cards + [card for card in rest if card.title == cards[0].title]
        jobs = [card for card in laid if card.kind == "job"]
        before = deck.score(table.society, table.theories)
        gain: float = deck.score(table.society + jobs, table.theories) - before
        engines = deck.score(table.society + laid, table.theories) - before - gain
        powers = deck.powers(table.society + laid) - self.appraiser.powers
        # Engines cost the same in hand, but could be discarded from there while time lasts.
        gain += engines * self.taste.engine * (1 + table.time)
        gain -= sum(card.points for card in cards if card.kind == "engine") * (1 - table.time)
        gain += sum(card.points for card in jobs) * (1 - table.time) + self.taste.burden * len(laid)
        return gain + sum(self.taste.powers.get(power, 0.0) for power in powers) * table.time

    def theory(self) -> str | None:
        gains = {move: self.theorising(self.card(move)) for move in self.legal("theory")}
        return max((move for move in gains if gains[move] > 0), key=lambda move: gains[move], default=None)

    def theorising(self, card: Card) -> float:
        table = self.table
        if card.power == "utopia":
            return 2 * len(self.appraiser.laid)
        if card.power != "metaphysics":
            return 2.0 if table.deck_size else 0.1
        rest = without(self.hand, card)
        digs = [pile[-depth:] for pile in table.discards.values() for depth in range(1, len(pile) + 1)]
        if "historian" in self.appraiser.powers:
            digs += [[other] for pile in table.discards.values() for other in pile]
        gain = max(self.worth(rest + cards) for cards in digs) - self.worth(rest)
        saved_for = self.taste.dig * table.time if len(rest) > 2 else 0.0
        return gain + 2 * card.points * (1 - table.time) + 0.1 - saved_for

    def damage(self, move: str) -> float:
        """What a Soldier's choice gains for the team."""
        if move == "spare":
            return 0.0
        table, deck = self.table, self.table.deck
        seat = int(move.split()[1])
        society = table.societies[seat]
        rest = without(society, self.card(move))
        loss: float = deck.score(society, table.theories) - deck.score(rest, table.theories)
        loss += table.time * sum(
            self.taste.powers.get(power, 1.0) for power in deck.powers(society) - deck.powers(rest)
        )
        if seat in table.team:
            return -loss
        return loss * (1.0 if table.totals[seat] == max(table.totals) or len(table.teams) == 2 else 0.7)

    def shared_worth(self, move: str) -> float:
        """The two partners' hands after a gift, as far as the giver knows them."""
        table, card = self.table, self.card(move)
        assert table.partner is not None
        theirs = Appraiser(table, self.taste, table.partner).worth([*table.known[table.partner], card])
        return self.worth(without(self.hand, card)) + theirs
