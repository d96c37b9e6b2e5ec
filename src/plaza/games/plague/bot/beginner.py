# compiled
"""A newcomer to Plague, who wants this trick and thinks no further.

It forgets what has been played, never expects a trump or a plague from a later seat, saves nothing for later, and
reads a card's power only once the card has won.
"""

from typing import Final, cast, final

from librt.random import Random
from mypy_extensions import i64

from plaza.core.actions import Actions
from plaza.core.bits import first, rest, size
from plaza.core.heuristic import Heuristic
from plaza.core.parts import real
from plaza.core.state import State
from plaza.games.plague.bot.evaluation import power
from plaza.games.plague.rules.deck import CLERIC, FORTRESS, NONE, PLAGUE
from plaza.games.plague.rules.state import PlagueState
from plaza.games.plague.rules.table import PLAY, Table
from plaza.games.plague.rules.tricks import Trick

THRIFT: Final = 0.1  # the share of a card's VP that it minds throwing away
WHIM: Final = 0.1  # of the best army card's VP: cards whose worth is this close look alike


@final
class PlagueBeginner(Heuristic):
    def __init__(self, thumb: Heuristic) -> None:
        self.thumb = thumb

    def choose(self, state: State, rng: Random, buffer: Actions) -> i64:
        game = cast(PlagueState, state)
        table, cards = game.table, game.choices
        if table.phase != PLAY:
            return self.thumb.choose(state, rng, buffer)
        whim = WHIM * real(table.settings.deck.top_vp)
        best: i64 = NONE
        most = 0.0
        while cards:
            appeal = appeal_of(table, first(cards)) + whim * rng.random()
            if best == NONE or appeal > most:
                best, most = first(cards), appeal
            cards = rest(cards)
        return table.settings.verbs.play.of(best)


def appeal_of(table: Table, card: i64) -> float:
    """In VP, from the cards in the trick alone."""
    deck, trick = table.settings.deck, Trick(table.settings.deck)
    trick.become(table.trick)
    trick.add(table.mover, card)
    suit, vp = deck.suit[card], real(deck.vp[card])
    if trick.winner() != table.mover:
        return -vp if suit == PLAGUE else -THRIFT * vp
    if suit == CLERIC:
        return -THRIFT * real(deck.top_vp)
    if trick.worst_plague != NONE:
        return real(deck.vp[trick.worst_plague] - deck.top_vp)
    beaten = 0.5 if suit == FORTRESS else real(size(deck.above[card])) / real(size(deck.of_suit[suit]))
    return vp * power(1.0 - beaten, table.settings.players - trick.count)
