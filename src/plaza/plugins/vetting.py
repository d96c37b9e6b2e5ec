"""What Plaza assumes of any game. An author's answers pass through here, so a slip is named where it is made."""

import inspect
import math
import pickle
import re
import sys
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from plaza.core.errors import PlazaError, quoted
from plaza.core.options import Option, is_whole
from plaza.core.seats import CHANCE, MOST_SEATS
from plaza.core.text import listed
from plaza.plugins.rules import Rules, defines

FEWEST_SEATS = 2  # the lab and the reviews compare seats
MOST_NAMES = 50_000  # each has a place in every observation
MOST_WAYS = 10**12  # keeps the sum of chance's weights inside 64 bits
LONGEST = 1_000_000  # a record of this many moves is still within its file's limit
WORDS = ("label", "prompt", "narrate", "why_not")
TAKEN = ("name", "size", "players", "edition", "opponents", "render_mode")  # parameters of `load`, `env` and `Batch`

_NAME = re.compile(r"[a-z][a-z0-9_-]*")
_MOVE = re.compile(r'[^\s?|"\\]+( [^\s?|"\\]+)*')


class RulesError(PlazaError):
    """A game from outside is at fault, and not the person who plays it."""


def vet_class(name: str, kind: Any) -> None:
    if not _NAME.fullmatch(name):
        raise RulesError("A game’s name is a small letter, and then small letters, digits, _ or -.")
    if not (isinstance(kind, type) and issubclass(kind, Rules)):
        raise RulesError(f"Its entry point must name a subclass of plaza.plugins.Rules, not {quoted(kind)}.")
    if missing := sorted(kind.__abstractmethods__):
        raise RulesError(f"It lacks {listed(f'{method}()' for method in missing)}.")
    counts = kind.player_counts
    if not isinstance(counts, Sequence) or not counts or not all(map(is_whole, counts)):
        raise RulesError(f"player_counts must list numbers of players, as (2, 3) does, not {quoted(counts)}.")
    if min(counts) < FEWEST_SEATS or max(counts) > MOST_SEATS:
        raise RulesError(f"Plaza seats {FEWEST_SEATS} to {MOST_SEATS} players, but player_counts is {quoted(counts)}.")
    if list(counts) != list(range(counts[0], counts[-1] + 1)):
        raise RulesError(f"player_counts must rise by ones, as range(2, 5) does, not as {quoted(counts)}.")
    for hook in WORDS:
        if not isinstance(inspect.getattr_static(kind, hook), staticmethod | classmethod):
            raise RulesError(f"{hook}() must be a @staticmethod: words come from the view, so that they cannot leak.")
    if kind.schema and kind.schema.game != name:
        raise RulesError(f"Its schema is for {kind.schema.game!r}, not for {name!r}.")
    if kind.web and not Path(kind.web).is_dir():
        raise RulesError(f"web must be a folder, and there is none at {kind.web}.")
    _vet_options(kind)


def _vet_options(kind: type[Rules]) -> None:
    if not isinstance(kind.options, Sequence) or not all(isinstance(option, Option) for option in kind.options):
        raise RulesError(f"options must be a tuple of Count and Choice, not {quoted(kind.options)}.")
    for option in kind.options:
        option.checked(option.default)
        if option.name in TAKEN:
            raise RulesError(f"An option cannot be called {option.name!r}, which Plaza uses.")
        if option.name not in inspect.signature(kind).parameters:
            raise RulesError(f"The option {option.name!r} would do nothing: __init__ has no parameter of that name.")


def vet_opening(rules: Rules) -> None:
    for name in ("moves", "chance_moves"):
        moves = getattr(rules, name, None)
        if isinstance(moves, str) or not isinstance(moves, Sequence) or (name == "moves" and not moves):
            raise RulesError(f"{name} must be a list or a tuple of every such move, not {quoted(moves)}.")
    names = [*rules.moves, *rules.chance_moves]
    if len(names) > MOST_NAMES:
        raise RulesError(f"A game has at most {MOST_NAMES:,} different moves, not {len(names):,}. Split long ones.")
    for move in names:
        if not isinstance(move, str) or not _MOVE.fullmatch(move) or not move.isprintable():
            raise RulesError(f'A move is words with single spaces between, and no ? | " or \\, unlike {quoted(move)}.')
    if twice := [move for move, count in Counter(names).items() if count > 1]:
        raise RulesError(f"{quoted(twice[0])} is listed twice in moves and chance_moves. Each move has one place.")
    try:
        pickle.dumps(rules)
    except (pickle.PicklingError, TypeError, AttributeError) as error:
        raise RulesError(f"A position is copied by pickling it, which failed: {error}.") from error
    if not is_whole(rules.most_moves) or not 1 <= rules.most_moves <= LONGEST:
        raise RulesError(f"most_moves must be a whole number from 1 to {LONGEST:,}, not {quoted(rules.most_moves)}.")
    if defines(type(rules), "payoffs"):
        span = getattr(rules, "payoff_range", None)
        if not (isinstance(span, Sequence) and len(span) == 2 and all(map(_is_number, span)) and span[0] < span[1]):
            raise RulesError(f"A game with payoffs() needs payoff_range = (least, most), not {quoted(span)}.")


def vetted_mover(rules: Rules, players: int) -> int | None:
    mover = rules.to_move()
    if mover is not None and not ((type(mover) is int or is_whole(mover)) and CHANCE <= mover < players):
        raise RulesError(f"to_move() gave {quoted(mover)}, not a seat from 0 to {players - 1}, CHANCE or None.")
    return None if mover is None else int(mover)


def vetted_ways(rules: Rules, numbers: Mapping[str, int], chance: bool) -> dict[int, int]:
    """Each legal action, with how many equally likely ways lead to it."""
    moves = rules.legal_moves()
    if isinstance(moves, Mapping) and not all(is_whole(count) and 0 <= count <= MOST_WAYS for count in moves.values()):
        raise RulesError(f"Odds are whole numbers up to {MOST_WAYS:,}, unlike those in {quoted(moves)}.")
    if moves is None or isinstance(moves, str):
        raise RulesError(f"legal_moves() must give a list of moves, not {quoted(moves)}.")
    try:
        if isinstance(moves, Mapping):
            ways = {numbers[move]: int(count) for move, count in moves.items() if count}
        else:
            actions = list(map(numbers.__getitem__, moves))
            ways = dict.fromkeys(actions, 1)
            if chance and len(ways) < len(actions):
                ways = dict(Counter(actions))
    except KeyError as error:
        place = "chance_moves, though chance is to move" if chance else "moves, though a seat is to move"
        raise RulesError(f"legal_moves() gave {quoted(error.args[0])}, which is not in {place}.") from None
    if not ways:
        raise RulesError("legal_moves() gave nothing, though to_move() says that the game goes on. Add a pass.")
    return ways


def vetted_winners(rules: Rules, players: int) -> set[int]:
    winners = rules.winners()
    seats = list(winners) if isinstance(winners, Iterable) else [None]
    if not all(seat is not None and is_whole(seat) and 0 <= seat < players for seat in seats):
        raise RulesError(f"winners() must give a list of seats, which is empty for a draw, not {quoted(winners)}.")
    return {int(seat) for seat in seats if seat is not None}


def vetted_payoffs(rules: Rules, players: int, least: float, most: float) -> list[float]:
    payoffs = list(rules.payoffs())
    if len(payoffs) != players or not all(_is_number(each) and least <= each <= most for each in payoffs):
        raise RulesError(f"payoffs() must give each seat a number from {least:g} to {most:g}, not {quoted(payoffs)}.")
    if rules.zero_sum and abs(math.fsum(payoffs)) > 1e-9 * (most - least):
        raise RulesError(f"The game says zero_sum = True, but payoffs() gave {quoted(payoffs)}.")
    return [float(payoff) for payoff in payoffs]


def vetted_view(rules: Rules, seat: int | None) -> dict[str, Any]:
    seen = rules.view(seat)
    if not isinstance(seen, Mapping) or not all(isinstance(key, str) for key in seen):
        raise RulesError(f"view() must give a dict with text for its keys, not {quoted(seen)}.")
    copied: dict[str, Any] = _plain(seen)
    return copied


def _plain(value: Any) -> Any:
    """A copy that shares nothing with the position. Text is interned, or a pickle could tell which are one object."""
    if isinstance(value, str):
        return sys.intern(str.__str__(value))
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    if is_whole(value):
        return int(value)
    if _is_number(value):
        return float(value)
    if isinstance(value, Mapping) and all(isinstance(key, str) or is_whole(key) for key in value):
        return {_plain(key): _plain(item) for key, item in value.items()}
    raise RulesError(f"A view holds only dicts, lists, text, numbers and None, not {quoted(value)}.")


def _is_number(value: Any) -> bool:
    return is_whole(value) or (isinstance(value, float) and math.isfinite(value))
