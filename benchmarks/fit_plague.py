"""Fits the weights of Plague's rules of thumb by self-play, and writes them to the game's weights.json.

The cross-entropy method: each generation tries random changes against the present weights on the same deals, and
moves to the mean of the best. Plague's network reads these ratings, so run fit_plague_network.py afterwards.

python benchmarks/fit_plague.py [--generations 20]
"""

import argparse
import json

import numpy as np
from librt.random import Random

import plaza
from plaza.core.actions import Actions
from plaza.games import game_class
from plaza.games.plague.heuristic import PlagueHeuristic
from plaza.games.plague.weights import Weights

FILE = game_class("plague").folder() / "weights.json"
TABLES = (4, 4, 4, 3, 5, 2, 6)  # one set of weights serves all, with the usual table counting most
CHANCES = "stays fortress_holds plague_holds overtakes trumps overtrumps plagues threat sheds unled"
TRIED, KEPT = 40, 10


def margin(deals: list[plaza.State], ours: dict[str, float], theirs: dict[str, float]) -> float:
    """Our seat's mean lead in VP over its best rival. It is far less noisy than who won."""
    games = {deal.game for deal in deals}
    both = Weights(theirs), Weights(ours)
    minds = {game: [PlagueHeuristic(game.settings, side, game.heuristic.network) for side in both] for game in games}
    rng, buffer, total = Random(0), Actions(), 0
    for index, deal in enumerate(deals):
        state, sides, seat = deal.fork(), minds[deal.game], index // len(TABLES) % deal.game.players
        while (mover := state.mover) >= 0:
            state.advance(sides[mover == seat].choose(state, rng, buffer))
        vp = list(state.table.total_vp)
        total += vp.pop(seat) - max(vp)
    return total / len(deals)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--generations", type=int, default=20)
    parser.add_argument("--deals", type=int, default=2800)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    start = json.loads(FILE.read_text())
    is_chance = np.array([name in CHANCES.split() for name in start])
    is_factor = np.array([name.endswith(("_vp", "_prize")) or "fortress" in name for name in start])
    mean, spread = np.array(list(start.values())), np.where(is_chance | is_factor, 0.12, 1.2)
    games = [plaza.load("plague", players=players, rounds_to_win=1) for players in TABLES]
    rng = np.random.default_rng(args.seed)

    def named(values: np.ndarray) -> dict[str, float]:
        return dict(zip(start, values.round(3).tolist(), strict=True))

    for generation in range(args.generations):
        deals = [plaza.Match(games[n % len(games)], rng.integers(2**62)).state for n in range(args.deals)]
        changes = rng.standard_normal((TRIED // 2, len(mean))) * spread * 0.95**generation
        tried = mean + np.concatenate([changes, -changes])
        tried = np.where(is_chance, tried.clip(0, 1), tried)
        scores = [margin(deals, named(values), named(mean)) for values in tried]
        mean = tried[np.argsort(scores)[-KEPT:]].mean(axis=0)
        gain = margin(deals, named(mean), start) - margin(deals, start, start)
        print(f"generation {generation}: {gain:+.2f} VP a round against the starting weights", flush=True)
    FILE.write_text(json.dumps(named(mean), indent=2) + "\n")


if __name__ == "__main__":
    main()
