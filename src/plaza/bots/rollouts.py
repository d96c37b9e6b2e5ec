# compiled
"""Playing a sample out, and what its end is worth."""

from librt.random import Random
from mypy_extensions import i64

from plaza.core.actions import Actions
from plaza.core.bits import has, size
from plaza.core.heuristic import Heuristic
from plaza.core.parts import real
from plaza.core.seats import CHANCE, NOBODY
from plaza.core.state import State
from plaza.core.view import View


def share_of_win(state: State, seat: i64, team_size: i64) -> float:
    """1 for a win, shared between teams that tie."""
    winners = state.winning_seats()
    return real(team_size) / real(size(winners)) if has(winners, seat) else 0.0


def roll_out(heuristic: Heuristic, state: State, view: View, searcher: i64, luck: i64, buffer: Actions) -> None:
    """Play a sample of the view to the end, or until the heuristic can judge the position.

    The searcher's seat, if there is one, plays by the heuristic, and the others as it expects rivals to.

    Chance has a generator of its own, seeded afresh for each turn, so that rollouts of different moves meet the same
    cards and dice even after one has drawn more than another.
    """
    from_round, from_turn = view.round, view.turn
    rivals = heuristic.rivals()
    rng, chance, seeded_in = Random(luck), Random(luck + 1 + from_turn), from_turn
    while state.mover != NOBODY and not heuristic.settled(state, from_round, from_turn):
        if state.mover == CHANCE:
            if state.turn_number() != seeded_in:
                seeded_in = state.turn_number()
                chance.seed(luck + 1 + seeded_in)
            state.advance(state.random_chance(chance, buffer))
        elif state.mover == searcher:
            state.advance(heuristic.choose(state, rng, buffer))
        else:
            state.advance(rivals.choose(state, rng, buffer))
