"""Seeded games, and positions from them, to try a game on."""

import random
from collections.abc import Iterator

from plaza.bots import bot
from plaza.core.game import Game
from plaza.core.seats import CHANCE
from plaza.core.state import State
from plaza.records.match import Match
from plaza.records.record import Record


def played(game: Game, seed: int, slips: float = 0.3) -> Record:
    """A whole game's record: `easy` reaches the late rules, and its random slips reach the odd ones."""
    match, rng, easy = Match(game, seed=seed), random.Random(seed), bot("easy", seed=seed)
    while (seat := match.state.to_move) is not None:
        slip = rng.random() < slips
        match.play(rng.choice(match.state.legal_moves()) if slip else easy.choose(match.state.view(seat)))
    return match.record


def states_of(record: Record) -> Iterator[State]:
    """Every state from the first to the last. It is one object, moved on in place."""
    state = record.game.new_state()
    yield state
    for move in record.moves:
        state.play(move)
        yield state


def some_states(record: Record, count: int, seed: int = 0) -> list[State]:
    """Copies of about `count` states, mostly at decisions, with the first and the last."""
    movers = [state.to_move for state in states_of(record)]
    rng = random.Random(seed)
    decisions = [index for index, mover in enumerate(movers) if mover not in (None, CHANCE)]
    chosen = {
        0,
        len(movers) - 1,
        *rng.sample(range(len(movers)), min(2, len(movers))),
        *rng.sample(decisions, min(count, len(decisions))),
    }
    return [state.copy() for index, state in enumerate(states_of(record)) if index in chosen]


def viewers(game: Game) -> list[int | None]:
    return [*range(game.players), None]
