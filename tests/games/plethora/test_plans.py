"""`hard` compares whole turns."""

import json

import pytest
from librt.random import Random

import plaza
from plaza.bots.plans import single_moves, whole_turns
from tests.games.plethora.scenes import Scene
from tests.support.play import played, some_states


def plans_of(state, most=10_000):
    return whole_turns(state.game.expert, state, Random(1), most)


def after(state, moves):
    state = state.copy()
    for move in moves:
        state.apply(move)
    return state


def decisions(players):
    record = played(plaza.load("plethora", players), seed=players, slips=0.05)
    return [state for state in some_states(record, 25) if state.to_move not in (None, plaza.CHANCE)]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_plan_is_legal_whatever_the_top_card_and_ends_the_turn_or_draws(players):
    for state in decisions(players):
        sample = state.view(state.to_move).sample(1)
        assert [plan.moves for plan in plans_of(sample)] == [plan.moves for plan in plans_of(state)]
        assert all(after(state, plan.moves).to_move in (None, plaza.CHANCE) for plan in plans_of(sample))


def as_seen(state):
    seen = state.view(None).as_dict()
    return json.dumps(seen | {"dice": state.table.dice.unused, "discards": sorted(seen["discards"])})


def every_end(state):
    """By every order of the moves that a search tries, with none merged."""
    if state.to_move in (None, plaza.CHANCE):
        return [as_seen(state)]
    steps = single_moves(state.game.heuristic, state, Random(1))
    return [end for step in steps for end in every_end(after(state, step.moves))]


@pytest.mark.heavy
def test_merging_equivalent_orders_loses_no_end_and_repeats_none():
    merged = 0
    for state in (state for state in decisions(3) if len(plans_of(state)) < 40):
        ends = every_end(state)
        assert sorted(as_seen(after(state, plan.moves)) for plan in plans_of(state)) == sorted(set(ends))
        merged += len(ends) - len(set(ends))
    assert merged


@pytest.mark.parametrize("most", [0, 6, 10_000])
def test_one_plan_is_the_rules_of_thumbs_and_a_small_budget_gets_few_plans(most):
    easy = plaza.bot("easy", 1)
    for state in decisions(3):
        plans = plans_of(state, most)
        assert len(plans) <= most + len(state.legal_moves()) + 10
        (instinct,) = (after(state, plan.moves) for plan in plans if plan.instinct)
        while as_seen(state) != as_seen(instinct):
            state.play(easy.choose(state.view(state.to_move)))


@pytest.mark.heavy
def test_a_hint_gives_two_different_moves():
    state = Scene("stride figure step", at="lake").commission("library1").state
    best, other, *_ = plaza.bot("hard", 1, iterations=3000).rate(state.view(0))
    assert best.action != other.action
    assert min(len(best.moves), len(other.moves)) > 1
