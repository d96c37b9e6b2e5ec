"""Fits Plethora's weights by self-play, starting from those in the game's weights.json, and rewrites that file.

python benchmarks/fit_plethora.py planner --generations 100    # the rules of thumb, by an evolution strategy
python benchmarks/fit_plethora.py outlook --games 30000        # the chance of winning, by logistic regression
"""

import argparse
import json
from collections.abc import Iterator

import numpy as np
from librt.random import Random
from scipy.optimize import minimize
from scipy.special import log_softmax

import plaza
from plaza.core.actions import Actions
from plaza.games.plethora.heuristic import PlethoraHeuristic
from plaza.games.plethora.outlook import lateness, signs_of

# Mostly the usual three players. The turn limit only cuts short the games of hopeless weights.
GAMES = [plaza.load("plethora", players=players, turn_limit=150) for players in (3, 2, 3, 4)]
FILE = GAMES[0].folder() / "weights.json"
GAMES_A_GENERATION = 2000
WIN_IN_NOBILITY = 10
# A search tries moves that the rules of thumb would not, so the outlook must have seen where they lead.
STRAYING = 0.15


def turns_of(game: plaza.Game, bots: list[PlethoraHeuristic], seed: int, straying: float = 0) -> Iterator[plaza.State]:
    """One game, at the start of each turn after the first, and at its end."""
    state, rng, buffer, end = game.new_state(), Random(seed), Actions(), game.action_of("end")
    while (mover := state.to_move) is not None:
        if mover == plaza.CHANCE:
            action = state.random_chance(rng, buffer)
        elif straying and rng.random() < straying:
            buffer.clear()
            bots[mover].candidates(state, buffer)
            action = buffer.pick(rng)
        else:
            action = bots[mover].choose(state, rng, buffer)
        state.advance(action)
        if action == end:
            yield state


def fit_planner(weights: dict, generations: int, rng: np.random.Generator) -> dict[str, int]:
    """Each seat plays its own random variant of the weights, which then move towards the variants that did well."""
    names, centre = list(weights["planner"]), np.array(list(weights["planner"].values()), float)
    spread = np.maximum(0.2 * np.abs(centre), 20)
    for generation in range(generations):
        variants, rewards, turns = [], [], 0
        for index in range(GAMES_A_GENERATION):
            game = GAMES[index % len(GAMES)]
            noise = rng.standard_normal((game.players, len(names)))
            tastes = [dict(zip(names, row, strict=True)) for row in (centre + spread * noise).astype(int).tolist()]
            bots = [PlethoraHeuristic(game.settings, taste, weights["outlook"]) for taste in tastes]
            *_, state = turns_of(game, bots, int(rng.integers(2**62)))
            winners = state.winners
            scores = [state.score(seat) + WIN_IN_NOBILITY * (seat in winners) for seat in range(game.players)]
            variants.append(noise)
            rewards += [score - sum(scores) / game.players for score in scores]
            turns += state.turn_number()
        slope = np.array(rewards) @ np.concatenate(variants) / len(rewards) / np.std(rewards)
        centre += spread * slope * 12 * (1 - 0.8 * generation / generations)
        print(f"generation {generation + 1}: {turns / GAMES_A_GENERATION:.1f} turns a game", flush=True)
    return {name: round(value) for name, value in zip(names, centre.tolist(), strict=True)}


def positions(weights: dict, games: int, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    """Each seat's terms at some turns of three-player games, and its share of that game's win."""
    game = GAMES[0]
    bots = [PlethoraHeuristic(game.settings, weights["planner"], weights["outlook"])] * game.players
    terms, shares = [], []
    for _ in range(games):
        offset = int(rng.integers(7))
        for state in turns_of(game, bots, int(rng.integers(2**62)), STRAYING):
            if state.turn_number() % 7 == offset and state.to_move is not None:
                signs = np.array([list(signs_of(state.table, seat)) for seat in range(game.players)])
                terms.append((signs[:, :, None] * [1, lateness(state.table) ** 2]).reshape(game.players, -1))
        share = [(seat in state.winners) / len(state.winners) for seat in range(game.players)]
        shares += [share] * (len(terms) - len(shares))
    return np.array(terms), np.array(shares)


def fit_outlook(weights: dict, games: int, rng: np.random.Generator) -> list[float]:
    terms, shares = positions(weights, games, rng)
    terms -= terms.mean(axis=1, keepdims=True)
    scale = terms.std(axis=(0, 1))
    flat = (terms / scale).reshape(-1, len(scale))

    def loss(guess: np.ndarray) -> tuple[float, np.ndarray]:
        logs = log_softmax((flat @ guess).reshape(shares.shape), axis=1)
        return -(shares * logs).sum() / len(shares), (np.exp(logs) - shares).ravel() @ flat / len(shares)

    fitted = minimize(loss, np.zeros(len(scale)), jac=True, method="L-BFGS-B").x / scale
    terms, shares = positions(weights, games // 5, rng)
    chances = np.exp(log_softmax(terms @ fitted, axis=1))
    print(f"On fresh games the log loss is {-(shares * np.log(chances)).sum() / len(shares):.3f}. Rated, and won:")
    for tenth in range(10):
        rated = (chances * 10).astype(int) == tenth
        print(f"  {chances[rated].mean():.1%}  {shares[rated].mean():.1%}  of {rated.sum()} positions")
    return fitted.round(4).tolist()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=("planner", "outlook"))
    parser.add_argument("--generations", type=int, default=100)
    parser.add_argument("--games", type=int, default=30_000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    weights, rng = json.loads(FILE.read_text()), np.random.default_rng(args.seed)
    if args.part == "planner":
        weights["planner"] = fit_planner(weights, args.generations, rng)
    else:
        weights["outlook"] = fit_outlook(weights, args.games, rng)
    FILE.write_text(json.dumps(weights, indent=2) + "\n")


if __name__ == "__main__":
    main()
