"""Fits the network with which a search plays its own cards in Plague, and writes the game's network.json.

Policy iteration: one seat plays rounds against the rules of thumb, and at each choice every card is played out on the
true deal. The network learns how much better or worse than the others each card did, and plays the next generation.

python benchmarks/fit_plague_network.py [--generations 12]
"""

import argparse
import json
import random
from array import array
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from librt.random import Random
from scipy import sparse, special

import plaza
from plaza.bots.rollouts import roll_out
from plaza.core.actions import Actions
from plaza.core.bits import members_of
from plaza.core.network import LARGEST_WEIGHT, Network
from plaza.core.seats import CHANCE, NOBODY
from plaza.games import game_class
from plaza.games.plague.cues import CardSense
from plaza.games.plague.table import PLAY

FILE = game_class("plague").folder() / "network.json"
TABLES = (4, 4, 4, 4, 4, 4, 4, 4, 3, 3, 5, 2, 6)  # one network serves all, with the usual table counting most
UNITS = 32
WANDER = 0.05  # how often the learner plays on with any card, to meet the positions that a search tries
BLUR = 5.0  # VP: a narrow win or loss counts for less, which takes out much of the luck
BATCH = 2048  # choices
HEED = 0.05  # in the chance of winning the round
DECAY = 0.3
DAMPING = 1e-5
REMEMBERED = 6  # generations


@dataclass
class Batch:
    cues: sparse.csr_array  # a row for each card of each choice
    starts: np.ndarray  # each choice's first row
    sizes: np.ndarray
    margins: np.ndarray  # in VP over the best rival, at the end of the round

    def over_choice(self, combine: np.ufunc, values: np.ndarray) -> np.ndarray:
        """For each card, the sum or the greatest of the values in its choice."""
        return np.repeat(combine.reduceat(values, self.starts), self.sizes)


def margin(state: plaza.State, seat: int) -> int:
    vp = list(state.table.total_vp)
    return vp.pop(seat) - max(vp)


def choices(games: list[plaza.Game], learned: bool, seed: int) -> Iterator[tuple[CardSense, dict[int, int]]]:
    """The learner's choices without end, each with the margin that every card led to."""
    dice, rng, buffer = random.Random(seed), Random(seed), Actions()
    views = [game.new_state().view(None) for game in games]
    while True:
        view = dice.choice(views)
        state, heuristic, seat = view.game.new_state(), view.game.heuristic, dice.randrange(view.game.players)
        while (mover := state.mover) != NOBODY:
            if mover == CHANCE:
                state.advance(state.random_chance(rng, buffer))
                continue
            action = (heuristic.choose_well if learned and mover == seat else heuristic.choose)(state, rng, buffer)
            if mover == seat and state.table.phase == PLAY and len(cards := members_of(state.choices)) > 1:
                margins = {}
                for card in cards:
                    end = state.fork()
                    end.advance(card)
                    roll_out(end, view, seat if learned else NOBODY, 0, buffer)
                    margins[card] = margin(end, seat)
                yield CardSense(heuristic.appraisal(state), heuristic.network), margins
                if dice.random() < WANDER:
                    action = dice.choice(cards)
            state.advance(action)


def next_batch(source: Iterator[tuple[CardSense, dict[int, int]]]) -> Batch:
    rows, margins, sizes = array("i"), array("f"), array("i")
    for _ in range(BATCH):
        sense, outcomes = next(source)
        for card in outcomes:
            rows.fromlist(sense.rows(card))
        margins.extend(outcomes.values())
        sizes.append(len(outcomes))
    ends = np.arange(0, len(rows) + 1, sense.cues.count, dtype=np.int32)
    ones = np.ones(len(rows), np.float32)
    cues = sparse.csr_array((ones, np.array(rows), ends), shape=(len(margins), sense.cues.levels))
    return Batch(cues, np.cumsum(sizes) - sizes, np.array(sizes), np.array(margins))


class Learner:
    """The network in floating point, taught by Adam. `steady` is a running mean of its weights, which plays better."""

    def __init__(self, levels: int, seed: int) -> None:
        self.rng = np.random.default_rng(seed)
        self.weights = self.rng.normal(0, 0.03, (levels + 1, UNITS)).astype(np.float32)  # the last row is the output's
        self.weights[-1] = np.resize([0.05, -0.05], UNITS)
        self.steady = self.weights.copy()
        self.drift, self.noise = np.zeros_like(self.weights), np.zeros_like(self.weights)
        self.steps = 0

    def learn(self, batch: Batch, rate: float) -> None:
        hidden, output = self.weights[:-1], self.weights[-1]
        units = np.maximum(batch.cues @ hidden, 0)
        ratings = units @ output
        # So small a network does better to tell the good cards apart than to rate the bad ones exactly.
        heed = np.exp((ratings - batch.over_choice(np.maximum, ratings)) / HEED) + 0.05
        error = ratings - special.expit((batch.margins + 0.5) / BLUR)
        error = heed * (error - batch.over_choice(np.add, heed * error) / batch.over_choice(np.add, heed))
        slope = np.vstack([batch.cues.T @ ((units > 0) * np.outer(error, output)), error @ units]) / BATCH
        self.steps += 1
        self.drift += 0.1 * (slope - self.drift)
        self.noise += max(0.002, 1 / self.steps) * (slope**2 - self.noise)
        self.weights -= rate * (self.drift / (np.sqrt(self.noise) + DAMPING) + DECAY * self.weights)
        self.steady += 0.003 * (self.weights - self.steady)

    def whole_numbers(self) -> dict[str, list[Any]]:
        """Each unit is scaled to fill the range, and its output weight makes up for that."""
        hidden, output = self.steady[:-1], self.steady[-1]
        largest = np.abs(hidden).max(axis=0)
        output = output * largest
        return {
            "hidden": np.rint(hidden / largest * LARGEST_WEIGHT).astype(int).tolist(),
            "output": np.rint(output / np.abs(output).max() * 1000).astype(int).tolist(),
        }


def share_won(game: plaza.Game, rounds: int) -> float:
    """The network alone, on deals that it never learns from."""
    view, buffer, won = game.new_state().view(None), Actions(), 0
    for deal in range(rounds):
        state, seat = game.new_state(), deal % game.players
        roll_out(state, view, seat, deal * 100, buffer)
        won += margin(state, seat) >= 0
    return won / rounds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--generations", type=int, default=12)
    parser.add_argument("--batches", type=int, default=250, help=f"of {BATCH} choices, in each generation")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    games = [plaza.load("plague", players=players, rounds_to_win=1) for players in TABLES]
    for game in games:  # the old network may not fit the cues
        game.heuristic.network = Network([], [])
    batches: deque[Batch] = deque(maxlen=REMEMBERED * args.batches)
    batches.append(next_batch(choices(games, False, args.seed)))
    learner = Learner(batches[0].cues.shape[1], args.seed)
    for generation in range(args.generations):
        source = choices(games, generation > 0, args.seed * 1000 + generation)
        batches.extend(next_batch(source) for _ in range(args.batches))
        for index in learner.rng.integers(len(batches), size=4 * args.batches):
            learner.learn(batches[index], 0.004 * (1 - 0.8 * generation / args.generations))
        fitted = learner.whole_numbers()
        for game in games:
            game.heuristic.network = Network(**fitted)
        print(f"generation {generation}: wins {share_won(games[0], 40_000):.1%} of four-player rounds", flush=True)
        FILE.write_text(json.dumps(fitted, separators=(",", ":")).replace("],", "],\n") + "\n")


if __name__ == "__main__":
    main()
