import pickle

import pytest

import plaza
from plaza.bots import BUILT_IN
from plaza.bots.visitors import BotError, checked_choice
from tests.games.plague.dealing import dealt, play
from tests.support.play import played, short_game, some_states

SEARCHES = ("medium", "hard", "ismcts")


class Plain:
    def __init__(self, pick=0):
        self.pick = pick

    def choose(self, view):
        return view.legal_moves()[self.pick]


class Seeded:
    def __init__(self, seed):
        self.seed = seed

    def choose(self, view):
        return "resign"


@pytest.fixture
def view():
    return plaza.Match(plaza.load("plague", rounds_to_win=1), seed=3).state.view(0)


def small(level, seed):
    return plaza.bot(level, seed=seed, **({"iterations": 60} if level in SEARCHES else {}))


@pytest.mark.parametrize("level", BUILT_IN)
def test_a_choice_depends_on_the_seed_and_the_view_alone(level, view):
    used = small(level, 4)
    used.choose(plaza.Match(view.game, seed=9).state.view(0))
    choice = small(level, 4).choose(view)
    assert used.choose(view) == choice == pickle.loads(pickle.dumps(used)).choose(pickle.loads(pickle.dumps(view)))


def test_the_random_bot_reaches_every_move(view):
    assert {plaza.bot("random", seed).choose(view) for seed in range(200)} == set(view.legal_moves())


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "ismcts"])
def test_a_thinking_bot_takes_the_win(level):
    state = play(dealt("R10 G1", "R2 G13", "R6 G3", rounds_to_win=1), "R10 R2 R6")
    assert small(level, 1).choose(state.view(0)) in ("top R2", "top R6")
    state = play(dealt("R13 R12", "B1 G2", rounds_to_win=1), "R13")
    assert small(level, 1).choose(state.view(1)) == "play B1"


@pytest.mark.parametrize("level", SEARCHES)
@pytest.mark.parametrize("name", plaza.game_names())
def test_a_search_values_every_legal_move_as_a_chance_the_highest_first(name, level):
    for state in some_states(played(short_game(name), 1), 3):
        if state.to_move not in (None, plaza.CHANCE):
            values = small(level, 1).values(view := state.view(state.to_move))
            assert sorted(values) == sorted(view.legal_moves())
            assert list(values.values()) == sorted(values.values(), reverse=True)
            assert all(0 <= value <= 1 for value in values.values())
            assert small(level, 1).values(view.sample(2).view(view.seat)) == values


@pytest.mark.parametrize("level", SEARCHES)
def test_a_move_that_wins_is_valued_above_one_that_cannot(level):
    state = play(dealt("R13 R12", "B1 G2", rounds_to_win=1), "R13")
    values = small(level, 1).values(state.view(1))
    assert values["play B1"] > values["play G2"] + 0.2


@pytest.mark.parametrize(
    ("name", "settings", "message"),
    [
        ("hrad", {}, "Did you mean 'hard'"),
        ("easy", {"iterations": 5}, "no setting of the easy bot called 'iterations'"),
        ("hard", {"iteration": 5}, "Did you mean 'iterations'"),
        ("hard", {"iterations": 0}, "iterations must be a whole number"),
        ("no_such_module:Bot", {}, "cannot be imported"),
        ("json:Absent", {}, "has no class called 'Absent'"),
        ("json:JSONDecoder", {}, "has no choose"),
        ("tests.bots.test_bots:Plain", {"depth": 3}, "cannot be made"),
    ],
)
def test_a_bad_bot_or_setting_is_named(name, settings, message):
    with pytest.raises(plaza.OptionError, match=message):
        plaza.bot(name, **settings)


def test_a_bot_needs_the_movers_view(view):
    state = view.sample(1)
    with pytest.raises(plaza.PlazaError, match="not to move"):
        plaza.bot("easy").choose(state.view(1))
    with pytest.raises(plaza.PlazaError, match="chooses from a view"):
        plaza.bot("easy").choose(state)


def test_a_users_bot_gets_its_settings_and_a_seed_if_it_takes_one(view):
    assert plaza.bot("tests.bots.test_bots:Plain", seed=1, pick=-1).choose(view) == view.legal_moves()[-1]
    assert plaza.bot("tests.bots.test_bots:Seeded", seed=7).seed == 7


def test_a_users_bot_that_goes_wrong_is_named(view):
    with pytest.raises(BotError, match="The bot mine:Bot in seat 0 raised IndexError"):
        checked_choice("mine:Bot", Plain(pick=99), view)
    with pytest.raises(BotError, match="The bot mine:Bot in seat 0 chose 'resign', which is not legal"):
        checked_choice("mine:Bot", Seeded(1), view)
