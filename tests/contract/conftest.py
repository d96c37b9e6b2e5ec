"""The contract that every game keeps, at every player count, and with every house rule on."""

import functools

import pytest

import plaza
from tests.support.play import TABLES, house_rules, played, short_game


@functools.cache
def _record(name, players, by_the_house=False):
    return played(short_game(name, players, **(house_rules(name) if by_the_house else {})), seed=players)


HOUSES = [(name, 4, "house") for name in plaza.game_names() if house_rules(name)]


@pytest.fixture(params=TABLES + HOUSES, ids=lambda table: "-".join(map(str, table)))
def record(request):
    return _record(*request.param)


@pytest.fixture
def game(record):
    return record.game
