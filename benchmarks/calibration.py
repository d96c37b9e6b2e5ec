"""Are the review's chances true? Of the positions that it rates at about 70%, about 70% should be won.

python benchmarks/calibration.py [--games N] [--positions N] [GAME ...]

The players search a little, so that they are not the very rules of thumb by which the estimates are made.
"""

import argparse
import math
import random
from collections import defaultdict

import plaza
from plaza.tables.learning import advice

BUDGET_SHARE = 4  # the players get `medium`'s iterations divided by this
BANDS = 5


def rated_game(game: plaza.Game, seed: int, positions: int) -> list[tuple[float, float]]:
    """(the estimate, the share of the win that came) for each team, at some random decisions of one game."""
    match, views = plaza.Match(game, seed=seed), []
    bot = plaza.bot("medium", seed=seed, iterations=game.iterations["medium"] // BUDGET_SHARE)
    while (seat := match.state.to_move) is not None:
        views.append(match.state.view(None))
        match.play(bot.choose(match.state.view(seat)))
    won = [team[0] in match.state.winners for team in game.teams]
    return [
        (chance, team_won / sum(won))
        for view in random.Random(seed).sample(views, positions)
        for chance, team_won in zip(advice.chances(view), won, strict=True)
    ]


def report(name: str, games: list[list[tuple[float, float]]]) -> None:
    for band in range(BANDS):
        # One game's positions share its result, so the error is taken over games.
        totals: dict[int, list[float]] = defaultdict(lambda: [0.0, 0.0, 0.0])
        for number, pairs in enumerate(games):
            for chance, won in pairs:
                if min(int(chance * BANDS), BANDS - 1) == band:
                    totals[number] = [old + new for old, new in zip(totals[number], (1, chance, won), strict=True)]
        if not totals:
            continue
        count, rated, wins = map(sum, zip(*totals.values(), strict=True))
        error = math.hypot(*(won - size * wins / count for size, _, won in totals.values())) / count
        print(f"{name:10} rated {rated / count:4.0%}  won {wins / count:4.0%} ± {1.96 * error:3.0%}  of {count:.0f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="GAME", default=plaza.game_names())
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--positions", type=int, default=4)
    arguments = parser.parse_args()
    for name in arguments.names:
        game = plaza.load(name)
        report(name, [rated_game(game, seed, arguments.positions) for seed in range(arguments.games)])


if __name__ == "__main__":
    main()
