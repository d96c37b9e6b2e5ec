"""`plaza check-game`: whether a game keeps the promises that the rest of Plaza rests on."""

import textwrap

import typer

from plaza.cli.common import GameName
from plaza.core.errors import printable
from plaza.core.text import counted, listed

WIDTH = 100
MOST_LISTED = 6


def check_game(name: GameName) -> None:
    """Try a game's rules, records, words and secrets, and say what is broken."""
    from plaza.contract import Broken
    from plaza.contract.checking import hidden_verbs, trial_games, verdicts

    try:
        records = trial_games(name)
    except Broken as error:
        _line("BROKEN", "A game can be played to its end.", str(error))
        raise typer.Exit(1) from error
    title, moves = records[0].game.title, sum(len(record.moves) for record in records)
    print(f"Played {counted(len(records), 'different game')} of {printable(title)}, with {moves:,} moves.\n")
    untried = False
    for promise, fault, tried in verdicts(records):
        _line("BROKEN" if fault else "ok" if tried else "n/a", promise, fault)
        if fault:
            print("\nMend that, and run this again: the later checks rest on it.")
            raise typer.Exit(1)
        untried |= not tried
    hidden = [repr(verb) for verb in hidden_verbs(records)]
    named = hidden[:MOST_LISTED] + ([f"{len(hidden) - MOST_LISTED} more"] if len(hidden) > MOST_LISTED else [])
    secrets = f"Its secrets are in {listed(named)}." if hidden else "It has no secrets: everyone sees every move."
    doubt = " No twin was found for the lines marked n/a, so they prove nothing." if hidden and untried else ""
    print("\n" + textwrap.fill(f"{printable(title)} keeps the contract. {secrets}{doubt}", WIDTH))


def _line(mark: str, promise: str, fault: str | None) -> None:
    print(f"{mark:<8}{promise}", flush=True)
    if fault:
        print(textwrap.indent(textwrap.fill(printable(fault), WIDTH - 8), " " * 8), flush=True)
