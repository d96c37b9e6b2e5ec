"""The turn, with each of the rulebook's examples."""

import pytest

import plaza
from tests.games.plato3000.scenes import dealt, hand_of, moves_of, play, with_powers


def society(state, seat):
    return state.view(None).as_dict()["societies"][seat]


def refused(state, move):
    with pytest.raises(plaza.IllegalMove) as caught:
        state.play(move)
    return caught.value


def test_one_player_tosses_an_engine_and_the_next_picks_it_up():
    state = play(dealt("priest"), "research, draw engine2, draw farmer, toss engine2")
    assert "farmer" in hand_of(state, 0)
    assert state.view(1).as_dict()["discards"] == {"research": ["engine2"], "scrap": []}
    play(state, "discard priest, take research 1")
    assert "engine2" in hand_of(state, 1)
    assert "research" not in state.legal_moves()


def test_one_job_and_one_theory_a_turn_and_new_farmers_help_physics():
    state = dealt("farmer farmer farmer philosopher philosopher philosopher physics metaphysics")
    play(state, "explore, begin farmer farmer farmer")
    assert refused(state, "begin philosopher philosopher philosopher").rule == "begin"
    play(state, "theory physics, draw priest, draw mechanic, keep")
    assert {"priest", "mechanic"} <= set(hand_of(state, 0))
    assert refused(state, "theory metaphysics").rule == "theory"


def test_extending_mixes_with_other_plays_and_one_merchant_scores_without_its_power():
    state = dealt(
        "fisherman fisherman fisherman fisherman priest priest priest priest priest metaphysics",
        "merchant2 merchant2 merchant3",
    )
    play(state, "research, draw merchant2, draw engine2, toss engine2, begin fisherman fisherman fisherman")
    play(state, "discard merchant2, explore, begin merchant2 merchant2 merchant3")
    state.play(moves_of(state, "discard")[0])
    play(state, "research, look 2, draw merchant2, draw engine3, toss engine3, extend fisherman")
    play(state, "begin priest priest priest, extend priest, theory metaphysics, take scrap 1")
    play(state, "extend priest, extend merchant2")
    assert society(state, 0)["powers"] == ["fisherman", "priest"]
    assert society(state, 0)["points"] == 4 * 1 + 5 * 2 + 1 + 2


@pytest.mark.parametrize(("cards", "powers"), [("farmer farmer engine2", ["farmer"]), ("farmer engine2 engine3", [])])
def test_engines_begin_a_job_but_do_not_count_for_its_power(cards, powers):
    state = play(dealt(cards), f"explore, begin {cards}")
    assert (society(state, 0)["powers"], society(state, 0)["jobs"]) == (powers, 1)


def test_priests_begin_with_two_cards_but_not_for_themselves():
    assert refused(play(dealt("priest priest"), "explore"), "begin priest priest").rule == "priest"
    state = play(with_powers("priest", hand="farmer engine2 engine3"), "explore")
    assert {"begin farmer engine2", "begin farmer engine2 engine3"} <= set(state.legal_moves())


def endings(state, viewed):
    """Every (kept, shed) on which a research of these cards can finish."""
    found, held = set(), len(hand_of(state, 0))

    def search(state, shed):
        if state.view(0).as_dict()["phase"] != "sift":
            found.add((len(hand_of(state, 0)) - held + shed, shed))
            return
        for verb in ("toss", "shed", "keep"):
            for move in moves_of(state, verb)[:1]:
                search(play(state.copy(), move), shed + (verb == "shed"))

    state.play("research")
    if moves_of(state, "look"):
        state.play("look 3")
    search(play(state, ", ".join(f"draw {card}" for card in viewed)), 0)
    offered = state.game.words.controls(state.view(0), ["You", "Ben"])["research"]["endings"]
    assert {(way["kept"], way["shed"]) for way in offered} == found
    return found


@pytest.mark.parametrize(
    ("jobs", "rule", "allowed"),
    [
        ("", "printed", {(1, 0)}),
        ("farmer", "printed", {(1, 0), (2, 0)}),
        ("fisherman", "printed", {(1, 0)}),
        ("merchant2", "printed", {(1, 0), (2, 1)}),
        ("farmer fisherman", "printed", {(1, 0), (2, 0)}),
        ("merchant2 fisherman", "printed", {(1, 0), (2, 1)}),
        ("farmer merchant2", "printed", {(1, 0), (2, 1)}),
        ("farmer merchant2", "combined", {(1, 0), (2, 0), (2, 1)}),
        ("farmer merchant2 fisherman", "printed", {(1, 0), (2, 0), (2, 1), (3, 1)}),
    ],
)
@pytest.mark.parametrize("fishermen", ["book", "free"])
def test_each_mix_of_research_powers(jobs, rule, allowed, fishermen):
    viewed = ["soldier1", "utopia", "engine4"][: 3 if "fisherman" in jobs else 2]
    assert endings(with_powers(*jobs.split(), merchant_farmer=rule, fishermen=fishermen), viewed) == allowed


def test_historians_pick_one_card_and_with_metaphysics_take_all_above_it_or_none():
    state = play(with_powers("historian1", hand="metaphysics"), "pass, pass")
    scrap = state.view(0).as_dict()["discards"]["scrap"]
    assert refused(state, "take scrap 3").rule == "historian"
    play(state, "pick research 2, theory metaphysics")
    for move, left in (("pick scrap 3", scrap[:1] + scrap[2:]), ("take scrap 3", scrap[:1])):
        assert play(state.copy(), move).view(0).as_dict()["discards"]["scrap"] == left


def test_each_players_first_soldier_eliminates_once():
    state = dealt("soldier1 soldier2 soldier2 soldier3 farmer", "soldier1 soldier2")
    play(state, "explore, begin soldier1 soldier2 soldier2, spare, extend soldier3")
    assert not moves_of(state, "eliminate")
    play(state, "discard farmer, explore, extend soldier1, eliminate 0 soldier3, extend soldier2")
    assert not moves_of(state, "eliminate")
    assert state.view(0).as_dict()["under_deck"] == ["soldier3"]


def test_a_trade_takes_the_theorys_place_and_the_same_cards_may_come_back():
    state = play(dealt("physics farmer priest", players=4), "explore, trade, give farmer, give priest")
    assert state.to_move == 1
    play(state, "give priest, give farmer")
    assert state.to_move == 0
    assert [refused(state, move).rule for move in ("theory physics", "trade")] == ["trade", "trade"]


def test_the_last_card_can_only_be_discarded():
    state = play(with_powers("farmer", "priest", "mechanic", hand="farmer farmer physics"), "research")
    play(state, "draw farmer, draw engine2, toss engine2, extend farmer, extend farmer, extend farmer")
    assert state.legal_moves() == ["discard physics"]
    assert refused(state, "theory physics").rule == "decay"
    assert state.game.words.is_forced(state.view(1))
