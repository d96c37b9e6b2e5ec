"""`hard` compares whole turns."""

import json

import pytest

import plaza
from plaza.core.actions import Actions
from plaza.games.plethora.bot.deeds import list_deeds
from plaza.games.plethora.bot.turns import MOST_SITUATIONS
from tests.games.plethora.scenes import Scene
from tests.support.play import played, some_states


def turns_of(state):
    return [end.moves() for end in state.game.expert.turns(state).ends]


def after(state, moves):
    state = state.copy()
    for move in moves:
        state.apply(move)
    return state


def decisions(players):
    record = played(plaza.load("plethora", players), seed=players, slips=0.05)
    return [state for state in some_states(record, 25) if state.to_move not in (None, plaza.CHANCE)]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_turn_is_legal_whatever_the_top_card_and_ends_or_draws(players):
    for state in decisions(players):
        sample = state.view(state.to_move).sample(1)
        assert turns_of(sample) == turns_of(state)
        assert all(after(state, moves).to_move in (None, plaza.CHANCE) for moves in turns_of(state)[::7])


def as_seen(state):
    seen = state.view(None).as_dict()
    return json.dumps(seen | {"dice": None, "discards": sorted(seen["discards"])})


def every_end(state, seen):
    """By every order of walks and deeds."""
    if state.to_move in (None, plaza.CHANCE):
        return {as_seen(state)}
    if (position := (as_seen(state), state.table.dice.unused)) in seen:
        return set()
    seen.add(position)
    list_deeds(state.table, state.game.heuristic.planner, False, deeds := Actions())
    others = [state.game.action_of(move) for move in state.legal_moves() if move.split()[0] in ("move", "end")]
    return {end for move in deeds.as_list() + others for end in every_end(after(state, [move]), seen)}


@pytest.mark.heavy
def test_merging_equivalent_orders_loses_no_end():
    plain = [state for state in decisions(3) if len(state.game.expert.turns(state).situations) < MOST_SITUATIONS // 4]
    assert len(plain) > 5
    for state in plain:
        assert {as_seen(after(state, moves)) for moves in turns_of(state)} == every_end(state, set())


def test_the_expert_ends_a_game_only_if_it_wins():
    def ends_it(scene):
        state = scene.state.copy()
        while state.to_move == 0:
            state.play(plaza.bot("hard", 1, iterations=20).choose(state.view(0)))
        return state.table.cards_to_go() == 0

    scene = Scene("gem gem step", at="palace").purse(gold=30).play(*(f"ennoble {keep}" for keep in range(2, 11)))
    assert ends_it(scene.purse(gold=1))
    scene.table.mats[1].nobility, scene.mat.nobility = scene.mat.nobility, 0
    assert not ends_it(scene)


@pytest.mark.heavy
def test_a_hint_gives_two_different_moves():
    state = Scene("stride figure step", at="lake").commission("library1").state
    best, other, *_ = plaza.bot("hard", 1, iterations=100).rate(state.view(0))
    assert best.action != other.action
    assert len(best.moves) > 1
