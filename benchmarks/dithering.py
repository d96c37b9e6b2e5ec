"""How often a game between bots of one kind lasts over three times the median number of turns.

python benchmarks/dithering.py easy --games 5000
python benchmarks/dithering.py hard --game plato3000 --players 2 --games 100 --iterations 100

Without --game it plays every game at every player count, and each of `VARIANTS`.
"""

import argparse
import statistics
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import plaza
from plaza.cli.common import named_game

TOO_LONG = 3  # times the median
# Options that change the pace of a game, with the player counts that they apply to.
VARIANTS = {"plato3000": {"partners=off": (4,), "decks=2": (2, 3, 4)}}


def length(game: plaza.Game, args: argparse.Namespace, seed: int) -> tuple[int, bool]:
    """The turns that one game takes, and whether a limit ended it."""
    settings = {"iterations": args.iterations} if args.iterations else {}
    bots = [plaza.bot(args.bot, seed * 8 + seat, **settings) for seat in range(game.players)]
    match = plaza.Match(game, seed=seed)
    state = match.state
    while (seat := state.to_move) is not None:
        match.play(bots[seat].choose(state.view(seat)))
    return state.turn_number(), state.hit_limit


def tables(args: argparse.Namespace) -> Iterator[tuple[plaza.Game, list[str]]]:
    for name in [args.game] if args.game else plaza.game_names():
        for players in [args.players] if args.players else plaza.load(name).player_counts:
            variants = [[option] for option, counts in VARIANTS.get(name, {}).items() if players in counts]
            for options in [args.option or []] if args.option or args.players else [[], *variants]:
                yield named_game(name, players, options, None), options


def summary(seeds: range, lengths: list[tuple[int, bool]]) -> str:
    turns = [count for count, _ in lengths]
    median = statistics.median(turns)
    too_long = sum(count > TOO_LONG * median for count in turns)
    return (
        f"median {median:g} turns, longest {max(turns)} (seed {seeds[turns.index(max(turns))]});"
        f" {too_long} of {len(turns)} too long, {sum(limited for _, limited in lengths)} at a limit"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("bot")
    parser.add_argument("--game")
    parser.add_argument("--players", type=int)
    parser.add_argument("--option", action="append", metavar="KEY=VALUE")
    parser.add_argument("--games", type=int, default=3000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--iterations", type=int, help="in place of a search's own budget")
    parser.add_argument("--workers", type=int, default=1)
    args = parser.parse_args()

    seeds = range(args.seed * 1_000_000, args.seed * 1_000_000 + args.games)
    with ProcessPoolExecutor(args.workers) as pool:
        for game, options in tables(args):
            lengths = list(pool.map(partial(length, game, args), seeds, chunksize=1 + args.games // 100))
            print(
                f"{', '.join([game.title, f'{game.players} players', *options])}: {summary(seeds, lengths)}", flush=True
            )


if __name__ == "__main__":
    main()
