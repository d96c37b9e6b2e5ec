"""`plaza arena`: which bot is the stronger."""

import sys
from json import dumps
from pathlib import Path
from typing import Annotated

import typer

from plaza.cli import experiment as shared
from plaza.cli.common import EditionPath, GameName, Options, Players, Seed, named_game
from plaza.cli.outputs import check_outputs, inputs_of
from plaza.core.errors import OptionError, quoted


def arena(
    name: GameName,
    bots: Annotated[
        list[str] | None,
        typer.Argument(metavar="[BOT]...", help="Such as hard, medium@200 or module:Class. None, to read a ledger."),
    ] = None,
    against: Annotated[
        list[str] | None,
        typer.Option(
            metavar="BOT", help="The bot at all other seats; repeatable. Without it, the bots meet each other."
        ),
    ] = None,
    ladder: Annotated[bool, typer.Option("--ladder", help="Each bot meets only the one named before it.")] = False,
    players: Players = None,
    option: Options = None,
    edition: EditionPath = None,
    games: Annotated[int | None, typer.Option(help="Games of each pairing. [default: until it is clear]")] = None,
    most: Annotated[int | None, typer.Option(help="Give up on a clear answer after this many. [default: 2000]")] = None,
    target: Annotated[str | None, typer.Option(metavar="60%", help="The share to beat. [default: a fair one]")] = None,
    minutes: Annotated[float | None, typer.Option(help="Begin no deal after this long.")] = None,
    ledger: Annotated[Path | None, typer.Option(metavar="FILE", help="Keep each game here, and go on from it.")] = None,
    anchor: Annotated[str | None, typer.Option(metavar="BOT", help="The bot rated 1000. [default: easy]")] = None,
    seed: Seed = None,
    workers: shared.Workers = None,
    scheduler: shared.Scheduler = None,
    json: shared.JsonPath = None,
) -> None:
    """Play bots against each other on the same deals, until it is clear which is stronger."""
    from plaza.lab.arena.contest import TIME_UP, Contest
    from plaza.lab.interrupts import ctrl_c
    from plaza.lab.rows import writing

    game, named, fields = named_game(name, players, option, edition), _names(bots), _names(against)
    inputs = list(inputs_of(game, [edition], ",".join(named + fields)))
    check_outputs({"--ledger": ledger if named else None, "--json": json}, inputs)
    shared.check_saving({"--json": json}, inputs)
    contest = Contest(
        game, named, fields, ladder, games, most, _share(target), minutes, anchor, ledger, seed, workers, scheduler
    )
    with ctrl_c() as key, shared.saving_faults():
        standings, fault = contest.run()
        print(standings, flush=True)
        if json:
            with writing(json):
                json.write_bytes(dumps(standings.as_dict(), indent=1).encode() + b"\n")
        if fault:
            raise fault
    if key.pressed or standings.stopped not in (None, TIME_UP):
        sys.exit(shared.AFTER_CTRL_C if key.pressed else 1)


def _names(given: list[str] | None) -> list[str]:
    """Commas part them too, as in the lab's --bots."""
    return list(dict.fromkeys(name.strip() for names in given or () for name in names.split(",") if name.strip()))


def _share(text: str | None) -> float | None:
    if text is None:
        return None
    try:
        return float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
    except ValueError as error:
        raise OptionError(f"--target is a share of the wins, such as 60% or 0.6, not {quoted(text)}.") from error
