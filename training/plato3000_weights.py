"""Fits the weights of Plato 3000's rules of thumb, starting from the present ones.

Each step nudges every weight at random, plays the nudge against its opposite on the same deals, and moves towards
the winner (simultaneous perturbation). 10,000 steps take about a minute. The network reads these ratings, so fit
that afterwards.
"""

import random
from collections.abc import Sequence

from librt.random import Random

from plaza.games.plato3000.bot.policy import PlatoHeuristic
from plaza.games.plato3000.bot.weights import Weights
from plaza.games.plato3000.game import Plato3000
from training.common import arguments, load, numbers_in, played_out, save

FILE = Plato3000.fitted_file("weights")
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
    seats = [first if seat in game.teams[0] else others for seat in range(game.players)]
    state = played_out(game.new_state(), seats, Random(seed))
    return state.score(0) - state.score(game.teams[1][0])


def moved(weights: dict[str, float], direction: dict[str, float], distance: float) -> dict[str, float]:
    shifted = {name: value + distance * direction[name] for name, value in weights.items()}
    return shifted | {name: max(0.01, shifted[name]) for name in ODDS}


def fit(weights: dict[str, float], steps: int, rng: random.Random) -> dict[str, float]:
    games = [load(Plato3000, players, round_limit=1) for players in PLAYERS]
    for step in range(steps):
        game = games[step % len(games)]
        direction = {name: rng.choice((-1, 1)) * (0.3 + abs(value)) for name, value in weights.items()}
        up, down = (PlatoHeuristic(game.settings, Weights(moved(weights, direction, by))) for by in (NUDGE, -NUDGE))
        seeds = [rng.getrandbits(60) for _ in range(DEALS)]
        gain = sum(margin(game, up, down, seed) - margin(game, down, up, seed) for seed in seeds) / (2 * DEALS)
        weights = moved(weights, direction, RATE * (1 - step / steps) * gain)
    return weights


def main(words: Sequence[str] | None = None) -> None:
    args = arguments(__doc__, FILE, words, steps=20_000)
    weights = fit(numbers_in(FILE), args.steps, random.Random(args.seed))
    save(args.out, {name: round(value, 3) for name, value in weights.items()})


if __name__ == "__main__":
    main()
