"""Starts a server, and says where it is."""

import asyncio
import contextlib
import logging
import signal
import sys
import threading
import webbrowser
from collections.abc import AsyncIterator
from typing import Literal

import uvicorn
from starlette.applications import Starlette

from plaza.bots import bot
from plaza.core.build import COMPILED
from plaza.core.errors import OptionError, quoted
from plaza.core.text import listed
from plaza.server.chores import note_time, start_chores
from plaza.server.config import Config
from plaza.server.http import limits
from plaza.server.http.address import EVERYWHERE, Address, allow_many_sockets, listen
from plaza.server.http.app import make_app
from plaza.server.http.connections import Connections
from plaza.server.http.guard import Guard
from plaza.server.people.desk import Desk
from plaza.server.people.push import Pusher
from plaza.server.runtime.clock import SystemClock
from plaza.server.runtime.garbage import Collector, leave_full_collections_to_the_collector
from plaza.server.runtime.thinker import ProcessThinker
from plaza.server.storage.store import FolderStore
from plaza.tables.hall import Hall
from plaza.tables.hosting import House
from plaza.tables.tokens import key_of, new_token


def run(config: Config, open_browser: bool, page: str = "") -> None:
    logging.basicConfig(format="%(asctime)s %(message)s", level=logging.WARNING)
    for name in config.bots:
        if ":" not in name:
            raise OptionError(f"--bot takes module:Class, not {quoted(name)}. The built-in bots are always offered.")
        bot(name)  # a mistake shows now, not in mid-game
    allow_many_sockets()
    # uvicorn passes a signal on once it has stopped, and SIGTERM would then end us before the database is closed.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    collector = Collector()
    with (
        contextlib.suppress(KeyboardInterrupt),
        contextlib.closing(FolderStore(config.data, config.megabytes, collector.count_change)) as store,
        listen(config.host, config.port) as listeners,
    ):
        address = Address(config.host, listeners[0].getsockname()[1], config.public_url)
        store.database.note("address", address.public)
        connections, lab_token = Connections(), new_token()
        server = uvicorn.Server(
            uvicorn.Config(
                Guard(_app(config, address, store, collector, lab_token), address, connections.drop_unread),
                http=_parser(),
                loop="plaza.server.runtime.windows:new_loop" if sys.platform == "win32" else "auto",
                log_config=None,
                access_log=False,
                server_header=False,
                backlog=4096,
                timeout_keep_alive=limits.QUIET_SECONDS,
                callback_notify=connections.sweep,
                timeout_notify=1,
                timeout_graceful_shutdown=3,
                ws_max_size=limits.SOCKET_MESSAGE_BYTES,
                ws_per_message_deflate=False,  # it costs more memory than all else that a socket needs
            )
        )
        server.server_state.connections = connections.open
        if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # its terminal is closed
            signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))
        print(greeting(config, address), flush=True)
        if store.database.copy:
            print(f"The database was upgraded. The earlier one is kept as {store.database.copy}.", flush=True)
        print(f"To run tests in the workshop, open {address.local}/workshop.html#lab={lab_token}", flush=True)
        if config.invite_only:
            store.database.people.add_invitation(key_of(invitation := new_token()))
            page = f"/you.html#invitation={invitation}"
            print(f"Only those invited may make tables. An invitation: {address.public}{page}", flush=True)
        elif page:
            print(f"Open {address.local}{page}", flush=True)
        if open_browser:  # in a thread, as a browser in the terminal would not return
            threading.Thread(
                target=webbrowser.open, args=(address.local + (page or f"/#lab={lab_token}"),), daemon=True
            ).start()
        leave_full_collections_to_the_collector()
        server.run(listeners)


def _app(config: Config, address: Address, store: FolderStore, collector: Collector, lab_token: str) -> Starlette:
    house = House(f"{address.public}/t/", address.is_shared, config.bots, config.bot_delay, lab_key=key_of(lab_token))
    thinker = ProcessThinker()
    hall = Hall(house, store, SystemClock(float(store.database.fact("running") or 0)), thinker)
    desk = Desk(config, address.public, store, hall)
    pusher = Pusher(desk)
    hall.listeners += [desk.gauge.count, pusher.hear]

    @contextlib.asynccontextmanager
    async def serving(_: Starlette) -> AsyncIterator[None]:
        async with hall.open():
            chores = [*start_chores(desk, pusher), asyncio.create_task(collector.run())]
            yield
            for chore in chores:
                chore.cancel()
            await note_time(desk)
        pusher.close()
        await thinker.close()

    return make_app(desk, serving)


def _parser() -> type[asyncio.Protocol] | Literal["h11"]:
    try:
        from plaza.server.http.parsing import LimitedParser
    except ImportError:  # httptools is installed only where it has wheels
        return "h11"
    return LimitedParser


def greeting(config: Config, address: Address) -> str:
    lines = [f"Plaza is at {address.local}"]
    if config.public_url:
        lines.append(f"Friends join at {address.public}")
    elif address.is_shared:
        lines.append(f"Phones and computers on this network join at {address.public}")
        if others := address.nearby[1:]:
            lines.append(f"If they cannot, start again with --public-url {listed(others, 'or')}")
    elif config.host in EVERYWHERE:
        lines.append("No local network was found. Join one and start again, or give its address with --public-url.")
    if not COMPILED:
        lines.append("The engine is not compiled, so the searching bots think less.")
    return "\n".join([*lines, f"Games are kept in {config.data}. Ctrl-C stops the server."])
