"""Clauses on the true state: its moves, its end, its copies and its record."""

import copy
import math
import pickle
import random
from collections.abc import Callable
from typing import Any

from plaza.contract.clauses import Broken, require, where
from plaza.contract.trials import some_states, states_of, viewers
from plaza.core.errors import IllegalMove, MalformedMove, PlazaError, quoted
from plaza.core.fields import frozen
from plaza.core.seats import CHANCE
from plaza.core.state import State
from plaza.records.record import Record

COPIES: dict[str, Callable[[State], State]] = {
    "copy": State.copy,
    "shallow copy": copy.copy,
    "deep copy": copy.deepcopy,
    "pickle": lambda state: pickle.loads(pickle.dumps(state)),
}


def outward(state: State) -> Any:
    """Its fields and what it shows, which would also tell of anything kept outside them."""
    return frozen(state), state.legal_moves(), [state.view(seat).as_dict() for seat in viewers(state.game)]


def moves_decide_all(record: Record) -> None:
    """The same moves always give the same position."""
    cause = "Whatever is random must be a move of chance, and whatever changes must be set in __init__."
    start = outward(record.game.new_state())
    require(outward(record.game.new_state()) == start, f"Two new games differ. {cause}")
    for upto in (len(record.moves) // 2, len(record.moves)):
        first = outward(record.replay(upto))
        require(outward(record.game.new_state()) == start, f"One game changed the start of the next. {cause}")
        require(outward(record.replay(upto)) == first, f"Two games with the same moves differ. {cause}")
    for state in some_states(record, 4):
        before = frozen(state)
        outward(state)
        require(frozen(state) == before, "Looking at a position changed it.", state)


def moves_are_well_formed(record: Record) -> None:
    """The mover always has a move, and chance's odds add up."""
    game = record.game
    for state in states_of(record):
        actions, moves, odds = state.legal_actions(), state.legal_moves(), state.chance_outcomes()
        chance = state.to_move == CHANCE
        state.legal_actions().clear()
        require(state.legal_actions() == actions == state.actions().as_list(), "The legal moves changed.", state)
        require(state.copy().legal_actions() == actions, "A copy has other legal moves.", state)
        require(actions == sorted(set(actions)), "The legal actions do not rise.", state)
        require(moves == [*map(game.move_of, actions)], "The legal moves are not the legal actions.", state)
        require(actions == [*map(game.action_of, moves)], "A move's name does not give its number.", state)
        require(bool(moves) == (state.to_move is not None), "There are moves only until the game is over.", state)
        require(bool(moves) != bool(state.winners), "There are winners only once the game is over.", state)
        require(all((a >= game.action_count) == chance for a in actions), "Seats and chance share a move.", state)
        require(list(odds) == (moves if chance else []), "Odds belong to chance's moves alone.", state)
        if chance:
            require(min(odds.values()) > 0 and math.isclose(sum(odds.values()), 1), "The odds do not add up.", state)


def games_end(record: Record) -> None:
    """Random games end, with winners or a draw, and with payoffs in their range."""
    game = record.game
    require(sorted(seat for team in game.teams for seat in team) == [*range(game.players)], "A seat has no one team.")
    for seed in range(3):
        state = game.new_state()
        decisions = state.playout(seed + len(record.moves))
        made = sum(mover != CHANCE for mover, _ in state.view(None).history)
        require(state.to_move is None and decisions == made, "A playout stopped short, or miscounted.", state)
        teams = sorted(seat for team in game.teams if team[0] in state.winners for seat in team)
        require(state.winners and list(state.winners) == teams, "The winners are not whole teams.", state)
        least, most = game.payoff_range
        require(all(least <= payoff <= most for payoff in state.payoffs()), "A payoff is out of range.", state)
        require(frozen(Record.of(state).replay()) == frozen(state), "A playout's moves give another end.", state)


def refusals_change_nothing(record: Record) -> None:
    """A move that is not legal is refused with a reason, and changes nothing."""
    game, rng = record.game, random.Random(0)
    names = game.notation.names
    for state in some_states(record, 8):
        before, legal = frozen(state), set(state.legal_moves())
        illegal = [move for move in names if move not in legal]
        for move in rng.sample(illegal, min(30, len(illegal))):
            _refused(state, state.play, move, IllegalMove)
            _refused(state, state.apply, game.action_of(move), IllegalMove)
        for text in ["", "pass the salt", f" {names[0]}", names[0].upper(), None, 3]:
            if text not in names:
                _refused(state, state.play, text, MalformedMove)
        for action in [-1, len(names), 2**70, 1.0, "0", None]:
            _refused(state, state.apply, action, MalformedMove)
        require(frozen(state) == before, "A refused move changed the position.", state)


def _refused(state: State, make: Callable[[object], None], move: object, kind: type[PlazaError]) -> None:
    try:
        make(move)
    except kind:
        return
    raise Broken(f"{quoted(move)} was not refused. {where(state)}")


def copies_are_whole(record: Record) -> None:
    """A position's copies and pickles are whole, and share nothing with it."""
    game = record.game
    require(pickle.loads(pickle.dumps(game)) == game == copy.deepcopy(game), "A pickle of the game is another game.")
    for kind, duplicate in COPIES.items():
        for state in [record.replay(len(each.past)) for each in some_states(record, 3)]:  # never yet copied
            before, twin = outward(state), duplicate(state)
            require(outward(twin) == before and twin.game == game, f"A {kind} differs from its position.", state)
            twin.playout(5)
            require(outward(state) == before, f"Playing on in a {kind} changed the original.", state)
            state.playout(5)
            require(frozen(state) == frozen(twin), f"A {kind} played on differently.", state)


def records_replay(record: Record) -> None:
    """A saved record opens, and replays to the same end."""
    loaded = Record.from_json(record.as_json())
    require(loaded == record, "A saved record opens as another.")
    require(outward(loaded.replay()) == outward(record.replay()), "A saved record ends in another position.")
