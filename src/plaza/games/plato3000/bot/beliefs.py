# compiled
"""Reading the others' hands: most players lay down what they can, keep what goes together, and let the rest go."""

import math
from typing import Final, cast, final

from librt.random import Random
from librt.vecs import append, vec
from mypy_extensions import i64

from plaza.core.bits import first, rest
from plaza.core.heuristic import Guesser, Heuristic
from plaza.core.network import Network
from plaza.core.state import State
from plaza.games.plato3000.bot.habits import watch
from plaza.games.plato3000.bot.policy import PlatoHeuristic
from plaza.games.plato3000.bot.tells import Tells
from plaza.games.plato3000.rules.state import PlatoState
from plaza.games.plato3000.rules.view import PlatoView

PLAIN: Final = 0.125  # the belief that a seat plays no better than the rules of thumb
SWEEPS: Final = 8  # through each hand, for one guess; more would hardly improve it


@final
class HandReader(Guesser):
    """From a fresh deal, a Metropolis walk that exchanges guessed cards with the Draw Deck's."""

    def __init__(self, view: PlatoView, rng: Random, own: Heuristic, thumb: PlatoHeuristic, network: Network) -> None:
        super().__init__(view, rng, own, thumb)
        self.seen = view
        habits = watch(view)
        self.tells = [Tells(view.table, seat, habits[seat], thumb.unit, network) for seat in range(self.seats)]

    def player_at(self, seat: i64) -> Heuristic:
        return self.plain if self.rng.random() < PLAIN else self.own

    def guess(self) -> State:
        state = cast(PlatoState, self.view.imagine(self.rng))
        for seat in range(self.seats if state.stock.size else i64(0)):
            cards = self.hidden_cards(state, seat)
            for _ in range(i64(SWEEPS)):
                for place in range(i64(len(cards))):
                    cards[place] = self.reconsidered(state, seat, cards[place])
        return state

    def hidden_cards(self, state: PlatoState, seat: i64) -> vec[i64]:
        """Those of the seat's that, for all the viewer knows, could be in the Draw Deck."""
        table, hand, found = state.table, state.hands[seat], vec[i64]()
        cards = hand.cards
        if table.settings.partners:
            cards &= ~table.known.pooled[table.settings.team_of(seat)].cards
        while cards:
            card = first(cards)
            cards = rest(cards)
            for _ in range(hand.copies[card] - self.seen.hands[seat].copies[card]):
                found = append(found, card)
        return found

    def reconsidered(self, state: PlatoState, seat: i64, card: i64) -> i64:
        """The card that then stands in its place."""
        hand, stock, tells = state.hands[seat], state.stock, self.tells[seat]
        other = stock.random_card(self.rng)
        hand.remove(card)
        if self.rng.random() < math.exp(min(tells.rating(other, hand) - tells.rating(card, hand), 0.0)):
            stock.remove(other)
            stock.add(card)
            card = other
        hand.add(card)
        return card
