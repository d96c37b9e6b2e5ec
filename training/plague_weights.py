"""Fits the weights of Plague's rules of thumb, starting from the present ones.

The cross-entropy method: each generation tries random changes against the present weights on the same deals, and
moves to the mean of the best. Plague's network reads these ratings, so fit that afterwards.
"""

from collections.abc import Sequence
from typing import cast

import numpy as np
from librt.random import Random

import plaza
from plaza.games.plague.bot.policy import PlagueHeuristic
from plaza.games.plague.bot.weights import Weights
from plaza.games.plague.game import Plague
from plaza.games.plague.rules.state import PlagueState
from training.common import arguments, load, numbers_in, played_out, save

FILE = Plague.fitted_file("weights")
TABLES = (4, 4, 4, 3, 5, 2, 6)  # one set of weights serves all, with the usual table counting most
CHANCES = "stays fortress_holds plague_holds overtakes trumps overtrumps plagues threat sheds unled"
TRIED, KEPT = 40, 10


def lead_of(state: PlagueState, seat: int) -> int:
    """In VP, over the best rival. It is far less noisy than who won."""
    vp: list[int] = list(state.table.total_vp)
    return vp.pop(seat) - max(vp)


def mean_lead(deals: list[plaza.State], ours: dict[str, float], theirs: dict[str, float]) -> float:
    both = Weights(theirs), Weights(ours)
    games = {cast(Plague, deal.game) for deal in deals}
    minds = {game.players: [PlagueHeuristic(game.settings, side) for side in both] for game in games}
    rng, total = Random(0), 0
    for index, deal in enumerate(deals):
        players = deal.game.players
        seat = index // len(TABLES) % players
        seats = [minds[players][other == seat] for other in range(players)]
        total += lead_of(played_out(cast(PlagueState, deal.fork()), seats, rng), seat)
    return total / len(deals)


def main(words: Sequence[str] | None = None) -> None:
    args = arguments(__doc__, FILE, words, generations=20, deals=2800)
    start = numbers_in(FILE)
    is_chance = np.array([name in CHANCES.split() for name in start])
    is_factor = np.array([name.endswith(("_vp", "_prize")) or "fortress" in name for name in start])
    mean, spread = np.array(list(start.values())), np.where(is_chance | is_factor, 0.12, 1.2)
    games = [load(Plague, players, rounds_to_win=1) for players in TABLES]
    rng = np.random.default_rng(args.seed)

    def named(values: np.ndarray) -> dict[str, float]:
        return dict(zip(start, values.round(3).tolist(), strict=True))

    for generation in range(args.generations):
        deals = [plaza.Match(games[n % len(games)], int(rng.integers(2**62))).state for n in range(args.deals)]
        changes = rng.standard_normal((TRIED // 2, len(mean))) * spread * 0.95**generation
        tried = mean + np.concatenate([changes, -changes])
        tried = np.where(is_chance, tried.clip(0, 1), tried)
        scores = [mean_lead(deals, named(values), named(mean)) for values in tried]
        mean = tried[np.argsort(scores)[-KEPT:]].mean(axis=0)
        gain = mean_lead(deals, named(mean), start) - mean_lead(deals, start, start)
        print(f"generation {generation}: {gain:+.2f} VP a round against the starting weights", flush=True)
    save(args.out, named(mean))


if __name__ == "__main__":
    main()
