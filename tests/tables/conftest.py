import pytest

from plaza.tables import thinking
from tests.support.local import Local
from tests.support.tables import any_game, name  # noqa: F401


@pytest.fixture
def host(monkeypatch):
    monkeypatch.setattr(thinking, "COMPILED", False)  # short searches
    with Local() as host:
        yield host


@pytest.fixture
def table(host, any_game):  # noqa: F811
    return host.table(any_game, ["human"] * 3)
