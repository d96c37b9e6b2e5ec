"""Fits the weights of Plethora's planner by an evolution strategy, starting from the present ones.

Each seat plays its own random variant of the weights, which then move towards the variants that did well.
"""

from collections.abc import Sequence

import numpy as np
from librt.random import Random

from plaza.games.plethora.bot.policy import PlethoraHeuristic
from plaza.games.plethora.bot.weights import Weights
from plaza.games.plethora.game import Plethora
from training.common import arguments, load, numbers_in, played_out, save

FILE = Plethora.fitted_file("weights")
TABLES = (3, 2, 3, 4)  # mostly the usual three players
TURN_LIMIT = 150  # it only cuts short the games of hopeless weights
WIN_IN_NOBILITY = 10


def main(words: Sequence[str] | None = None) -> None:
    args = arguments(__doc__, FILE, words, generations=100, games=2000)
    start, rng = numbers_in(FILE), np.random.default_rng(args.seed)
    games = [load(Plethora, players, turn_limit=TURN_LIMIT) for players in TABLES]
    names, centre = list(start), np.array(list(start.values()), float)
    spread = np.maximum(0.2 * np.abs(centre), 20)
    for generation in range(args.generations):
        variants, rewards, turns = [], [], 0
        for index in range(args.games):
            game = games[index % len(games)]
            noise = rng.standard_normal((game.players, len(names)))
            tastes = [dict(zip(names, row, strict=True)) for row in (centre + spread * noise).astype(int).tolist()]
            seats = [PlethoraHeuristic(game.settings, Weights(taste)) for taste in tastes]
            state = played_out(game.new_state(), seats, Random(int(rng.integers(2**62))))
            scores = [
                int(state.score(seat)) + WIN_IN_NOBILITY * (seat in state.winners) for seat in range(game.players)
            ]
            variants.append(noise)
            rewards += [score - sum(scores) / game.players for score in scores]
            turns += state.turn_number()
        slope = np.array(rewards) @ np.concatenate(variants) / len(rewards) / np.std(rewards)
        centre += spread * slope * 12 * (1 - 0.8 * generation / args.generations)
        print(f"generation {generation + 1}: {turns / args.games:.1f} turns a game", flush=True)
    save(args.out, {name: round(value) for name, value in zip(names, centre.tolist(), strict=True)})


if __name__ == "__main__":
    main()
