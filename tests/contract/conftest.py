"""The contract that every game keeps, at every player count."""

import functools

import pytest

from tests.support.play import TABLES, played, short_game


@functools.cache
def _record(name, players):
    return played(short_game(name, players), seed=players)


@pytest.fixture(params=TABLES, ids=lambda table: f"{table[0]}-{table[1]}")
def record(request):
    return _record(*request.param)


@pytest.fixture
def game(record):
    return record.game
