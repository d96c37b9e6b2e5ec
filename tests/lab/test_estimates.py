"""The intervals, on answers that are known from elsewhere."""

import random

import pytest
from scipy import stats

from plaza.lab.estimates import Difference, Ratio, detectable, verdict
from plaza.lab.tally import Tally

KEY = ("section", "figure")


def tally_of(pairs, firsts=None):
    tally = Tally()
    for index, pair in enumerate(pairs):
        tally.observe({KEY: pair}, firsts and {KEY: firsts[index]})
    return tally


def ratio(pairs, share=True):
    return Ratio(tally_of(pairs).sums(KEY), share)


def difference(before, after, share=True, paired=True):
    products = tally_of(after, before if paired else None).products(KEY)
    return Difference(ratio(before, share), ratio(after, share), products)


def trials(hits, games):
    return [(game < hits, 1) for game in range(games)]


def singly(values):
    return [(value, 1) for value in values]


@pytest.mark.parametrize(("hits", "games"), [(0, 10), (1, 1), (3, 10), (81, 263), (1, 29), (500, 500)])
def test_a_share_has_wilsons_interval(hits, games):
    known = stats.binomtest(hits, games).proportion_ci(method="wilson")
    assert ratio(trials(hits, games)).interval() == pytest.approx(tuple(known))


def test_a_mean_has_students_interval():
    values = [12, 15, 9, 30, 14, 11]
    known = stats.ttest_1samp(values, 0).confidence_interval()
    assert ratio(singly(values), share=False).interval() == pytest.approx(tuple(known))


def test_paired_means_have_the_paired_interval():
    before, after = [10, 50, 31, 77, 20], [12, 51, 35, 77, 23]
    known = stats.ttest_rel(after, before).confidence_interval()
    assert difference(singly(before), singly(after), share=False).interval() == pytest.approx(tuple(known))


def test_unpaired_shares_have_newcombes_interval():
    # Newcombe (1998), example (a): 56/70 against 48/80.
    interval = difference(trials(48, 80), trials(56, 70), paired=False).interval()
    assert interval == pytest.approx((0.0524, 0.3339), abs=0.0015)


def test_trials_that_go_together_count_as_one():
    ninefold = [(9 * hit, 9) for hit, _ in trials(30, 100)]
    assert ratio(ninefold).interval() == pytest.approx(ratio(trials(30, 100)).interval())


def test_pairs_that_all_agree_claim_no_certainty():
    low, high = difference(trials(50, 100), trials(50, 100)).interval()
    assert -0.04 < low < -0.01
    assert 0.01 < high < 0.04


def test_a_few_games_get_no_verdict():
    assert verdict(ratio(trials(5, 5)), 1 / 6, 0.05) is None
    assert verdict(ratio(trials(30, 30)), 1 / 6, 0.05) == "above"


def test_intervals_cover_the_truth_where_games_weigh_unequally():
    rng, covered = random.Random(1), 0

    def game():
        tries, luck = rng.randint(1, 8), rng.choice([0.1, 0.5])
        return sum(rng.random() < luck for _ in range(tries)), tries

    for _ in range(400):
        before = [game() for _ in range(80)]
        after = [pair if rng.random() < 0.6 else game() for pair in before]
        (low, high), (least, most) = ratio(before).interval(), difference(before, after).interval()
        covered += (low < 0.3 < high) + (least < 0 < most)
    assert 0.93 < covered / 800 < 0.975


def test_the_promised_difference_is_found_four_times_in_five():
    games, alpha = 2000, 0.005
    chances = stats.binom(games, 0.25 + detectable(0.25, games, alpha))
    least = next(hits for hits in range(545, 600) if verdict(ratio(trials(hits, games)), 0.25, alpha))
    assert chances.sf(least - 1) == pytest.approx(0.8, abs=0.03)
