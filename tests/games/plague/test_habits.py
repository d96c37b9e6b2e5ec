"""`hard` learns how the others play from the rounds that are over."""

from collections import Counter

import pytest
from librt.random import Random

import plaza
from plaza.core.actions import Actions
from plaza.core.bits import members_of, rest
from plaza.games.plague.rules.table import PLAY
from tests.support.play import played, some_states


def by_height(pick):
    def choose(state):
        if state.table.phase != PLAY:
            return plainly(state)
        deck = state.game.settings.deck
        card = pick(members_of(state.choices & deck.armies or state.choices), key=lambda card: deck.cv[card])
        return state.game.settings.verbs.play.of(card)

    return choose


def plainly(state):
    return state.game.heuristic.choose(state, Random(0), Actions())


def sharply(state):
    return state.game.expert.choose(state, Random(0), Actions())


HIGH, LOW = by_height(max), by_height(min)


def rounds_of(players, rounds, seed=1):
    """The state at the first lead after that many rounds."""
    state, rng = plaza.load("plague", len(players), rounds_to_win=20).new_state(), Random(seed)
    while state.to_move == plaza.CHANCE or state.round_number() < rounds:
        state.step(
            state.random_chance(rng, Actions()) if state.to_move == plaza.CHANCE else players[state.mover](state)
        )
    return state


def rivals_at(state):
    return state.game.expert.guesser(state.view(0), Random(1)).rivals


def choices_in(game):
    states = (state for seed in range(3) for state in some_states(played(game, seed), 60))
    return [state for state in states if state.table.phase == PLAY and rest(state.choices)]


def foresight(rival, player, game):
    """The mean chance that the rival's habits give to the player's cards, in other games."""
    play, states = game.settings.verbs.play, choices_in(game)
    chances = [
        rival.styles[0].chance(game.heuristic.appraisal(state), state.choices, play.value_in(player(state)))
        for state in states
    ]
    return sum(chances) / len(states)


@pytest.mark.heavy
def test_opposite_habits_at_one_table_are_each_learnt():
    game = plaza.load("plague", 3)
    _, high, low = rivals_at(rounds_of([plainly, HIGH, LOW], 6))
    _, unwatched, _ = rivals_at(rounds_of([plainly, HIGH, LOW], 0))
    for rival, player, opposite in ((high, HIGH, LOW), (low, LOW, HIGH)):
        assert rival.beliefs[0] > 0.9
        assert foresight(rival, player, game) > foresight(unwatched, player, game) + 0.15
        assert foresight(rival, player, game) > foresight(rival, opposite, game) + 0.15


@pytest.mark.heavy
def test_players_who_are_alike_are_learnt_sooner():
    game = plaza.load("plague")
    alike, alone = (
        sum(foresight(rivals_at(rounds_of([plainly, LOW, other, other], 2, seed))[1], LOW, game) for seed in range(4))
        for other in (LOW, sharply)
    )
    assert alike > 1.1 * alone


def test_a_good_player_is_played_by_the_policy_and_one_with_habits_by_those():
    state = rounds_of([plainly, sharply, LOW], 4)
    _, good, habitual = rivals_at(state)
    assert good.player(Random(1)) is state.game.expert
    assert habitual.player(Random(1)) is habitual.habits


@pytest.mark.parametrize("players", [2, 6])
def test_each_style_shares_all_its_chance_among_the_playable_cards(players):
    game = plaza.load("plague", players)
    styles = [style for by in (game.heuristic, game.expert) for style in styles_of(by, game)]
    for state in choices_in(game)[:25]:
        for style in styles:
            appraisal = game.heuristic.appraisal(state)
            chances = [style.chance(appraisal, state.choices, card) for card in members_of(state.choices)]
            assert min(chances) > 0
            assert sum(chances) == pytest.approx(1)


def styles_of(thinker, game):
    return thinker.guesser(rounds_of([plainly] * game.players, 0).view(0), Random(1)).rivals[1].styles


def test_rollouts_play_each_card_as_often_as_the_habits_expect():
    state = rounds_of([plainly, LOW, LOW], 1)
    style, rng, play = rivals_at(state)[1].styles[0], Random(1), state.game.settings.verbs.play
    drawn = Counter(play.value_in(style.seated(rng).choose(state, rng, Actions())) for _ in range(2000))
    chances = style.habits.chances(state.game.heuristic.appraisal(state), state.choices)
    assert [drawn[card] / 2000 for card in members_of(state.choices)] == pytest.approx(list(chances), abs=0.03)
