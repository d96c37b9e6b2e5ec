import pytest

import plaza
from tests.support.play import TABLES, short_game


@pytest.fixture(params=TABLES, ids=lambda table: f"{table[0]}-{table[1]}")
def game(request):
    """Every game, at every player count."""
    return short_game(*request.param)


@pytest.fixture(params=plaza.game_names())
def name(request):
    return request.param
