"""A real game as its page shows it. The page's list leaves out the moves of which there is nothing to enter."""

from collections.abc import Callable, Sequence
from typing import Any

from plaza.core.errors import IllegalMove, OptionError, PlazaError
from plaza.core.following import Follower, Sight
from plaza.core.game import Game
from plaza.core.seats import CHANCE
from plaza.core.words import Json, names_for
from plaza.tables.learning import advice
from plaza.tables.opening import COLOURS
from plaza.tables.replies import Entry, move_entry, staged, staged_setting
from plaza.tables.stored import HUMAN, Seat


def _fed(follower: Follower[Any], seen: Sequence[Sight], before_each: Callable[[int], object] = int) -> Follower[Any]:
    for index, sight in enumerate(seen):
        if "start" not in sight:
            follower.pass_unseen()
        before_each(index)
        follower.see(sight)
    follower.pass_unseen()
    return follower


def _at_own_move(game: Game, seat: int, seen: Sequence[Sight]) -> Follower[Any]:
    follower = _fed(game.follower_class()(game, seat), seen)
    if follower.state.to_move != seat or follower.waiting is not None:
        raise OptionError("The coach speaks only of your own moves.")
    return follower


def position(game: Game, names: list[str], seat: int, seen: Sequence[Sight]) -> Json:
    """`question` is null where the table takes the next move, and `scene` where chance is to move.

    `decisions` are the places in the list at which the seat had a choice.
    """
    follower, log, decisions = game.follower_class()(game, seat), list[Entry](), []
    views = [follower.state.view(seat)]
    known = names_for(views[0], names)

    def note_move() -> None:
        views.append(follower.state.view(seat))
        log.append(move_entry(len(log), views.pop(0), views[0], known))

    def note_decision(index: int) -> None:
        views[0] = follower.state.view(seat) if not log else views[0]  # a late start is no move
        if follower.waiting is None and follower.state.mover == seat and len(follower.state.legal_actions()) > 1:
            decisions.append(index)

    follower.on_move = note_move
    state = _fed(follower, seen, note_decision).state
    on_table = follower.waiting is None and state.mover >= 0 and (state.mover == seat or follower.is_open)
    question = None if on_table or state.to_move is None else follower.question(names)
    setting = staged_setting(game, [Seat(HUMAN, colour, name) for colour, name in zip(COLOURS, names, strict=False)])
    view = state.view(state.mover if on_table else seat)
    return {
        "scene": None if state.mover == CHANCE else staged(view, setting, log, may_move=on_table),
        "question": question and {"text": question.text, "choices": [each._asdict() for each in question.choices]},
        "decisions": decisions,
        "components": game.words.components(),
    }


def why_not(game: Game, seat: int, seen: Sequence[Sight], move: str) -> Json:
    follower = _fed(game.follower_class()(game, seat), seen)
    try:
        follower.see({"move": move})
    except PlazaError as error:
        return {"detail": str(error), "rule": error.rule if isinstance(error, IllegalMove) else None}
    return {"detail": None, "rule": None}


def hint(game: Game, names: list[str], seat: int, seen: Sequence[Sight]) -> Json:
    return advice.hint(_at_own_move(game, seat, seen).view(), names)


def verdict(game: Game, names: list[str], seat: int, seen: Sequence[Sight]) -> Json | None:
    follower = _at_own_move(game, seat, seen[:-1])
    view = follower.view()
    follower.see(seen[-1] if seen else {})
    return advice.verdict(view, game.action_of(seen[-1]["move"]), names_for(view, names))
