"""The arena's intervals, on made-up games whose true shares and ratings are known."""

import itertools
import math
import random
from collections import Counter

import pytest

from plaza.lab.arena import stopping
from plaza.lab.arena.bouts import Bout
from plaza.lab.arena.ledger import Ledger
from plaza.lab.arena.pairings import distinct, round_robin
from plaza.lab.arena.ratings import rate
from tests.support.lab import tiny_game


def wins(rng, chance, games, luck):
    """Of one deal. With a chance of `luck`, the deal decides all of its games alike."""
    return [rng.random() < chance] * games if rng.random() < luck else [rng.random() < chance for _ in range(games)]


def until_clear(rng, chance, target, teams, luck, most=200):
    goal, shares = stopping.Goal(most, target, until_clear=True), Counter()
    while more := goal.aim(shares) - shares.total():
        shares.update(sum(wins(rng, chance, teams, luck)) / teams for _ in range(more))
    return shares


@pytest.mark.parametrize(("teams", "luck"), [(2, 0), (4, 0.8)])
def test_equal_bots_seldom_get_a_verdict_however_often_it_looks(teams, luck):
    rng, fair = random.Random(1), 1 / teams
    runs = [until_clear(rng, fair, fair, teams, luck) for _ in range(200)]
    assert sum(bool(stopping.verdict(shares, fair)) for shares in runs) <= 0.05 * len(runs)


@pytest.mark.parametrize(("chance", "teams"), [(0.4, 4), (0.35, 2), (0.97, 2)])
def test_a_real_gap_is_found_early_and_the_interval_at_the_stop_holds_the_truth(chance, teams):
    rng = random.Random(2)
    runs = [until_clear(rng, chance, 1 / teams, teams, 0.2, most=1000) for _ in range(100)]
    assert {stopping.verdict(shares, 1 / teams) for shares in runs} == {"above" if chance > 1 / teams else "below"}
    assert sum(shares.total() for shares in runs) / len(runs) < 100
    assert sum(low < chance < high for low, high in map(stopping.sequence, runs)) >= 95


def tournament(rng, game, ratings, deals, luck=0.3):
    ledger, teams = Ledger(game, 0), len(game.teams)
    pairings = distinct(ledger, round_robin(list(ratings)))
    for pairing, deal in itertools.product(pairings, range(deals)):
        chance = 1 / (1 + (teams - 1) * 10 ** ((ratings[pairing.field] - ratings[pairing.bot]) / 400))
        for team, won in enumerate(wins(rng, chance, teams, luck)):
            ledger.add([bout(deal, pairing.lineups[team], team if won else (team + 1) % teams)])
        pairing.catch_up()
    return pairings


def bout(deal, bots, winner):
    nothing = (0,) * len(bots)
    return Bout(deal, bots, (winner,), 1, False, nothing, nothing, nothing)


@pytest.mark.parametrize("players", [2, 3])
def test_ratings_hold_the_truth_nineteen_times_in_twenty(players):
    rng, game, truth = random.Random(3), tiny_game(players), {"weak": 700, "easy": 1000, "strong": 1150}
    runs = [rate(tournament(rng, game, truth, 20), "easy") for _ in range(100)]
    found = [(truth[bot], run[bot]) for run in runs for bot in ("weak", "strong")]
    held = sum((each.low or -math.inf) < true < (each.high or math.inf) for true, each in found)
    assert 0.92 <= held / len(found) <= 0.99
    assert sum(each.rating - true for true, each in found) / len(found) == pytest.approx(0, abs=10)


def test_no_limit_is_claimed_for_a_bot_that_never_won_or_never_lost():
    truth = {"hopeless": -9000, "easy": 1000, "perfect": 9000}
    found = rate(tournament(random.Random(4), tiny_game(), truth, 30), "easy")
    assert (found["hopeless"].low, found["perfect"].high) == (None, None)
    assert found["hopeless"].high < 1000 < found["perfect"].low


def test_two_runs_that_begin_one_ledger_both_keep_their_games(tmp_path):
    game, path = tiny_game(), tmp_path / "games.jsonl"
    for deal, ledger in enumerate([Ledger(game, 1, path), Ledger(game, 1, path)]):
        ledger.add([bout(deal, ("a", "b"), 0)])
    assert [seating.deal for seating in Ledger(game, 1, path).bouts] == [0, 1]
