"""Refusals, gestures and the log."""

import re

import pytest

import plaza
from plaza.core.words import names_for
from tests.games.plato3000.scenes import dealt, play, with_powers
from tests.support.play import played, states_of


def controls(state):
    view = state.view(state.to_move)
    return state.game.words.controls(view, names_for(view))


@pytest.mark.heavy
def test_every_illegal_move_has_a_reason_of_its_own_and_a_place_in_the_rules():
    places = set(re.findall(r'id="(\w+)"', (dealt().game.folder() / "web/rules.html").read_text()))
    seen, rules = set(), set()
    for players in (2, 4):
        game = plaza.load("plato3000", players, round_limit=3)
        for state in states_of(played(game, seed=players, slips=0.1)):
            if state.to_move in (None, plaza.CHANCE):
                continue
            view = state.view(state.to_move)
            situation = (players, view.table.phase, *{move.split()[0]: 0 for move in view.legal_moves()})
            if situation in seen:
                continue
            seen.add(situation)
            for action in set(range(game.action_count)) - set(view.legal):
                error, move = game.words.why_illegal(view, action), game.notation.deeds[action]
                rules.add(error.rule)
                assert not re.search(r"legal|allowed|[a-z]\d|None", str(error))
                if move.rows and not re.search("partners|no seat", str(error)):
                    cards = [game.cards[row] for row in move.rows]
                    assert any(card.title in str(error) or card.plural in str(error) for card in cards), error
    assert rules <= places
    assert len(rules) >= 14


@pytest.mark.parametrize(
    ("move", "kind", "words"),
    [
        ("begin farmer priest engine2", plaza.IllegalMove, "Farmer and Priest are different Jobs"),
        ("begin engine2 engine2 engine3", plaza.IllegalMove, "without one of its cards"),
        ("begin farmer farmer physics", plaza.IllegalMove, "Physics is a Theory"),
        ("begin engine2 farmer farmer", plaza.MalformedMove, "write 'begin farmer farmer engine2'"),
        ("begin farmer farmer farmer", plaza.IllegalMove, "only 2 Farmers, not 3"),
        ("extend farmer", plaza.IllegalMove, "No Society has Farmers"),
        ("theory utopia", plaza.IllegalMove, "needs 4 distinct Jobs in your Society, and you have 0"),
        ("take research 1", plaza.IllegalMove, "Only MetaPhysics"),
    ],
)
def test_some_reasons(move, kind, words):
    with pytest.raises(kind, match=words):
        play(dealt("farmer farmer priest engine2 physics utopia"), "explore").play(move)


def test_one_gesture_begins_a_job_and_extends_it_but_stops_for_a_soldier():
    state = play(dealt("farmer farmer farmer farmer soldier1 soldier2 soldier2 soldier3"), "explore")
    plays = {" ".join(offer["cards"]): offer for offer in controls(state)["plays"]}
    assert plays["farmer farmer farmer farmer"]["moves"] == ["begin farmer farmer farmer", "extend farmer"]
    assert plays["farmer farmer farmer farmer"]["gain"] == 2 * 4 * 3
    assert "soldier1 soldier2 soldier2" in plays
    assert "soldier1 soldier2 soldier2 soldier3" not in plays


@pytest.mark.parametrize(("rule", "warned"), [("printed", True), ("combined", False)])
def test_merchants_that_weaken_farmers_come_with_a_warning(rule, warned):
    state = with_powers("farmer", hand="merchant2 merchant2 merchant2", merchant_farmer=rule)
    offer = next(offer for offer in controls(play(state, "explore"))["plays"] if offer["cards"] == ["merchant2"] * 3)
    assert bool(offer["warning"]) == warned


def test_eliminating_your_own_power_comes_with_a_warning():
    state = play(
        dealt("farmer farmer engine2 soldier1 soldier2 soldier3 priest"), "explore, begin farmer farmer engine2"
    )
    play(state, "discard priest, pass, explore, begin soldier1 soldier2 soldier3")
    warnings = {target["card"]: target["warning"] for target in controls(state)["targets"] if target["warning"]}
    assert warnings == {"farmer": "You would lose the Farmer power."}


def test_a_move_is_shown_to_those_who_did_not_know_the_card():
    state = play(dealt("engine4", "farmer", players=4), "explore, discard engine4, take scrap 1")

    def shown(move):
        return list(state.game.words.shown_to(state.view(state.to_move), state.game.action_of(move)))

    assert (shown("discard farmer"), shown("discard engine4"), shown("trade")) == ([0, 2, 3], [], [])
    state.play("trade")
    assert (shown("give farmer"), shown("give engine4")) == ([0], [])


def test_the_log_names_a_kept_card_only_to_its_owner():
    before = play(dealt(), "research, draw engine2, draw farmer")
    after = play(before.copy(), "toss engine2")
    told = [after.game.words.narrate(before.view(s), after.view(s), names_for(after.view(s)))["text"] for s in (0, 1)]
    assert told == ["You tossed an Engine (−2), and kept a Farmer.", "Seat 0 tossed an Engine (−2), and kept 1 card."]
