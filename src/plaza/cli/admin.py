"""`plaza admin`: for whoever keeps a server's data. It works whether or not the server is running."""

from contextlib import AbstractContextManager
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from plaza.cli.serve import DEFAULT_PORT, DataFolder, data_folder
from plaza.core.errors import printable
from plaza.core.text import counted

if TYPE_CHECKING:
    from plaza.server.storage.keeper import Keeper
    from plaza.tables.stored import Header

app = typer.Typer(rich_markup_mode=None)
TableId = Annotated[str, typer.Argument(metavar="TABLE", help="Its id, as `plaza admin tables` lists it.")]

PersonId = Annotated[str, typer.Argument(metavar="PERSON", help="Their id, as `plaza admin people` lists it.")]
Yes = Annotated[bool, typer.Option("--yes", help="Do not ask first.")]


@app.callback(invoke_without_command=True)
def admin(context: typer.Context, data: DataFolder = None) -> None:
    """Look after a server's tables and people, and back them up."""
    context.obj = data
    if context.invoked_subcommand is None:
        tables(context)


@app.command()
def tables(context: typer.Context, data: DataFolder = None) -> None:
    """List every table with its seats, the latest last."""
    with _keeper(context, data) as keeper:
        headers = keeper.headers()
    for table_id, header in sorted(headers.items(), key=lambda item: item[1].updated if item[1] else 0):
        print(printable(f"{table_id}  {_described(header) if header else 'damaged'}"))
    if not headers:
        print("There are no tables.")


@app.command()
def link(
    context: typer.Context,
    table: TableId,
    seat: Annotated[int, typer.Argument(metavar="SEAT", help="Its number, from 0.")],
    data: DataFolder = None,
) -> None:
    """Print a new private link to a seat. The old one stops working, and the table's log says so."""
    with _keeper(context, data) as keeper:
        print(f"{_site(keeper)}/t/{table}#seat={keeper.new_token(table, seat)}")


@app.command()
def delete(
    context: typer.Context,
    table: TableId,
    yes: Yes = False,
    data: DataFolder = None,
) -> None:
    """Delete a table for good, even a damaged one."""
    if not yes:
        typer.confirm(printable(f"Delete table {table} for everyone, for good?"), abort=True)
    with _keeper(context, data) as keeper:
        keeper.delete(table)
    print("The table is deleted.")


@app.command()
def people(context: typer.Context, data: DataFolder = None) -> None:
    """List everyone, with when they were last seen, their tables and their clubs."""
    with _keeper(context, data) as keeper:
        known = keeper.database.people
        for person in known.everyone():
            seen = max((device.seen for device in known.devices(person.id)), default=None)
            when = f"{datetime.fromtimestamp(seen):%Y-%m-%d}" if seen else "signed out"
            held = counted(len({holding.table_id for holding in keeper.database.holdings.of(person.id)}), "table")
            about = ", ".join([held, *known.clubs(person.id).values()])
            print(printable(f"{person.id}  {when}  {person.name or '(no name)'}: {about}"))
        if not known.everyone():
            print("There is nobody.")


@app.command()
def recover(
    context: typer.Context,
    person: PersonId,
    sign_out: Annotated[bool, typer.Option("--sign-out", help="First end their devices and recovery words.")] = False,
    data: DataFolder = None,
) -> None:
    """Print a link that signs a person in, once, within two days. It shows their hands, so check who is asking."""
    with _keeper(context, data) as keeper:
        print(f"{_site(keeper)}/you.html#pass={keeper.new_pass(person, sign_out)}")


@app.command()
def remove(context: typer.Context, person: PersonId, yes: Yes = False, data: DataFolder = None) -> None:
    """Delete a person and their data for good. Games with others stay, without their name."""
    with _keeper(context, data) as keeper:
        if not yes:
            typer.confirm(printable(f"Delete {keeper.person(person).name or person}, for good?"), abort=True)
        keeper.remove(person)
    print("They are removed.")


@app.command()
def invite(
    context: typer.Context,
    only: Annotated[bool, typer.Option("--only", help="Earlier invitations stop working.")] = False,
    data: DataFolder = None,
) -> None:
    """Print an invitation to a server that runs with --invite-only."""
    from plaza.tables.tokens import key_of, new_token

    with _keeper(context, data) as keeper:
        if only:
            keeper.database.people.withdraw_invitations()
        keeper.database.people.add_invitation(key_of(token := new_token()))
        print(f"{_site(keeper)}/you.html#invitation={token}")


@app.command()
def backup(
    context: typer.Context,
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="A new one, which `serve --data` can use.")],
    data: DataFolder = None,
) -> None:
    """Copy every game, person, club and record, without stopping play."""
    with _keeper(context, data) as keeper:
        keeper.back_up(folder.expanduser())
    print(f"The backup is in {folder}.")


def _keeper(context: typer.Context, data: Path | None) -> "AbstractContextManager[Keeper]":
    from plaza.server.storage.keeper import keeper_of

    return keeper_of(data_folder(data or context.obj))


def _site(keeper: "Keeper") -> str:
    return keeper.database.fact("address") or f"http://127.0.0.1:{DEFAULT_PORT}"


def _described(header: "Header") -> str:
    from plaza.tables.names import names_of

    stage = "over" if header.over else "in play" if header.started else "waiting"
    names = names_of(header.seats)
    seats = ", ".join(
        f"{number}: {'(free)' if seat.is_free else names[number]}" for number, seat in enumerate(header.seats)
    )
    return f"{datetime.fromtimestamp(header.updated):%Y-%m-%d %H:%M}  {header.setup.game:10} {stage:8} {seats}"
