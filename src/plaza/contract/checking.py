"""Tries a game against every clause, at each of its player counts and choices."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from plaza.contract import CLAUSES, Broken, Clause, Untried
from plaza.contract.elsewhere import other_processes_agree
from plaza.contract.trials import played, states_of
from plaza.core.errors import PlazaError
from plaza.core.game import Game
from plaza.core.options import Choice
from plaza.core.seats import EVERYONE
from plaza.games import game_class, set_up
from plaza.plugins.finding import crash_in_words
from plaza.records.record import Record

# Each table plays until it has this many moves, or games. A short game thus meets most of its positions.
ENOUGH_MOVES = 200
ENOUGH_GAMES = 40


class Verdict(NamedTuple):
    promise: str
    fault: str | None = None
    tried: bool = True


def trial_games(name: str) -> list[Record]:
    """Raises `Broken` if a game cannot be played to its end."""
    kind = game_class(name)
    choices = [option for option in kind.offered_options if isinstance(option, Choice)]
    tables: list[tuple[int, dict[str, str]]] = [(players, {}) for players in kind.player_counts] + [
        (kind.default_players, {option.name: choice})
        for option in choices
        for choice in option.choices
        if choice != option.default
    ]
    records: list[Record] = []
    for players, options in tables:
        try:
            records += _games_of(set_up(name, players, {**kind.short_options, **options}))
        except Exception as error:
            settings = "".join(f" and {option}={value}" for option, value in options.items())
            raise Broken(f"With {players} players{settings}: {_in_words(error)}") from error
    return records


def _games_of(game: Game) -> list[Record]:
    records: list[Record] = []
    while len(records) < ENOUGH_GAMES and sum(len(record.moves) for record in records) < ENOUGH_MOVES:
        # A game from outside plays at random, as its bots rest on what is yet to be checked.
        records.append(played(game, len(records), slips=1 if game.from_outside else 0.3))
        if not records[-1].moves:
            raise Broken("The game is over before its first move.")
    if game.from_outside and all(record.replay().hit_limit for record in records):
        raise Broken(
            f"Random play did not end in {len(records[0].moves):,} moves. Either to_move() never gives None, or "
            "most_moves is too low."
        )
    return list(dict.fromkeys(records))


def verdicts(records: Sequence[Record]) -> Iterator[Verdict]:
    """Up to the first broken promise, as later clauses rest on earlier ones."""
    for clause in CLAUSES:
        yield (verdict := _verdict(clause, records))
        if verdict.fault:
            return
    yield _verdict(other_processes_agree, [max(records, key=lambda record: len(record.moves))])


def hidden_verbs(records: Sequence[Record]) -> list[str]:
    """The moves that somebody did not see whole when they were made."""
    verbs = (
        move.rpartition(" ")[0]
        for record in records
        for state, move in zip(states_of(record), record.moves, strict=False)
        if state.witnesses(record.game.action_of(move)) != EVERYONE
    )
    return [f"{verb} ?" for verb in dict.fromkeys(verbs)]


def _verdict(clause: Clause, records: Sequence[Record]) -> Verdict:
    promise, tried = str(clause.__doc__), False
    for record in records:
        try:
            clause(record)
            tried = True
        except Untried:
            continue
        except Exception as error:
            return Verdict(promise, f"In {record.game!r}: {_in_words(error)}")
    return Verdict(promise, tried=tried)


def _in_words(error: Exception) -> str:
    return str(error) if isinstance(error, Broken | PlazaError) else crash_in_words(error)
