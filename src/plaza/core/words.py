"""How a game is put to people. Everything here is made from views, so none of it can leak."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from plaza.core.coach import Coach, Moves
from plaza.core.errors import IllegalMove
from plaza.core.seats import CHANCE, NOBODY
from plaza.core.text import listed
from plaza.core.view import View

V = TypeVar("V", bound=View)
Names = Sequence[str]
Json = dict[str, Any]


class Goal(NamedTuple):
    text: str  # one line on a phone
    marks: Sequence[int | str] = ()  # where it is, for the game's page: seats, cards or places


class Menu(NamedTuple):
    """A decision, for a terminal."""

    numbered: list[tuple[str, list[str]]]  # each choice's label and moves
    named: Mapping[str, list[str]] = {}  # and those that are typed by a name, in lower case
    notes: Sequence[str] = ()


class Standing(NamedTuple):
    """How a game stands, to an onlooker."""

    stage: str  # "Round 2"
    counted: str  # "Points"
    scores: tuple[int, ...]  # by seat


def names_for(view: View, names: Names | None = None) -> list[str]:
    """Each seat's name as this viewer reads it. Sentences use the past tense, which fits "You" and a name alike."""
    given = names or [f"Seat {seat}" for seat in range(view.game.players)]
    return ["You" if seat == view.seat else name for seat, name in enumerate(given)]


def as_object(name: str) -> str:
    """A name in the middle of a sentence."""
    return "you" if name == "You" else name


def possessive(name: str) -> str:
    return "your" if name == "You" else f"{name}’s"


class Words(ABC, Generic[V]):
    """One for each game. Every `names` here has been through `names_for`."""

    coach: Coach[V, Any] | None = None  # without one, hints and reviews give no reasons

    @abstractmethod
    def components(self) -> Json:
        """What a page needs in order to draw any position: card faces, the board, the constants."""

    def common(self, view: V) -> Json:
        """The game's keys of `view.as_dict()` that are the same for every viewer. A table makes them once for all."""
        return {}

    @abstractmethod
    def own(self, view: V) -> Json:
        """Its other keys. One or the other has `tallies`, less any that this seat may not see."""

    @abstractmethod
    def picture(self, view: V, names: Names) -> str:
        """The position for a terminal, without the prompt."""

    @abstractmethod
    def question(self, view: V, names: Names) -> str:
        """One line for a seat's decision: what to do if it is the viewer's, or else who is doing what."""

    @abstractmethod
    def label(self, view: V, action: int, names: Names) -> str:
        """A legal move as a menu or a hint offers it: "Play the red 4"."""

    @abstractmethod
    def why_illegal(self, view: V, action: int) -> IllegalMove:
        """Why the viewer, who is to move, may not make this seat's move."""

    @abstractmethod
    def narrate(self, before: V, after: V, names: Names) -> Json:
        """The log entry for the last move of `after`: its `text`, and whatever the page needs in order to show it.

        `quiet` marks one that a log for people leaves out, such as a single card of a deal. `notes` are further
        sentences on what followed from the move. `round_end` holds the summary of a round that the move ended.
        """

    def controls(self, view: V, names: Names) -> Json:
        """What the page offers beyond single moves: gestures of several, their real results, and warnings."""
        return {}

    def labels(self, view: V, names: Names) -> dict[str, str]:
        """Of each legal move."""
        moves = view.game.notation.names
        return {moves[action]: self.label(view, action, names) for action in view.legal}

    def menu(self, view: V, names: Names) -> Menu:
        return Menu([(label, [move]) for move, label in self.labels(view, names).items()])

    def goal(self, view: V, names: Names) -> Goal | None:
        """What the viewer, who has a seat in a game in play, is working towards."""
        return None

    def standing(self, view: V) -> Standing | None:
        """For the lobby's list. It is asked once a turn."""
        return None

    def is_mid_gesture(self, view: V) -> bool:
        """Whether the page makes the mover's next move in one gesture with its last."""
        return False

    def gesture_label(self, view: V, moves: Moves, names: Names) -> str:
        return self.label(view, moves[0], names)

    def is_forced(self, view: V) -> bool:
        """Whether the mover has one move and everyone can see that, so playing it at once tells nothing."""
        return False

    def shown_to(self, view: V, action: int) -> Sequence[int]:
        """The other seats that learn a hidden card from this move by the viewer. It limits taking the move back."""
        return ()

    def has_secrets(self, view: V) -> bool:
        """Whether any seat's page shows what another may not see, so that a shared device needs a hand-over."""
        return True

    def prompt(self, view: V, names: Names) -> str:
        """The one line that always says whose turn it is and what to do."""
        if view.mover == NOBODY:
            winners = [names[seat] for seat in view.winners]
            return f"{listed(winners[:1] + [as_object(name) for name in winners[1:]])} won the game."
        return "Chance is to move." if view.mover == CHANCE else self.question(view, names)

    def as_dict(self, view: V) -> Json:
        return self.common_dict(view) | self.own_dict(view)

    def common_dict(self, view: V) -> Json:
        return {
            "game": view.game.name,
            "players": view.game.players,
            "to_move": view.to_move,
            "winners": list(view.winners),
            "hit_limit": view.hit_limit,
            **self.common(view),
        }

    def own_dict(self, view: V) -> Json:
        return {"seat": view.seat, **self.own(view)}

    def as_text(self, view: V, names: Names | None = None) -> str:
        known = names_for(view, names)
        return f"{self.picture(view, known)}\n{self.prompt(view, known)}"
