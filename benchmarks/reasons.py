"""Are the coach's reasons true? Each is measured again, on fresh guesses and several times as many.

python benchmarks/reasons.py [--hints N] [--show N] [GAME ...]

A reason holds if, in each of its sentences, at least half of the stated gap is found again, and each stated figure is
within 1.5 in 10 or, for an amount, within one unit or a quarter.
"""

import argparse
import itertools
import random
from collections.abc import Iterator

import plaza
from plaza.bots.levels import Hard
from plaza.bots.reasons import Finding, Trial
from plaza.tables.learning import advice

LONGER = 4
A_GAME = 6


def decisions(game: plaza.Game) -> Iterator[plaza.View]:
    """A few from each game among `easy` bots, of all those in which a hint is offered."""
    for seed in itertools.count(5_000_000):
        match, bot, views = plaza.Match(game, seed=seed), plaza.bot("easy", seed), []
        while (seat := match.state.to_move) is not None:
            views.append(view := match.state.view(seat))
            match.play(bot.choose(view))
        yield from random.Random(seed).sample([view for view in views if len(view.legal) > 1], A_GAME)


def holds(stated: Finding, fresh: Finding) -> bool:
    pairs = [(stated.better, fresh.better), (stated.other, fresh.other)] if "{a}" in stated.measure.clause else []
    near = (abs(said - true) <= (max(1, abs(true) / 4) if stated.measure.unit else 0.15) for said, true in pairs)
    return fresh.gap >= stated.gap / 2 and all(near)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="GAME", default=plaza.game_names())
    parser.add_argument("--hints", type=int, default=250)
    parser.add_argument("--show", type=int, default=0, help="so many of the hints")
    args = parser.parse_args()
    for game in map(plaza.load, args.names):
        given = held = 0
        for number, view in enumerate(itertools.islice(decisions(game), args.hints)):
            if number < args.show:
                hint = advice.hint(view, [])
                print(f"  {hint['moves'][0]['label']}. {hint['reason']}")
            ranked = [rating.moves for rating in Hard(0).searched(view).ratings()]
            if found := advice.first_findings(view, ranked[0], advice.rivals_of(view, ranked)):
                rival, findings = found
                fresh = Trial(game.words.coach, view, LONGER * game.words.coach.samples, seed=1)
                given += 1
                held += all(holds(each, fresh.finding(each.measure, ranked[0], rival)) for each in findings)
        print(f"{game.title}: {given} of {args.hints} hints have a reason, and {held} of those hold", flush=True)


if __name__ == "__main__":
    main()
