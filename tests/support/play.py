"""Seeded games for tests of any game."""

import random

import plaza
from plaza.games import game_class

TABLES = [(name, players) for name in plaza.game_names() for players in game_class(name).player_counts]


def short_game(name, players=None, **options):
    return plaza.load(name, players=players, **{**game_class(name).short_options, **options})


def house_rules(name):
    """Each of the game's switches, turned from its default."""
    switches = [option for option in game_class(name).offered_options if option.house_rule]
    return {option.name: next(choice for choice in option.choices if choice != option.default) for option in switches}


def played(game, seed, slips=0.3):
    """A whole game's record: `easy` reaches the late rules, and its random slips reach the odd ones."""
    match, rng, easy = plaza.Match(game, seed=seed), random.Random(seed), plaza.bot("easy", seed=seed)
    while (seat := match.state.to_move) is not None:
        view = match.state.view(seat)
        match.play(rng.choice(view.legal_moves()) if rng.random() < slips else easy.choose(view))
    return match.record


def states_of(record):
    """Every state from the first to the last. It is one object, moved on in place."""
    state = record.game.new_state()
    yield state
    for move in record.moves:
        state.play(move)
        yield state


def first_where(name, wanted):
    """A record of a game for two that stops at the first decision that is wanted."""
    record = played(plaza.load(name, players=2), 1, slips=0)
    states = enumerate(states_of(record))
    count = next(count for count, state in states if state.to_move in (0, 1) and wanted(state))
    return plaza.Record(record.game, record.moves[:count])


def some_states(record, count, seed=0):
    """Copies of about `count` states, mostly at decisions, with the first and the last."""
    movers = [state.to_move for state in states_of(record)]
    rng = random.Random(seed)
    decisions = [index for index, mover in enumerate(movers) if mover not in (None, plaza.CHANCE)]
    chosen = {
        0,
        len(movers) - 1,
        *rng.sample(range(len(movers)), 2),
        *rng.sample(decisions, min(count, len(decisions))),
    }
    return [state.copy() for index, state in enumerate(states_of(record)) if index in chosen]


def viewers(game):
    return [*range(game.players), None]
