# compiled
"""Sequential halving: try every plan on the same samples, drop the worse half, and go on with the rest.

A plan that plainly cannot beat the leader goes sooner, so an easy decision takes little of the budget.
"""

import math
from typing import Final, final

from librt.random import Random
from librt.vecs import vec
from mypy_extensions import i64

from plaza.bots.rollouts import roll_out, worth
from plaza.core.actions import Actions
from plaza.core.heuristic import Heuristic, Plan
from plaza.core.parts import real
from plaza.core.view import View

SEED_RANGE: Final = 1 << 62
CHECK_EVERY: Final = 16  # independent samples
SURE: Final = 2.5  # standard errors
NEGLIGIBLE: Final = 0.0005  # in the chance of winning
PLACES: Final = 9  # that count in a comparison; the last bits depend on the order of a sum, and on the machine's `exp`


@final
class Rating:
    """One plan's rollouts."""

    def __init__(self, plan: Plan, place: i64, plans: i64, lag: i64) -> None:
        self.moves = plan.moves
        self.action = plan.moves[0]
        self.place = place  # among the search's plans
        self.lag = lag  # as the guesser's
        self.handicap = plan.handicap
        self.rollouts: i64 = 0
        self.total = 0.0
        self.squares = 0.0
        self.last = 0.0
        self.gaps = vec[float]([0.0] * plans)  # to each other plan on the same sample, squared and summed

    def chance(self) -> float:
        """The mover's estimated chance of winning after this plan."""
        return self.total / float(max(self.rollouts, 1))

    def error(self) -> float:
        """The standard error of `chance`."""
        if self.rollouts < 2:
            return 0.5
        spread = max(0.0, self.squares / float(self.rollouts) - self.chance() * self.chance())
        return math.sqrt(spread * real(self.lag) / float(self.rollouts - 1))


@final
class Halving:
    def __init__(
        self, heuristic: Heuristic, view: View, rng: Random, iterations: i64, every_move: bool = False
    ) -> None:
        self.view = view
        self.rng = rng
        self.heuristic = heuristic
        self.team_size: i64 = len(view.game.teams[0])
        self.buffer = Actions()
        self.guesser = self.heuristic.guesser(view, rng)
        if every_move:
            plans = [Plan([action], 0.0) for action in view.legal]
        else:
            plans = heuristic.plans(view.imagine(rng), rng, iterations)
        self.alive = [Rating(plan, place, len(plans), self.guesser.lag) for place, plan in enumerate(plans)]
        self.dropped: list[Rating] = []
        self.per_stage = iterations // max(1, (len(plans) - 1).bit_length())
        self.spent: i64 = 0
        self.enough = max(16, iterations // 6)  # rollouts, for a chance that is shown to a person
        self.lowest, self.highest = 1.0, 0.0  # of all the rollouts' results

    def has_choice(self) -> bool:
        """Only the first move is made now, so plans that start alike need not be told apart."""
        return any(rating.action != self.alive[0].action for rating in self.alive)

    def run(self, iterations: i64) -> bool:
        """Do about that many rollouts. Returns whether there is more to do."""
        while iterations > 0 and self.has_choice():
            iterations -= len(self.alive)
            self.narrow()
        return self.has_choice()

    def narrow(self) -> None:
        self.compare(self.alive)
        self.spent += len(self.alive)
        if self.spent >= self.per_stage:
            self.halve()
        elif self.alive[0].rollouts % (CHECK_EVERY * self.guesser.lag) == 0:
            self.drop_outclassed()

    def sharpen(self, iterations: i64) -> bool:
        """Once the choice is made, refine the chances of the best two. Returns whether there is more to do."""
        if len(self.alive) > 1:
            self.narrow()
            return True
        best = self.ratings()[:2]
        while iterations > 0 and best[-1].rollouts < self.enough:
            self.compare(best)
            iterations -= len(best)
        return best[-1].rollouts < self.enough

    def compare(self, ratings: list[Rating]) -> None:
        sample, players = self.guesser.guess(), self.guesser.players()
        luck = self.rng.randrange(SEED_RANGE)
        for rating in ratings:
            state = sample.fork()
            roll_out(self.heuristic, players, state, rating.moves, luck, self.buffer)
            value = worth(self.heuristic, state, self.view.viewer, self.team_size)
            rating.rollouts += 1
            rating.total += value
            rating.squares += value * value
            rating.last = value
            self.lowest, self.highest = min(self.lowest, value), max(self.highest, value)
        for rating in ratings:
            for other in ratings:
                rating.gaps[other.place] += (rating.last - other.last) * (rating.last - other.last)

    def merit(self, rating: Rating) -> tuple[float, int]:
        """The plans still alive have had equal rollouts. A tie goes to the earlier thought."""
        return round(rating.total - rating.handicap, PLACES), -rating.place

    def halve(self) -> None:
        self.alive.sort(key=self.merit, reverse=True)
        kept = (len(self.alive) + 1) // 2
        self.dropped = self.alive[kept:] + self.dropped
        self.alive = self.alive[:kept]
        self.spent = 0

    def drop_outclassed(self) -> None:
        self.alive.sort(key=self.merit, reverse=True)
        leader, *rivals = self.alive
        self.alive = [leader] + [rival for rival in rivals if self.may_beat(rival, leader)]
        self.dropped = [rival for rival in rivals if rival not in self.alive] + self.dropped

    def may_beat(self, rival: Rating, leader: Rating) -> bool:
        """Whether the rival could yet prove better by an amount that matters."""
        samples = real(leader.rollouts)
        behind = leader.chance() - rival.chance()
        # One imagined sample at the extremes, so that a run of equal results is not taken for certainty.
        surprise = (self.highest - self.lowest) * (self.highest - self.lowest)
        spread = max(0.0, (rival.gaps[leader.place] + surprise) / samples - behind * behind)
        behind += (rival.handicap - leader.handicap) / samples
        return SURE * math.sqrt(spread * real(leader.lag) / samples) - behind > NEGLIGIBLE

    def ratings(self) -> list[Rating]:
        """Each first move's best plan, the best first."""
        best: dict[int, Rating] = {}
        for rating in self.alive + self.dropped:
            best.setdefault(rating.action, rating)
        return list(best.values())
