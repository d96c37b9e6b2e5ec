"""`plaza serve`: the table in a browser."""

from pathlib import Path
from typing import Annotated

import typer
from platformdirs import user_data_path

DEFAULT_PORT = 7529  # PLAZ on a phone. It is fixed because a browser keeps its seats by address.
MEGABYTES = 2000
DataFolder = Annotated[Path | None, typer.Option("--data", help="Where games are kept.  [default: your data folder]")]


def data_folder(given: Path | None) -> Path:
    return (given or user_data_path("plaza", appauthor=False)).expanduser()


def serve(
    host: Annotated[str | None, typer.Option(help="The address to listen on.  [default: 127.0.0.1]")] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = DEFAULT_PORT,
    data: DataFolder = None,
    browser: Annotated[bool, typer.Option(help="Open the lobby.")] = True,
    share: Annotated[bool, typer.Option("--share", help="Let phones and computers on this network join.")] = False,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address of a tunnel or proxy that leads here.")
    ] = None,
    bot: Annotated[
        list[str] | None, typer.Option(metavar="MODULE:CLASS", help="Offer your own bot; repeatable.")
    ] = None,
    bot_delay: Annotated[
        float | None,
        typer.Option(min=0, max=60, metavar="SECONDS", help="Show every bot's move after this, not at the usual pace."),
    ] = None,
    storage: Annotated[
        int, typer.Option(min=1, metavar="MB", help="With this much stored, take no new tables or records.")
    ] = MEGABYTES,
    invite_only: Annotated[
        bool, typer.Option("--invite-only", help="Only those invited, and clubs' members, may make tables.")
    ] = False,
    expire: Annotated[
        int | None, typer.Option(min=1, metavar="DAYS", help="Delete unfinished tables with no move for this long.")
    ] = None,
) -> None:
    """Open the table in your browser, alone or with friends."""
    from plaza.server.config import Config
    from plaza.server.run import run

    config = Config(
        data=data_folder(data),
        host=host or ("0.0.0.0" if share else "127.0.0.1"),
        port=port,
        public_url=public_url,
        bots=tuple(dict.fromkeys(bot or ())),
        bot_delay=bot_delay,
        megabytes=storage,
        invite_only=invite_only,
        expire_days=expire,
    )
    run(config, browser)
