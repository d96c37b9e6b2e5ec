"""Fits Plethora's chance of winning between turns, by logistic regression on games between the rules of thumb."""

from collections.abc import Iterator, Sequence

import numpy as np
from librt.random import Random
from scipy.optimize import minimize
from scipy.special import log_softmax

from plaza.core.actions import Actions
from plaza.core.seats import CHANCE, NOBODY
from plaza.games.plethora.bot.win_chance import lateness, signs_of
from plaza.games.plethora.game import Plethora
from plaza.games.plethora.rules.state import PlethoraState
from training.common import arguments, load, save

FILE = Plethora.fitted_file("win_chance")
# A search tries moves that the rules of thumb would not, so the fit must have seen where they lead.
STRAYING = 0.15


def turns_of(state: PlethoraState, game: Plethora, rng: Random) -> Iterator[PlethoraState]:
    """Plays the game out in place, and stops after each turn."""
    buffer = Actions()
    while state.mover != NOBODY:
        if state.mover == CHANCE:
            action = state.random_chance(rng, buffer)
        elif rng.random() < STRAYING:
            buffer.clear()
            game.heuristic.candidates(state, buffer)
            action = buffer.pick(rng)
        else:
            action = game.heuristic.choose(state, rng, buffer)
        state.advance(action)
        if action == game.settings.verbs.end.action:
            yield state


def positions(games: int, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    """Each seat's terms at some turns of three-player games, and its share of that game's win."""
    game = load(Plethora, 3, turn_limit=150)
    terms: list[np.ndarray] = []
    shares: list[list[float]] = []
    for _ in range(games):
        offset, state = int(rng.integers(7)), game.new_state()
        for now in turns_of(state, game, Random(int(rng.integers(2**62)))):
            if now.turn_number() % 7 == offset and now.to_move is not None:
                signs = np.array([list(signs_of(now.table, seat)) for seat in range(game.players)])
                terms.append((signs[:, :, None] * [1, lateness(now.table) ** 2]).reshape(game.players, -1))
        share = [(seat in state.winners) / len(state.winners) for seat in range(game.players)]
        shares += [share] * (len(terms) - len(shares))
    return np.array(terms), np.array(shares)


def fit(games: int, rng: np.random.Generator) -> np.ndarray:
    terms, shares = positions(games, rng)
    terms -= terms.mean(axis=1, keepdims=True)
    scale = terms.std(axis=(0, 1))
    flat = (terms / scale).reshape(-1, len(scale))

    def loss(guess: np.ndarray) -> tuple[float, np.ndarray]:
        logs = log_softmax((flat @ guess).reshape(shares.shape), axis=1)
        return -(shares * logs).sum() / len(shares), (np.exp(logs) - shares).ravel() @ flat / len(shares)

    return np.array(minimize(loss, np.zeros(len(scale)), jac=True, method="L-BFGS-B").x / scale)


def report(weights: np.ndarray, games: int, rng: np.random.Generator) -> None:
    terms, shares = positions(games, rng)
    logs = log_softmax(terms @ weights, axis=1)
    chances = np.exp(logs)
    print(f"On fresh games the log loss is {-(shares * logs).sum() / len(shares):.3f}. Rated, and won:")
    for tenth in np.unique((chances * 10).astype(int)):
        rated = (chances * 10).astype(int) == tenth
        print(f"  {chances[rated].mean():.1%}  {shares[rated].mean():.1%}  of {rated.sum()} positions")


def main(words: Sequence[str] | None = None) -> None:
    args = arguments(__doc__, FILE, words, games=30_000)
    rng = np.random.default_rng(args.seed)
    weights = fit(args.games, rng)
    report(weights, args.games // 5, rng)
    save(args.out, weights.round(4).tolist())


if __name__ == "__main__":
    main()
