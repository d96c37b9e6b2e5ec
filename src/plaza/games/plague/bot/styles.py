# compiled
"""The ways in which another seat might play. Each gives the chance of a card, and a player for the rollouts."""

from typing import Final, final

from librt.random import Random
from librt.vecs import vec
from mypy_extensions import i64

from plaza.core.bits import first, rest, size
from plaza.core.expert import chances_from
from plaza.core.heuristic import Careless, Heuristic
from plaza.core.network import Network
from plaza.core.parts import real
from plaza.games.plague.bot.evaluation import Appraisal
from plaza.games.plague.bot.inputs import CardSense
from plaza.games.plague.bot.motives import place_of

SLIPS: Final = 0.1
STRICT_SLIPS: Final = 0.03
# A card that is rated this much lower is picked 1/e as often.
SPREAD: Final = 0.1  # of the best army card's VP
SHARP_SPREAD: Final = 0.016  # in the chance of winning the round; it fits the choices of a search best


class Style:
    def __init__(self, player: Heuristic, prior: float, slips: float) -> None:
        self.player = player
        self.prior = prior  # the belief in it before a seat has been seen to play
        self.slips = slips  # how often such a seat plays any card

    def chance(self, appraisal: Appraisal, playable: i64, card: i64) -> float:
        return (1.0 - self.slips) * self.intent(appraisal, playable, card) + self.slips / real(size(playable))

    def intent(self, appraisal: Appraisal, playable: i64, card: i64) -> float:
        """The card's chance, if the seat does not slip."""
        raise NotImplementedError

    def seated(self, rng: Random) -> Heuristic:
        """The player for one guess's rollouts."""
        return self.player


@final
class Haphazard(Style):
    """Any card."""

    def __init__(self, plain: Heuristic, prior: float) -> None:
        super().__init__(Careless(plain, 1.0), prior, 1.0)

    def intent(self, appraisal: Appraisal, playable: i64, card: i64) -> float:
        return 0.0


@final
class Strict(Style):
    """The card that the rules of thumb rate best."""

    def __init__(self, plain: Heuristic, prior: float) -> None:
        super().__init__(plain, prior, STRICT_SLIPS)

    def intent(self, appraisal: Appraisal, playable: i64, card: i64) -> float:
        return 1.0 if appraisal.best_card(playable) == card else 0.0


@final
class Sensible(Style):
    """The better they rate a card, the more often."""

    def __init__(self, plain: Heuristic, prior: float) -> None:
        super().__init__(plain, prior, SLIPS)

    def intent(self, appraisal: Appraisal, playable: i64, card: i64) -> float:
        cards, spread = playable, SPREAD * real(appraisal.deck.top_vp)
        appeals = vec[float]([0.0] * size(playable))
        for place in range(size(playable)):
            appeals[place] = appraisal.rate(first(cards)) / spread
            cards = rest(cards)
        return chances_from(appeals)[place_of(card, playable)]


@final
class Sharp(Style):
    """The same, by the policy's ratings."""

    def __init__(self, expert: Heuristic, policy: Network, prior: float) -> None:
        super().__init__(expert, prior, SLIPS)
        self.policy = policy

    def intent(self, appraisal: Appraisal, playable: i64, card: i64) -> float:
        cards, sense = playable, CardSense(appraisal, self.policy)
        appeals = vec[float]([0.0] * size(playable))
        for place in range(size(playable)):
            sense.note_card(first(cards))
            appeals[place] = sense.cues.rating() / SHARP_SPREAD
            cards = rest(cards)
        return chances_from(appeals)[place_of(card, playable)]
