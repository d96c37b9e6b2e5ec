import json

import pytest
from librt.random import Random

from plaza.core.network import Network
from plaza.games.plato3000.bot.beliefs import HandReader
from tests.games.plato3000.scenes import dealt, play
from training import plato3000_tells

pytestmark = pytest.mark.heavy


def test_a_short_fitting_learns_that_a_seat_lays_down_what_it_can(tmp_path):
    plato3000_tells.main(["--rounds", "200", "--out", str(tmp_path / "tells.json")])
    state = play(
        dealt("farmer farmer farmer priest", "soldier1"), "explore, begin farmer farmer farmer, discard priest"
    )
    game, network = state.game, Network(json.loads((tmp_path / "tells.json").read_bytes()))
    tells = HandReader(state.view(1), Random(1), game.expert, game.heuristic, network).tells[0]
    rating = {card.id: tells.rating(row, state.hands[0]) for row, card in enumerate(game.cards)}
    assert rating["farmer"] < rating["philosopher"] - 0.3
