"""Clauses on secrets. Two games that differ only in what a seat cannot know must look the same to it in every way."""

import pickle
from typing import Any

from librt.random import Random

from plaza.bots import BUILT_IN, bot
from plaza.bots.levels import Search
from plaza.contract.clauses import Broken, Untried, difference, require, viewer_name, where
from plaza.contract.trials import some_states, states_of, viewers
from plaza.contract.twins import Twins, last_twins, twin_pairs
from plaza.core.actions import Actions
from plaza.core.bits import has
from plaza.core.errors import IllegalMove
from plaza.core.fields import frozen
from plaza.core.state import State
from plaza.core.text import capital, listed
from plaza.core.view import View
from plaza.core.words import names_for
from plaza.records.record import Record


def history_hides_last_words(record: Record) -> None:
    """A seat's history hides only last words, and nothing at the end."""
    for state in some_states(record, 4):
        for seat in viewers(record.game):
            history = state.view(seat).history
            require(len(history) == len(state.past), "A history has lost a move.", state)
            for (_, known), move in zip(history, record.moves, strict=False):
                veiled = known == move.rpartition(" ")[0] + " ?" and state.to_move is not None
                require(known == move or veiled, f"{move!r} stands in a history as {known!r}.", state)


def log_tells_no_more_than_views(record: Record) -> None:
    """What one seat's view shows and another's hides, the log hides too."""
    names, seats = record.game.notation.names, range(record.game.players)
    for state, move in zip(states_of(record), record.moves, strict=False):
        (verb, _, word), action = move.rpartition(" "), record.game.action_of(move)
        others = [each for each in state.legal_actions() if each != action and names[each].rpartition(" ")[0] == verb]
        if not verb or not others:
            continue
        ours, theirs = _positions_after(state, action), _positions_after(state, others[0])
        told = [s for s in seats if ours[s] == theirs[s] and s != state.mover and has(state.witnesses(action), s)]
        # A mover's view may differ just by lacking the card that it played, which is no secret.
        shown = [
            s
            for s in seats
            if ours[s] != theirs[s] and (s != state.mover or ours[s].count(word) > theirs[s].count(word))
        ]
        if told and shown:
            raise Broken(
                f"The log tells seat {told[0]} all of {move!r}, though its view keeps the last word from it, and "
                f"seat {shown[0]}'s shows it. If that is a secret, sees() must say so. {where(state)}"
            )


def _positions_after(state: State, action: int) -> list[str]:
    after = state.fork()
    after.advance(action)
    return [str(state.game.view_of(after, seat).as_dict()) for seat in range(state.game.players)]


def twins_look_the_same(record: Record) -> None:
    """The twin test: games that differ only in what a seat has not seen look the same to it."""
    pairs = twin_pairs(record, 6) + (last_twins(record) if record.game.from_outside else [])
    if not pairs:
        raise Untried
    for twins in pairs:
        seat, *games = twins
        ends: list[tuple[View, View]] = []
        for one, other in zip(*map(states_of, games), strict=True):
            ends = [*ends[-1:], (one.view(seat), other.view(seat))]
            if ends[-1][0] != ends[-1][1] or str(ends[-1][0]) != str(ends[-1][1]):
                break
        before, views = ends[0], ends[-1]
        for way in WAYS:
            _require_alike(twins, one, way, *(WAYS[way](*pair) for pair in zip(before, views, strict=True)))


# All that a seat is given, each from the views before and after the last move.
WAYS: dict[str, Any] = {
    "view": lambda _, view: view.as_dict(),
    "legal moves": lambda _, view: view.legal_moves(),
    "history": lambda _, view: view.history,
    "text": lambda _, view: str(view),
    "view's fields": lambda _, view: frozen(view),
    "pickled view": lambda _, view: pickle.dumps(view),
    "controls": lambda _, view: view.game.words.controls(view, names_for(view)),
    "labels": lambda _, view: [view.game.words.label(view, action, names_for(view)) for action in view.legal],
    "forced move": lambda _, view: view.game.words.is_forced(view),
    "log": lambda before, view: before is view or view.game.words.narrate(before, view, names_for(view)),
    "sample": lambda _, view: frozen(view.sample(9)),
}


def twins_are_treated_alike(record: Record) -> None:
    """Twins get the same refusals, and the same moves from every bot."""
    game = record.game
    movers = [(seat, one, other) for seat, one, other in twin_pairs(record, 3) if seat == one.replay().to_move]
    if not movers:
        raise Untried
    for seat, first, second in movers:
        twins, states = (seat, first, second), (first.replay(), second.replay())
        _require_alike(twins, states[0], "refusal", *map(_refusals, states))
        for level in BUILT_IN:
            settings = {"iterations": 4} if isinstance(bot(level), Search) else {}
            moves = [bot(level, seed=2, **settings).choose(state.view(seat)) for state in states]
            _require_alike(twins, states[0], f"move by {level}", *moves)
            require(moves[0] in states[0].legal_moves(), f"{level} chose {moves[0]!r}, which is not legal.", states[0])
        # Rollouts run the rules of thumb on whole states, where a peek would make every sampled rival clairvoyant.
        for choose in (game.heuristic.choose, game.expert.choose):
            moves = [game.move_of(choose(state, Random(1), Actions())) for state in states]
            _require_alike(twins, states[0], "move by rule of thumb", *moves)


def _refusals(state: State) -> dict[str, Any]:
    legal = set(state.legal_actions())
    errors = {name: state.game.refusal(state, n) for n, name in enumerate(state.game.notation.names) if n not in legal}
    return {name: (str(error), isinstance(error, IllegalMove) and error.rule) for name, error in errors.items()}


def _require_alike(twins: Twins, state: State, what: str, *seen: Any) -> None:
    if seen[0] == seen[1]:
        return
    seat, one, other = twins
    moves = list(zip(one.moves, other.moves, strict=True))[: len(state.past)]
    changes = [f"{ours!r} for {theirs!r}" for ours, theirs in moves if ours != theirs]
    remedy = "If it may know that, let sees() say so, or let a move show it. " if one.game.from_outside else ""
    raise Broken(
        f"A leak. {capital(viewer_name(seat))} has not seen the last word of a move, yet can tell when another game "
        f"has {listed(changes[:3])}: {difference(seen[1], seen[0], f'its {what}')}. {remedy}{where(state)}"
    )
