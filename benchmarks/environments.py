"""The environments' speed beside PettingZoo's and RLCard's own games, and each game's size.

python benchmarks/environments.py [--seconds 3] [--games 300]
"""

import argparse
import random
import statistics
import time
from collections.abc import Callable

import numpy as np
import pettingzoo
import pyspiel
import rlcard

import plaza
import plaza.adapters.openspiel
from plaza.adapters import observe
from plaza.adapters.batch import Batch
from plaza.adapters.pettingzoo import env
from plaza.core.build import COMPILED

Work = Callable[[], int]  # makes some random moves, each from a fresh observation and mask, and says how many

BATCH_SIZE = 256
SLICES = 6


def aec_game(table: pettingzoo.AECEnv) -> Work:
    """The same loop on both sides."""
    choice = random.Random(1).choice
    table.reset(seed=1)

    def work() -> int:
        table.reset()
        steps = 0
        for _ in table.agent_iter():
            seen, _, terminated, truncated, _ = table.last()
            steps += not (terminated or truncated)
            table.step(None if terminated or truncated else choice(seen["action_mask"].nonzero()[0]))
        return steps

    return work


def batch_step(name: str) -> Work:
    batch, rng = Batch(name, BATCH_SIZE), np.random.default_rng(1)
    now = batch.reset(seed=1)

    def work() -> int:
        nonlocal now
        games, actions = np.divmod(np.flatnonzero(now.action_mask.view(np.bool_)), batch.game.action_count)
        counts = np.bincount(games)
        now = batch.step(actions[counts.cumsum() - 1 - rng.integers(counts)])
        return BATCH_SIZE

    return work


def rlcard_game(name: str) -> Work:
    table, choice = rlcard.make(name, {"seed": 1}), random.Random(1).choice

    def work() -> int:
        (seen, _), steps = table.reset(), 0
        while not table.is_over():
            seen, _ = table.step(choice(list(seen["legal_actions"])))
            steps += 1
        return steps

    return work


def compare(ours: dict[str, Work], peer: str, theirs: Work, seconds: float) -> None:
    """All take turns, so that a busy moment on the machine falls on each."""
    sides = {**ours, peer: theirs}
    steps, spent = dict.fromkeys(sides, 0), dict.fromkeys(sides, 0.0)
    for _ in range(SLICES):
        for label, work in sides.items():
            start = time.process_time()
            while (elapsed := time.process_time() - start) < seconds / SLICES:
                steps[label] += work()
            spent[label] += elapsed
    their_rate = steps[peer] / spent[peer]
    for label in ours:
        rate = steps[label] / spent[label]
        print(f"| {label} | {rate:,.0f} | {peer} | {their_rate:,.0f} | {rate / their_rate:.1f} |", flush=True)


def print_size(name: str, games: int) -> None:
    """With `easy` in every seat, as random play wanders until a safety limit stops it."""
    game, choices, chances = plaza.load(name), [], 0
    for seed in range(games):
        match, easy, before = plaza.Match(game, seed), plaza.bot("easy", seed), len(choices)
        while (seat := match.state.to_move) is not None:
            view = match.state.view(seat)
            choices.append(len(view.legal_actions()))
            match.play(easy.choose(view))
        chances += len(match.record.moves) - (len(choices) - before)
    length = len(observe(game.new_state().view(0))["observation"])
    longest = pyspiel.load_game(f"plaza_{name}").max_game_length()
    print(
        f"| {game.title} | {game.players} | {game.action_count} | {length:,} | {statistics.fmean(choices):.1f} "
        f"| {max(choices)} | {len(choices) / games:.0f} | {chances / games:.0f} | {longest:,} |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=3, help="of CPU time for each environment")
    parser.add_argument("--games", type=int, default=300, help="for each game's size")
    given, names = parser.parse_args(), plaza.game_names()
    print(f"Plaza is {'compiled' if COMPILED else 'UNCOMPILED'}.\n")
    print("| Steps a second | Plaza | Beside | Its steps | Ratio |\n|---|--:|---|--:|--:|")
    singles = {f"{name}: PettingZoo": aec_game(env(name)) for name in names}
    holdem = pettingzoo.make("aec", "classic/texas_holdem")
    compare(singles, "PettingZoo's `texas_holdem`", aec_game(holdem), given.seconds)
    batches = {f"{name}: batch of {BATCH_SIZE}": batch_step(name) for name in names}
    compare(batches, "RLCard's `bridge`", rlcard_game("bridge"), given.seconds)
    print("\n| Game | Players | Actions | Observation | Legal, mean | Legal, most | Decisions | Chance moves | Bound |")
    print("|---" + "|--:" * 8 + "|")
    for name in names:
        print_size(name, given.games)


if __name__ == "__main__":
    main()
