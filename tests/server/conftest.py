import pytest

import plaza
from plaza.games import game_class
from tests.support.server import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared by the tests that neither stop it nor use up a limit."""
    with Server(tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.fixture(params=plaza.game_names())
def name(request):
    return request.param


@pytest.fixture
def any_game():
    """For what does not depend on the game: one that seats two, three or four."""
    return next(name for name in plaza.game_names() if {2, 3, 4} <= set(game_class(name).player_counts))


@pytest.fixture
def table(server, any_game):
    return server.table(any_game, ["human"] * 3)
