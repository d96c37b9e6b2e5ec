"""Improves weights.json by self-play: python benchmarks/fit_plato3000.py STEPS

Each step nudges every weight at random, plays the nudge against its opposite on the same deals, and moves towards
the winner (simultaneous perturbation). 10,000 steps take about a minute.
"""

import json
import random
import sys

from librt.random import Random

from plaza.core.actions import Actions
from plaza.core.seats import CHANCE
from plaza.games import load
from plaza.games.plato3000.game import Plato3000
from plaza.games.plato3000.heuristic import PlatoHeuristic
from plaza.games.plato3000.weights import Weights, fitted

DEALS = 16  # in each step
NUDGE = 0.25  # of a weight's scale
RATE = 0.004
PLAYERS = (2, 2, 4, 2, 3, 4)
ODDS = (
    "turns_per_rival_card",
    "turns_per_deck_card",
    "one_short",
    "two_short",
    "engine_help",
    "buried",
    "reachable",
    "utopia_hope",
)


def margin(game: Plato3000, first: PlatoHeuristic, others: PlatoHeuristic, seed: int) -> int:
    """What the first team scores in one round, less the next."""
    state, luck, buffer = game.new_state(), Random(seed), Actions()
    sides = [first if seat in game.teams[0] else others for seat in range(game.players)]
    while (seat := state.to_move) is not None:
        state.advance(state.random_chance(luck, buffer) if seat == CHANCE else sides[seat].choose(state, luck, buffer))
    return state.score(0) - state.score(game.teams[1][0])


def moved(weights: dict[str, float], direction: dict[str, float], distance: float) -> dict[str, float]:
    shifted = {name: value + distance * direction[name] for name, value in weights.items()}
    return shifted | {name: max(0.01, shifted[name]) for name in ODDS}


def fit(weights: dict[str, float], steps: int) -> dict[str, float]:
    rng = random.Random(steps)
    games = [game for n in PLAYERS if isinstance(game := load(Plato3000.name, n, round_limit=1), Plato3000)]
    for step in range(steps):
        game = games[step % len(games)]
        direction = {name: rng.choice((-1, 1)) * (0.3 + abs(value)) for name, value in weights.items()}
        up, down = (PlatoHeuristic(game.settings, Weights(moved(weights, direction, by))) for by in (NUDGE, -NUDGE))
        seeds = [rng.getrandbits(60) for _ in range(DEALS)]
        gain = sum(margin(game, up, down, seed) - margin(game, down, up, seed) for seed in seeds) / (2 * DEALS)
        weights = moved(weights, direction, RATE * (1 - step / steps) * gain)
    return weights


if __name__ == "__main__":
    result = {name: round(value, 3) for name, value in fit(fitted(), int(sys.argv[1])).items()}
    (Plato3000.folder() / "weights.json").write_text(json.dumps(result, indent=2) + "\n")
