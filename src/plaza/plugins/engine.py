# compiled
"""An author's `Rules` as a state, a view and so on. Only a compiled class can inherit from those.

These hold the author's position and ask `PluginGame` about it. All else about such games is plain Python.
"""

from typing import Any, final

from librt.random import Random
from librt.vecs import vec
from mypy_extensions import i64

from plaza.core.actions import Actions
from plaza.core.features import Features, Sheet
from plaza.core.foreign import Snapshot
from plaza.core.heuristic import Heuristic
from plaza.core.history import redacted
from plaza.core.parts import Fixed
from plaza.core.seats import CHANCE, NOBODY
from plaza.core.state import State
from plaza.core.view import View


@final
class PluginState(State):
    def __init__(self, game: Any, rules: Any) -> None:
        super().__init__(game, NOBODY)
        self.rules = rules
        self.ways: dict[int, int] = {}  # to each legal action. Copies share it, so it is replaced and never changed.
        self.invented: list[int] = []  # a sample's past, with a guess for each hidden word; shared likewise
        self.moves: i64 = 0
        self.chances: i64 = 0
        self.turns: i64 = 0  # a turn ends when another seat is to move, or nobody
        self.turn_of: i64 = NOBODY
        self.limited = False

    def adapter(self) -> Any:
        return self.game

    def settle(self) -> None:
        """Find who may do what next."""
        self.mover, self.ways, self.limited = self.adapter().next_in(self.rules, self.moves)
        self.note_turn(self.mover)

    def note_turn(self, mover: i64) -> None:
        if mover != CHANCE and mover != self.turn_of:
            if self.turn_of != NOBODY:
                self.turns += 1
            self.turn_of = mover

    def note_move(self, mover: i64) -> None:
        self.moves += 1
        if mover == CHANCE:
            self.chances += 1

    def list_actions(self, buffer: Actions) -> None:
        for action in sorted(self.ways):
            buffer.add(action)

    def allows(self, action: i64) -> bool:
        return action in self.ways

    def weight(self, action: i64) -> i64:
        return self.ways[action]

    def witnesses(self, action: i64) -> i64:
        seats: int = self.adapter().witnesses_of(self.rules, self.mover, action)
        return seats

    def advance(self, action: i64) -> None:
        self.rules.play(self.game.notation.names[action])
        self.note_move(self.mover)
        self.settle()

    def chance_key(self) -> i64:
        return self.chances

    def fork(self) -> "PluginState":
        twin = PluginState(self.game, Snapshot(self.rules).thawed())
        twin.mover, twin.ways, twin.invented, twin.limited = self.mover, self.ways, self.invented, self.limited
        twin.moves, twin.chances, twin.turns, twin.turn_of = self.moves, self.chances, self.turns, self.turn_of
        return twin

    def winning_seats(self) -> i64:
        seats: int = self.adapter().winners_of(self)
        return seats

    def payoffs(self) -> list[float]:
        paid: list[float] | None = self.adapter().payoffs_of(self)
        return super().payoffs() if paid is None else paid

    def ended_by_limit(self) -> bool:
        return self.limited

    def turn_number(self) -> i64:
        return self.turns

    def score(self, seat: i64) -> i64:
        points: int = self.adapter().score_of(self, seat)
        return points

    def tallies(self) -> list[dict[str, int]]:
        return [{"score": self.score(seat)} for seat in range(self.game.players)]

    def known_to(self, viewer: i64) -> list[int]:
        story = vec[i64](self.invented + list(self.past[len(self.invented) :]))
        return list(redacted(story, viewer, self.game.notation.veils, self.mover == NOBODY))


@final
class Memo(Fixed):
    """What has been worked out from a view. It is no part of the view's pickle, or of comparing two."""

    def __init__(self) -> None:
        self.imagination: Any = None


@final
class PluginView(View):
    def __init__(self, state: PluginState, viewer: i64, sight: dict[str, Any], ending: dict[str, Any]) -> None:
        super().__init__(state, viewer)
        self.sight = sight  # what the author's `view` gave
        self.ending = ending  # scores and payoffs, which may be secret until then
        self.known = state.known_to(viewer)  # as `past`, which a view for an observation or in a sample may lack
        self.memo = Memo()

    def imagine(self, rng: Random) -> State:
        adapter: Any = self.game
        state: State = adapter.imagine(self, rng.randrange(1 << 62))
        return state


@final
class PluginHeuristic(Heuristic):
    """The author's rule of thumb, or else any move. It cannot judge a position, so rollouts go on to the end."""

    def __init__(self, rule_of_thumb: Any) -> None:
        self.rule_of_thumb = rule_of_thumb

    def choose(self, state: State, rng: Random, buffer: Actions) -> i64:
        if self.rule_of_thumb is None:
            return state.random_action(rng, buffer)
        action: int = self.rule_of_thumb(state, rng.randrange(1 << 62))
        return action


@final
class PluginFeatures(Features):
    def __init__(self, game: Any, encoder: Any) -> None:
        super().__init__(game, 0)
        self.encoder = encoder

    def fill(self, view: View, sheet: Sheet) -> None:
        self.encoder.fill(view, sheet)

    def longest_game(self) -> tuple[int, int]:
        bounds: tuple[int, int] = self.encoder.longest_game
        return bounds
