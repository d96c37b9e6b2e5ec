import contextlib

import pytest

from tests.support.commands import run  # noqa: F401
from tests.support.plugins import EXAMPLES, installed


@pytest.fixture(autouse=True, scope="module")
def examples(tmp_path_factory):
    with installed(tmp_path_factory.mktemp("examples"), EXAMPLES):
        yield


@pytest.fixture
def install(tmp_path_factory):
    """Installs more, as name="module:Class"."""
    with contextlib.ExitStack() as stack:
        yield lambda **points: stack.enter_context(installed(tmp_path_factory.mktemp("more"), points))
