"""The engine's speed beside OpenSpiel's C++ games, in one run on one core.

python benchmarks/speed.py [--seconds 3]
"""

import argparse
import itertools
import random
import statistics
import time
from collections.abc import Callable

import pyspiel

import plaza
from plaza.core.build import COMPILED

Work = Callable[[int], float]  # does one whole game from a seed, and says how many units that was

OH_HELL = "oh_hell(players=4,num_tricks_fixed=9)"
PEERS = {"plague": OH_HELL, "plato3000": "gin_rummy", "plethora": "backgammon"}
ITERATIONS = 1000
SLICES = 6


def our_playout(name: str) -> Work:
    game = plaza.load(name)
    return lambda seed: game.new_state().playout(seed)


def their_playout(name: str) -> Work:
    game = pyspiel.load_game(name)
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(game.num_players())]

    def play(seed: int) -> pyspiel.State:
        state = game.new_initial_state()
        pyspiel.evaluate_bots(state, bots, seed)
        return state

    # Counting a game's decisions from Python is slow, so it is done here, off the clock, and the mean is used.
    mean = statistics.fmean(sum(step.player >= 0 for step in play(seed).full_history()) for seed in range(500))

    def work(seed: int) -> float:
        play(seed)
        return mean

    return work


def our_loop() -> Work:
    """The loop as a program would have it. It counts every move, and picks chance's uniformly too."""
    game, choice = plaza.load("plague"), random.Random(1).choice

    def work(seed: int) -> int:
        state, moves = game.new_state(), 0
        while state.to_move is not None:
            state.apply(choice(state.legal_actions()))
            moves += 1
        return moves

    return work


def their_loop() -> Work:
    game, choice = pyspiel.load_game(OH_HELL), random.Random(1).choice

    def work(seed: int) -> int:
        state, moves = game.new_initial_state(), 0
        while not state.is_terminal():
            state.apply_action(choice(state.legal_actions()))
            moves += 1
        return moves

    return work


def bare_loop(new_state: Callable[[], object], apply: str) -> Work:
    """The same moves with the methods looked up once, and an empty list taken for the game's end."""
    choice = random.Random(1).choice

    def work(seed: int) -> int:
        state, moves = new_state(), 0
        legal_actions, make = state.legal_actions, getattr(state, apply)
        while actions := legal_actions():
            make(choice(actions))
            moves += 1
        return moves

    return work


def our_search() -> Work:
    """Every choice of a one-round game, with `ismcts` at each seat."""
    game = plaza.load("plague", players=4, rounds_to_win=1)

    def work(seed: int) -> int:
        match, bot, searches = plaza.Match(game, seed), plaza.bot("ismcts", seed, iterations=ITERATIONS), 0
        while (seat := match.state.to_move) is not None:
            view = match.state.view(seat)
            searches += len(view.legal_actions()) > 1
            match.play(bot.choose(view))
        return searches * ITERATIONS

    return work


def their_search() -> Work:
    game = pyspiel.load_game(OH_HELL)

    def work(seed: int) -> int:
        rng, state, searches = random.Random(seed), game.new_initial_state(), 0
        bot = pyspiel.ISMCTSBot(seed, pyspiel.RandomRolloutEvaluator(1, seed), 2.0, ITERATIONS)
        while not state.is_terminal():
            actions = state.legal_actions()
            if state.is_chance_node() or len(actions) == 1:
                state.apply_action(rng.choice(actions))
            else:
                state.apply_action(bot.step(state))
                searches += 1
        return searches * ITERATIONS

    return work


def compare(label: str, peer: str, ours: Work, theirs: Work, seconds: float) -> None:
    """The two take turns, so that a busy moment on the machine falls on both. Each works in this thread alone."""
    units, spent, seeds = [0.0, 0.0], [0.0, 0.0], itertools.count()
    for _ in range(SLICES):
        for side, work in enumerate((ours, theirs)):
            # CPU time is slow to read, so the wall clock says when to stop.
            start, stop = time.thread_time(), time.perf_counter() + seconds / SLICES
            while time.perf_counter() < stop:
                units[side] += work(next(seeds))
            spent[side] += time.thread_time() - start
    our_rate, their_rate = units[0] / spent[0], units[1] / spent[1]
    print(f"| {label} | {our_rate:,.0f} | `{peer}` | {their_rate:,.0f} | {our_rate / their_rate:.1f} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=3, help="for each side of each row")
    seconds = parser.parse_args().seconds
    print(f"Plaza is {'compiled' if COMPILED else 'UNCOMPILED'}.\n")
    print("| A second | Plaza | OpenSpiel's game | OpenSpiel | Ratio |\n|---|--:|---|--:|--:|")
    for name in plaza.game_names():
        compare(f"{name}: `playout` decisions", PEERS[name], our_playout(name), their_playout(PEERS[name]), seconds)
    compare("plague: moves in a Python loop", OH_HELL, our_loop(), their_loop(), seconds)
    loops = (
        bare_loop(plaza.load("plague").new_state, "apply"),
        bare_loop(pyspiel.load_game(OH_HELL).new_initial_state, "apply_action"),
    )
    compare("plague: moves in a bare loop", OH_HELL, *loops, seconds)
    compare("plague: `ismcts` simulations", OH_HELL, our_search(), their_search(), seconds)


if __name__ == "__main__":
    main()
