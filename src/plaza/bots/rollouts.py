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


def share_of_win(state: State, seat: i64, team_size: i64) -> float:
    """1 for a win, shared between teams that tie."""
    winners = state.winning_seats()
    return real(team_size) / real(size(winners)) if has(winners, seat) else 0.0


def roll_out(
    judge: Heuristic, players: list[Heuristic], state: State, plan: list[int], luck: i64, buffer: Actions
) -> None:
    """Make the plan's moves, and play on to the end, or until the judge can tell who is likely to win.

    Chance has a generator of its own, seeded afresh for each turn, so that rollouts of different plans meet the same
    cards and dice even after one has drawn more than another.
    """
    from_round, from_turn = state.round_number(), state.turn_number()
    rng, chance, seeded_in = Random(luck), Random(luck + 1 + from_turn), from_turn
    for move in plan:
        state.advance(move)
    while state.mover != NOBODY and not judge.settled(state, from_round, from_turn):
        if state.mover == CHANCE:
            if state.turn_number() != seeded_in:
                seeded_in = state.turn_number()
                chance.seed(luck + 1 + seeded_in)
            state.advance(state.random_chance(chance, buffer))
        else:
            players[state.mover].act(state, rng, buffer)


def worth(judge: Heuristic, end: State, seat: i64, team_size: i64) -> float:
    """The seat's chance of winning where a rollout stopped."""
    return share_of_win(end, seat, team_size) if end.mover == NOBODY else judge.value(end, seat)
