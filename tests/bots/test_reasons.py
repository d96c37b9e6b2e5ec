import json

import pytest

import plaza
from plaza.bots.reasons import Finding, Trial, in_words
from plaza.core.coach import Measure
from plaza.games import game_class
from plaza.tables.learning import advice
from tests.games.plague.dealing import dealt, play
from tests.games.plato3000 import scenes
from tests.games.plethora.scenes import Scene
from tests.support.play import played, short_game
from tests.support.twins import twin_pairs
from training import puzzles

games = pytest.mark.parametrize("name", plaza.game_names())


def why(state, better, other):
    view, game = state.view(state.to_move), state.game
    plans = ([game.action_of(move) for move in moves.split(", ")] for moves in (better, other))
    return in_words(Trial(game.words.coach, view, 20).findings(*plans), "if you do not")


def test_a_fact_on_the_table_is_stated_exactly_and_only_for_the_move_that_it_favours():
    state = play(dealt("R4 G1", "R5 R13"), "R4")
    assert why(state, "play R5", "play R13").startswith("This trick brings you 9 VP, against 1 if you do not.")
    assert "This trick" not in why(state, "play R13", "play R5")


def test_plato_3000s_coach_counts_what_is_laid():
    state = scenes.play(scenes.dealt("priest priest priest"), "explore")
    assert "this turn, against 0 if you do not" in why(state, "begin priest priest priest", "discard priest")


def test_plethoras_coach_counts_what_is_bought():
    state = Scene("stride figure step", at="lake").commission("library1").state
    assert why(state, "move harbour stride, buy figure", "end").startswith("You buy ")


def test_figures_are_put_as_people_say_them():
    often = Finding(Measure("", "you win {a}, against {b} {other}", len), 0.84, 0.12, 0, False)
    amount = Finding(Measure("", "you lose {gap} fewer than {other}", len, "card|cards", -1), 2.0, 3.02, 0, False)
    said = "You win 8 times in 10, against 1 in 10 if you pass. You lose about 1 card fewer than otherwise."
    assert in_words([often, amount], "if you pass") == said


@games
def test_twins_get_the_same_hint_and_reason(name, monkeypatch):
    game, reasons = short_game(name, 3), []
    monkeypatch.setitem(game.iterations, "hard", 60)
    monkeypatch.setattr(type(game.words.coach), "samples", 16)
    for seat, *twins in twin_pairs(played(game, seed=5), 12):
        views = [record.replay().view(seat) for record in twins]
        if len(views[0].legal) > 1:
            one, other = (advice.hint(view, []) for view in views)
            assert one == other
            reasons.append(one["reason"])
    assert any(reasons)


@games
def test_every_puzzle_opens_at_a_choice_that_has_its_answer(name):
    book = json.loads((game_class(name).web_folders()[0] / "puzzles.json").read_text())
    assert len({puzzle["id"] for puzzle in book}) == len(book) >= 100
    for puzzle in book:
        game = plaza.load(name, puzzle["players"], **puzzle["options"])
        legal = plaza.Record(game, puzzle["moves"].split(",")).replay().legal_moves()
        firsts = {puzzle[key].split(",")[0] for key in ("better", "tempting")}
        assert len(firsts & set(legal)) == 2


@pytest.mark.heavy
def test_the_script_finds_a_shipped_puzzle_again():
    book = json.loads((game_class("plague").web_folders()[0] / "puzzles.json").read_text())
    assert next(puzzles.puzzles_of("plague", 100, seed=1)) in book
