"""A view made again from what its seat saw, in every game."""

import json

import pytest

import plaza
from plaza.tables.companion import following
from tests.games.plague.dealing import dealt, play
from tests.games.plato3000 import scenes
from tests.support.play import TABLES, house_rules, played, some_states, viewers

TWO_ROUNDS = {"plague": {"rounds_to_win": 2}, "plato3000": {"round_limit": 3}, "plethora": {"turn_limit": 20}}


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_any_view_comes_back_from_what_it_saw(name, players):
    for seed, options in enumerate(({}, house_rules(name))):
        game = plaza.load(name, players, **TWO_ROUNDS[name], **options)
        record = played(game, seed, slips=0.3)
        for state in [*some_states(record, 7), record.replay()]:
            for view in map(state.view, viewers(game)):
                assert game.view_from(view.seat, json.loads(json.dumps(view.seen))) == view


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_the_page_is_offered_all_that_really_happened_and_ends_with_the_same_scores(name, players):
    """The list is made as a person makes it: by the choice that tells the truth, with nothing told early."""
    game = plaza.load(name, players, **TWO_ROUNDS[name])
    record, seat, names = played(game, 5, slips=0.3), players - 1, list("ABCDEF")
    follower = game.follower_class()(game, seat)

    def enter(sight):
        assert sight in [choice.value for choice in follower.question(names).choices]
        follower.see(sight)

    state = game.new_state()
    for move in record.moves:
        before = state.copy()
        state.play(move)
        if (unseen := follower.unseen_move()) and follower.shows_a_back():
            enter({"move": unseen, "back": state.view(seat).seen[-1]["back"]})
        elif unseen:
            follower.see({"move": unseen})
        elif before.to_move == seat:
            follower.see({"move": move})
        else:
            enter({"move": move})
        if follower.waiting is not None and name == "plethora":
            enter({"front": game.box.commissions[before.top].id})
        elif follower.waiting is not None:
            for other, hand in enumerate(state.view(seat).as_dict()["last_round"]["hands"]):
                for card in hand if other != seat else ():
                    enter({"shown": card})
        if state.to_move is not None:
            assert follower.view() == state.view(seat)
    assert follower.view().as_dict() == state.view(seat).as_dict()


def refusal(view, *moves):
    with pytest.raises(plaza.RecordError) as caught:
        view.game.view_from(view.seat, [*view.seen, *({"move": move} for move in moves)])
    return str(caught.value)


def test_a_card_that_cannot_have_been_played_is_refused_with_the_reason():
    view = play(dealt("R4 R5 G1", "B2 B3 G2"), "R4").view(0)
    assert "The red 5 is in your hand" in refusal(view, "play R5")
    assert "The red 4 has been played" in refusal(view, "play R4")
    assert "the Cleric must wait" in refusal(view, "play cleric")
    assert "They cannot hold the red 6" in refusal(view, "play G2", "play R5", "play R6")
    assert "must name it" in refusal(view, "play ?")


def test_a_void_that_the_unseen_cards_do_not_allow_is_refused():
    cards = [dict(card) for card in plaza.load("plague").edition["cards"]]
    few = [card for card in cards if card["id"] in ("R1", "R2", "R3", "R4", "G1")]
    view = play(dealt("R1 R2", "R3 G1", edition={"cards": few}), "R1").view(0)
    assert "they must be able to follow" in refusal(view, "play G1")


def test_a_copy_too_many_is_refused():
    view = scenes.play(scenes.dealt("utopia", decks=1), "pass").view(0)
    assert "Every Utopia is already accounted for" in refusal(view, "research", "draw ?", "draw ?", "toss utopia")


@pytest.mark.parametrize(
    "seen", [[3], [{}], [{"start": {"round": 0, "scores": [0, 0]}}], [{"start": 1}], [{"move": "x"}]]
)
@pytest.mark.parametrize("name", plaza.game_names())
def test_a_list_that_is_not_one_names_its_entry(name, seen):
    with pytest.raises(plaza.RecordError, match="Entry 1"):
        plaza.load(name, 2).view_from(0, seen)


@pytest.mark.parametrize(
    ("name", "scores", "tally", "starter"),
    [("plague", [1, 0, 1], "rounds", 2), ("plato3000", [30, -4, 12], "total", 1)],
)
def test_a_card_game_is_taken_up_at_any_round_and_gets_a_hint(name, scores, tally, starter, monkeypatch):
    game, names = plaza.load(name, 3), ["Ann", "Ben", "Cy"]
    monkeypatch.setitem(game.iterations, "hard", 40)
    seen = [{"start": {"round": 3, "scores": scores}}]
    while (
        not (scene := (position := following.position(game, names, starter, seen))["scene"])
        or len(scene["legal_moves"]) < 2
    ):
        seen.append(
            position["question"]["choices"][0]["value"] if position["question"] else {"move": scene["legal_moves"][0]}
        )
    assert (scene["view"]["round"], scene["to_move"]) == (3, starter)
    assert [each[tally] for each in scene["view"]["tallies"]] == scores
    assert following.hint(game, names, starter, seen)["moves"][0]["move"] in scene["legal_moves"]
