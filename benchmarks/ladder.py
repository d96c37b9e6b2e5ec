"""How often one bot, or one team of it, beats another level at all the other seats.

python benchmarks/ladder.py GAME BOT FIELD --players 4 --games 200 --seed 1
"""

import argparse
import math
import statistics
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial

import plaza
from plaza.cli.common import named_game


@dataclass
class Outcome:
    share: float  # of the win; a tie is split between the teams
    seconds: float
    decisions: int
    rounds: int
    turns: int
    hit_limit: bool


def play(game: plaza.Game, team: tuple[int, ...], deal: int, args: argparse.Namespace) -> Outcome:
    settings = {"iterations": args.iterations} if args.iterations else {}
    bots = [
        plaza.bot(args.bot, deal * 8 + seat, **settings) if seat in team else plaza.bot(args.field, deal * 8 + seat)
        for seat in range(game.players)
    ]
    match = plaza.Match(game, seed=deal)
    state, seconds, decisions = match.state, 0.0, 0
    while (seat := state.to_move) is not None:
        view, start = state.view(seat), time.process_time()
        move = bots[seat].choose(view)
        if seat in team:
            seconds, decisions = seconds + time.process_time() - start, decisions + 1
        match.play(move)
    share = len(team) / len(state.winners) if team[0] in state.winners else 0.0
    return Outcome(share, seconds, decisions, state.round_number() + 1, state.turn_number(), state.hit_limit)


def rotate(game: plaza.Game, args: argparse.Namespace, deal: int) -> list[Outcome]:
    return [play(game, team, deal, args) for team in game.teams]


def interval(shares: list[float], games: int) -> tuple[float, float]:
    """Wilson's 95% interval. The games of one deal are not independent, so their spread sets the sample's worth."""
    mean, z = statistics.fmean(shares), 1.96
    spread = statistics.variance(shares) / len(shares) if len(shares) > 1 else 0.0
    worth = min(games, mean * (1 - mean) / spread) if spread else len(shares)
    half = z * math.sqrt(mean * (1 - mean) / worth + z * z / (4 * worth * worth))
    centre, scale = mean + z * z / (2 * worth), 1 + z * z / worth
    return (centre - half) / scale, (centre + half) / scale


def summary(by_deal: list[list[Outcome]]) -> str:
    games = [outcome for outcomes in by_deal for outcome in outcomes]
    shares = [statistics.fmean(outcome.share for outcome in outcomes) for outcomes in by_deal]
    low, high = interval(shares, len(games))
    pace = 1000 * sum(g.seconds for g in games) / sum(g.decisions for g in games)
    return (
        f"wins {statistics.fmean(shares):.1%} ({low:.1%} to {high:.1%}) of {len(games)} games;"
        f" {pace:.3g} ms of CPU a decision; {statistics.fmean(g.rounds for g in games):.1f} rounds,"
        f" {statistics.fmean(g.turns for g in games):.1f} turns, {sum(g.hit_limit for g in games)} at a limit"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("game", "bot", "field"):
        parser.add_argument(name)
    parser.add_argument("--players", type=int)
    parser.add_argument("--option", action="append", metavar="KEY=VALUE")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--iterations", type=int, help="in place of BOT's own budget")
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--progress", action="store_true", help="give the figures after each deal")
    args = parser.parse_args()

    game = named_game(args.game, args.players, args.option, None)
    deals = [args.seed * 1_000_000 + index for index in range(math.ceil(args.games / len(game.teams)))]
    with ProcessPoolExecutor(args.workers) as pool:
        by_deal: list[list[Outcome]] = []
        for outcomes in pool.map(partial(rotate, game, args), deals):
            by_deal.append(outcomes)
            if args.progress and len(by_deal) < len(deals):
                print("So far:", summary(by_deal), file=sys.stderr, flush=True)
    print(f"{game.title}, {game.players} players: {args.bot} v {args.field}", summary(by_deal))


if __name__ == "__main__":
    main()
