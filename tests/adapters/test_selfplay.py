import json

import numpy as np
import pytest

import plaza
from plaza.adapters import selfplay
from tests.support.play import short_game


def test_a_data_set_has_each_choice_with_its_values_and_result(name, tmp_path, monkeypatch):
    monkeypatch.setattr(selfplay, "GAMES_A_FILE", 2)
    game = short_game(name, 2)
    one, other = (selfplay.export(game, tmp_path / each, 3, "medium@2", seed=1) for each in "ab")
    data, again = (dict(np.load(paths[0])) for paths in (one, other))
    np.testing.assert_equal(data, again)
    assert set(data["game"]) == {0, 1} and set(np.load(one[1])["game"]) == {2}
    legal = data["action_mask"] == 1
    assert (legal.sum(axis=1) > 1).all() and legal[np.arange(len(legal)), data["action"]].all()
    assert (np.isnan(data["values"]) == ~legal).all() and 0 <= np.nanmin(data["values"]) < np.nanmax(
        data["values"]
    ) <= 1
    about = json.loads((tmp_path / "a" / "about.json").read_bytes())
    assert (data["observation"][:, about["fields"]["seat"]["start"] + 1] == data["seat"]).all()
    assert (
        sum({seat: pay for n, seat, pay in zip(data["game"], data["seat"], data["payoff"], strict=True) if n}.values())
        == 1
    )


def test_it_replaces_nothing_and_needs_a_search(tmp_path):
    (tmp_path / "mine.npz").touch()
    for bot, words in (("medium", "has files in it"), ("easy", "gives no values")):
        with pytest.raises(plaza.OptionError, match=words):
            selfplay.export(plaza.load("plague"), tmp_path, 1, bot)
