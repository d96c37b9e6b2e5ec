"""The networks that ship, with no search, at tables that they were not trained at."""

import pytest
from librt.random import Random

import plaza
from plaza.games import game_class
from tests.games.plato3000.scenes import edition_with
from tests.support.play import TABLES
from training.common import numbers_in, played_out
from training.courses import COURSES

ONE_ROUND = {"plague": {"rounds_to_win": 1}, "plato3000": {"round_limit": 1}, "plethora": {}}
DEALS = {"plague": 6000, "plato3000": 600, "plethora": 60}


def rewritten(name, **changes):
    """An edition in which each row of the named tables gets the cells that its function returns."""
    edition = plaza.load(name).edition
    return {"edition": {table: [{**row, **cells(row)} for row in edition[table]] for table, cells in changes.items()}}


def plague_vp(vp_of):
    return rewritten("plague", cards=lambda card: {} if card["vp"] is None else {"vp": vp_of(card)})


def plato_points(points_of):
    return rewritten("plato3000", cards=lambda card: {} if card["points"] is None else {"points": points_of(card)})


CHANGED = {
    "plague": {
        "base game": {"expansion": "none"},
        "scaled": plague_vp(lambda card: card["vp"] * 5),
        "jumbled": plague_vp(lambda card: card["vp"] if card["vp"] <= 0 else card["cv"] * 5 % 11),
        "reversed": plague_vp(lambda card: card["vp"] if card["suit"] in ("plague", "cleric") else card["cv"]),
    },
    "plato3000": {
        "two decks": {"decks": 2},
        "scaled": plato_points(lambda card: card["points"] * 5),
        "reversed": plato_points(lambda card: 4 - card["points"] if card["kind"] == "job" else card["points"]),
        "short hands": {"edition": edition_with(hand_size_2=7)},
    },
    "plethora": {
        "scaled": rewritten("plethora", nobility=lambda card: {"value": card["value"] * 3}),
        "jumbled": rewritten(
            "plethora",
            commissions=lambda card: {"gold": 1 + card["gold"] * 3 % 5, "silver": (card["silver"] + 2) % 5},
            nobility=lambda card: {"value": 2 + card["value"] * 5 % 9},
        ),
    },
}


def tables():
    for name, players in TABLES:
        yield pytest.param(name, {"players": players}, id=f"{name} for {players}")
    for name, changes in CHANGED.items():
        for label, settings in changes.items():
            yield pytest.param(name, settings, id=f"{name} {label}")
        for option in game_class(name).offered_options:
            for choice in set(option.choices) - {option.default} if option.house_rule else ():
                players = 4 if option.name == "partners" else None
                yield pytest.param(name, {"players": players, option.name: choice}, id=f"{name} {option.name} {choice}")


@pytest.mark.heavy
@pytest.mark.parametrize(("name", "settings"), list(tables()))
def test_an_expert_wins_over_its_share_among_the_rules_of_thumb(name, settings):
    game, won = plaza.load(name, **ONE_ROUND[name], **settings), 0.0
    for deal in range(DEALS[name]):
        team = game.teams[deal % len(game.teams)]
        seats = [game.expert if seat in team else game.heuristic for seat in range(game.players)]
        end = played_out(game.new_state(), seats, Random(deal))
        won += (team[0] in end.winners) * len(team) / len(end.winners)
    assert won / DEALS[name] > 1.04 / len(game.teams)


@pytest.mark.parametrize("name", COURSES)
def test_the_networks_have_a_row_for_each_level_of_their_cues(name):
    for network, shape in COURSES[name].shapes.items():
        assert len(numbers_in(game_class(name).fitted_file(network))["rows"]) == shape.levels
