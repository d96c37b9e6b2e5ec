import copy
import pickle

import numpy as np
import pytest

import plaza
from plaza.core.errors import Problem
from plaza.core.extras import require


@pytest.mark.parametrize(
    ("name", "settings", "message"),
    [
        ("plage", {}, "no game called 'plage'. Did you mean 'plague'?"),
        (None, {}, "no game called None"),
        ("plague", {"players": 7}, "Plague is for 2 to 6 players, not 7"),
        ("plague", {"players": "4"}, "not '4'"),
        ("plague", {"players": True}, "not True"),
        ("plague", {"round_to_win": 1}, "Did you mean 'rounds_to_win'?"),
        ("plague", {"rounds_to_win": 0}, "rounds_to_win must be a whole number from 1"),
        ("plague", {"rounds_to_win": 1.5}, "not 1.5"),
        ("plague", {"rounds_to_win": 10**30}, "rounds_to_win must be"),
        ("plague", {"expansion": "animals+beast"}, "Did you mean 'beasts'?"),
        ("plague", {"expansion": ""}, "give 'all' or 'none'"),
        ("plague", {"expansion": None}, "must be text"),
    ],
)
def test_a_bad_setting_is_named(name, settings, message):
    with pytest.raises(plaza.OptionError) as caught:
        plaza.load(name, **settings)
    assert message in str(caught.value)


def test_a_malformed_move_gets_its_form_and_the_nearest():
    with pytest.raises(plaza.MalformedMove, match=r"The form is 'deal CARD'\. Did you mean 'deal R4'\?"):
        plaza.load("plague").new_state().play("deal r4")


def test_numpy_integers_and_seeds_of_any_size_are_taken():
    state = plaza.load("plague", players=np.int64(2), rounds_to_win=np.int8(1)).new_state()
    state.apply(np.int32(state.legal_actions()[0]))
    assert state.view(np.int64(0)).history == [(plaza.CHANCE, "deal R0")]
    seeds = [0, np.uint64(1), -1, 2**63, 2**64, -(2**200)]
    assert len({tuple(plaza.Match(state.game, seed).record.moves) for seed in seeds}) == len(seeds)
    with pytest.raises(plaza.OptionError, match="A seed is a whole number"):
        state.playout("7")


def test_an_array_is_no_number():
    game, array = plaza.load("plague"), np.array([3])
    state = game.new_state()
    for use in (game.move_of, state.apply, state.view, state.playout, lambda n: plaza.load("plague", players=n)):
        with pytest.raises(plaza.PlazaError, match="array"):
            use(array)


def test_a_game_cannot_be_changed_through_its_options_or_edition():
    game = plaza.load("plague")
    game.options["rounds_to_win"] = 9
    assert game.options == {"expansion": "all", "rounds_to_win": 3, "princess": "book", "fortress": "free"}
    with pytest.raises(TypeError):
        game.edition["cards"][0]["vp"] = 99


@pytest.mark.parametrize(
    "error",
    [
        plaza.IllegalMove("no", "follow"),
        plaza.EditionError([Problem("empty", "cards.csv", 3, "vp")]),
        plaza.RecordError("bad", 0, plaza.Record(plaza.load("plague"))),
    ],
)
def test_errors_reach_other_processes_whole(error):
    for twin in (pickle.loads(pickle.dumps(error)), copy.deepcopy(error)):
        assert (type(twin), str(twin), vars(twin)) == (type(error), str(error), vars(error))
        assert isinstance(twin, ValueError)


def test_a_missing_extra_gives_its_install_line():
    with pytest.raises(plaza.PlazaError, match=r"needs no_such_module.*pip install '\.\[lab\]'"):
        require("lab", "The lab", "json", "no_such_module")
