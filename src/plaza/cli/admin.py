"""`plaza admin`: for whoever keeps a server's data. It works whether or not the server is running."""

from datetime import datetime
from typing import TYPE_CHECKING, Annotated

import typer

from plaza.cli.serve import DEFAULT_PORT, DataFolder, data_folder
from plaza.core.errors import printable

if TYPE_CHECKING:
    from plaza.tables.stored import Header

app = typer.Typer(rich_markup_mode=None)
TableId = Annotated[str, typer.Argument(metavar="TABLE", help="Its id, as `plaza admin tables` lists it.")]


@app.callback(invoke_without_command=True)
def admin(context: typer.Context, data: DataFolder = None) -> None:
    """List a server's tables, give a new link for a lost seat, or delete a table."""
    context.obj = data
    if context.invoked_subcommand is None:
        tables(context)


@app.command()
def tables(context: typer.Context, data: DataFolder = None) -> None:
    """List every table with its seats, the latest last."""
    from plaza.server.storage.keeper import keeper_of

    with keeper_of(data_folder(data or context.obj)) as keeper:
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
    from plaza.server.storage.keeper import keeper_of

    with keeper_of(data_folder(data or context.obj)) as keeper:
        site = keeper.database.address() or f"http://127.0.0.1:{DEFAULT_PORT}"
        print(f"{site}/t/{table}#seat={keeper.new_token(table, seat)}")


@app.command()
def delete(
    context: typer.Context,
    table: TableId,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    data: DataFolder = None,
) -> None:
    """Delete a table for good, even a damaged one."""
    from plaza.server.storage.keeper import keeper_of

    if not yes:
        typer.confirm(printable(f"Delete table {table} for everyone, for good?"), abort=True)
    with keeper_of(data_folder(data or context.obj)) as keeper:
        keeper.delete(table)
    print("The table is deleted.")


def _described(header: "Header") -> str:
    from plaza.tables.names import names_of

    stage = "over" if header.over else "in play" if header.started else "waiting"
    names = names_of(header.seats)
    seats = ", ".join(
        f"{number}: {'(free)' if seat.is_free else names[number]}" for number, seat in enumerate(header.seats)
    )
    return f"{datetime.fromtimestamp(header.updated):%Y-%m-%d %H:%M}  {header.setup.game:10} {stage:8} {seats}"
