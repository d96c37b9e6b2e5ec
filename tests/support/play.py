"""Seeded games for tests of any game."""

import plaza
from plaza.contract.trials import played, some_states, states_of, viewers  # noqa: F401
from plaza.games import game_class

TABLES = [(name, players) for name in plaza.game_names() for players in game_class(name).player_counts]


def short_game(name, players=None, **options):
    return plaza.load(name, players=players, **{**game_class(name).short_options, **options})


def house_rules(name):
    """Each of the game's switches, turned from its default."""
    switches = [option for option in game_class(name).offered_options if option.house_rule]
    return {option.name: next(choice for choice in option.choices if choice != option.default) for option in switches}


def first_where(name, wanted):
    """A record of a game for two that stops at the first decision that is wanted."""
    record = played(plaza.load(name, players=2), 1, slips=0)
    states = enumerate(states_of(record))
    count = next(count for count, state in states if state.to_move in (0, 1) and wanted(state))
    return plaza.Record(record.game, record.moves[:count])
