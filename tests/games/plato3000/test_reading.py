"""`hard`'s guesses at the others' hands."""

import pytest
from librt.random import Random

import plaza
from plaza.core.bits import members_of
from plaza.games.plato3000.bot.habits import alike, watch
from plaza.games.plato3000.bot.tells import TELL_ROWS
from tests.games.plato3000.scenes import dealt, play
from tests.support.play import played, short_game, some_states, states_of


def test_a_seat_is_remembered_for_what_it_let_go_passed_over_and_took():
    state = dealt("farmer priest soldier1 merchant2", "mechanic mechanic mechanic fisherman")

    def named(cards):
        return {state.game.cards[card].id for card in members_of(cards)}

    play(state, "research, draw physics, draw historian1, toss historian1, discard merchant2")
    play(state, "take scrap 1, begin mechanic mechanic mechanic, discard fisherman")
    first, second = watch(state.view(None))
    assert named(first.last.tossed) == {"historian1", "historian2"}
    assert (first.last.began, first.last.layable, first.let_go) == (False, 0, 0)
    assert named(second.taken) == {"merchant2", "merchant3"}
    assert (second.last.began, second.last.researched, named(second.last.layable)) == (True, False, {"mechanic"})

    play(state, "research, draw physics, draw utopia, toss utopia, discard priest")
    first, _ = watch(state.view(None))
    assert named(first.last.passed) == {"historian1", "historian2", "fisherman"}
    assert named(first.let_go) == {"historian1", "historian2", "merchant2", "merchant3"}


def test_a_new_round_is_read_afresh():
    game = plaza.load("plato3000", round_limit=2)
    state = next(state for state in states_of(played(game, 1)) if state.round_number() and state.to_move in (0, 1))
    assert [(habits.turns, habits.let_go, habits.taken) for habits in watch(state.view(0))] == [(0, 0, 0)] * 2


def test_the_tells_fill_the_rows_of_their_network():
    state = play(dealt("farmer priest", "mechanic"), "explore, discard farmer")
    tells = state.game.expert.guesser(state.view(1), Random(1)).tells[0]
    tells.rating([card.id for card in state.game.cards].index("priest"), state.hands[0])
    assert tells.cues.levels == TELL_ROWS == state.game.expert.tells_network.levels


@pytest.mark.parametrize("players", [2, 3, 4])
def test_guesses_agree_with_the_view(players):
    for state in some_states(played(short_game("plato3000", players), players), 12):
        for view in map(state.view, range(players)):
            guesser = state.game.expert.guesser(view, Random(1))
            assert all(guesser.guess().view(view.seat).as_dict() == view.as_dict() for _ in range(4))


@pytest.mark.heavy
def test_guesses_leave_a_rival_about_as_few_cards_to_lay_as_it_really_holds():
    def layable(state, seat):
        return state.hands[seat].count(state.table.extendable())

    true = read = blind = 0
    for seed in range(8):
        for state in states_of(played(short_game("plato3000"), seed, slips=0)):
            if state.to_move in (0, 1) and "research" in state.legal_moves():
                view, rival = state.view(state.to_move), 1 - state.to_move
                true += layable(state, rival)
                read += layable(state.game.expert.guesser(view, Random(seed)).guess(), rival)
                blind += layable(view.sample(seed), rival)
    assert abs(read - true) < (blind - true) / 2


@pytest.mark.heavy
def test_guesses_give_a_rival_about_as_few_of_the_jobs_that_it_let_go_as_it_really_holds():
    true = read = blind = 0
    for seed in range(150):
        for state in states_of(played(short_game("plato3000"), seed, slips=0)):
            if state.to_move in (0, 1) and "research" in state.legal_moves():
                view, rival = state.view(state.to_move), 1 - state.to_move
                habits, deck = watch(view)[rival], state.game.settings.deck
                let_go = habits.let_go | habits.last.tossed | alike(deck, habits.last.discard)
                jobs = let_go & deck.jobs & ~state.table.extendable()
                true += state.hands[rival].count(jobs)
                read += state.game.expert.guesser(view, Random(seed)).guess().hands[rival].count(jobs)
                blind += view.sample(seed).hands[rival].count(jobs)
    assert abs(read - true) < (blind - true) / 2
