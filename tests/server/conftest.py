import pytest

from tests.support.server import Server
from tests.support.tables import any_game, name  # noqa: F401


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared by the tests that neither stop it nor use up a limit."""
    with Server(tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.fixture
def table(server, any_game):  # noqa: F811
    return server.table(any_game, ["human"] * 3)
