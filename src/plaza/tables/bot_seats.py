"""Plays the bots' seats: asks the thinker, waits out an even delay, and makes the move as anyone else would."""

import asyncio
import contextlib
import logging
from collections.abc import Iterator

from plaza.bots import BUILT_IN
from plaza.bots.visitors import BotError
from plaza.core.errors import OptionError, PlazaError, unknown
from plaza.core.randomness import mix
from plaza.core.view import View
from plaza.records.record import Record
from plaza.tables import limits
from plaza.tables.errors import Refusal
from plaza.tables.hosting import Clock, House, Store, Thinker, Work, WorkerLost
from plaza.tables.pace import Pace
from plaza.tables.play import make_move
from plaza.tables.room import Room
from plaza.tables.seating import STAND_IN
from plaza.tables.stored import HUMAN, Event
from plaza.tables.table import Table
from plaza.tables.thinking import choose

QUICK_BOTS = ("random", "beginner", "easy")  # they do not search
ATTEMPTS = 3
RETRY_SECONDS = 1.0

log = logging.getLogger("plaza")


class BotSeats:
    def __init__(self, house: House, store: Store, clock: Clock, thinker: Thinker) -> None:
        self.names = [*BUILT_IN, *house.bots]
        self._console = house.console
        self._store = store
        self._clock = clock
        self._thinker = thinker
        self._pace = Pace(house.bot_delay)
        self._playing: dict[Room, asyncio.Task[None]] = {}
        self._unattended: set[str] = set()

    def check_offered(self, kinds: list[str]) -> None:
        """A request never names code to import: a seat is a person's, or a bot's that the server offers."""
        for kind in kinds:
            if kind != HUMAN and kind not in self.names:
                raise OptionError(unknown("kind of seat", kind, [HUMAN, *self.names]))

    @contextlib.contextmanager
    def admitting(self, table: Table) -> Iterator[None]:
        """Around the saving of a table that may have nobody left to wait for. It holds that table's place."""
        is_new = table.header.unattended and table.header.id not in self._unattended
        if is_new:
            if len(self._unattended) >= limits.TABLES_OF_BOTS:
                detail = f"{limits.TABLES_OF_BOTS} tables of bots alone are in play, which is the limit."
                raise Refusal(429, "too_many_bots", f"{detail} Wait for one to end.")
            self._unattended.add(table.header.id)
        try:
            yield
        except BaseException:
            if is_new:
                self._unattended.discard(table.header.id)
            raise

    def wake(self, room: Room) -> None:
        header = room.table.header
        if header.unattended and not room.deleted:
            self._unattended.add(header.id)
        else:
            self._unattended.discard(header.id)
        if header.bot_to_move and room not in self._playing:
            self._playing[room] = asyncio.create_task(self._play(room))

    async def close(self) -> None:
        tasks = list(self._playing.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _play(self, room: Room) -> None:
        try:
            while (name := room.table.header.bot_to_move) and not room.deleted:
                try:
                    await self._take_turn(room, room.table, name)
                except (Refusal, WorkerLost) as error:
                    trouble = str(error) if isinstance(error, Refusal) else "The bots cannot be started."
                    overtaken = isinstance(error, Refusal) and error.code == "stale_version"  # see `Hall.reload`
                    if trouble != room.trouble and not overtaken:
                        room.trouble = trouble
                        room.announce()
                    await self._clock.sleep(RETRY_SECONDS)
        finally:
            del self._playing[room]

    async def _take_turn(self, room: Room, table: Table, name: str) -> None:
        began, seat = self._clock.monotonic(), table.state.mover
        view = table.state.view(seat)
        delay = self._pace.delay(name, view)
        try:
            move = await self._choice(table, name, view, room.sender)
        except BotError as error:
            await room.change(lambda now: _relieved(now, seat, name, self._console) if _still_due(now, table) else now)
            await self._report(table, error)
            return
        if any(watcher.is_browser for watcher in room.watchers):
            delay = max(delay, self._pace.watched_delay(view, table.header.unattended))
        if table.header.unattended:
            delay = max(delay, (len(self._unattended) - 1) / limits.MOVES_OF_BOTS_A_SECOND)
        await self._clock.sleep(began + delay - self._clock.monotonic())
        await room.change(lambda now: make_move(now, seat, move) if _still_due(now, table) else now)

    async def _choice(self, table: Table, name: str, view: View, sender: str | None) -> str:
        if name not in self.names:
            raise BotError(f"The bot {name} is no longer offered. Start the server with --bot {name} to offer it.")
        if name in BUILT_IN and view.game.words.is_forced(view):
            return view.legal_moves()[0]
        work = Work.QUICK_MOVE if name in QUICK_BOTS else Work.SEARCH
        if table.header.unattended:
            work = Work.BACKGROUND
        seed = mix(table.header.setup.bot_seed, view.viewer)
        for _ in range(ATTEMPTS):
            try:
                move, seconds = await self._thinker.run(work, sender, choose, name, seed, view)
                self._pace.note(name, view, seconds)
                return move
            except WorkerLost as error:
                log.warning("The bot %s %s. Its worker is replaced.", name, error)
                loss = error
        raise loss if name in BUILT_IN else BotError(f"The bot {name} in seat {view.seat} {loss}, {ATTEMPTS} times.")

    async def _report(self, table: Table, error: BotError) -> None:
        """To the console alone, as the message and the record both show hidden cards."""
        name = f"bot-fault-{table.header.id}-{table.header.version}"
        try:
            place = await self._store.keep_fault(name, Record.of(table.state))
            log.error("%s\nThe record so far is in %s.", error, place)
        except PlazaError as failure:
            log.error("%s\n%s", error, failure)


def _still_due(now: Table, then: Table) -> bool:
    """A move may have been taken back, or a person may have returned, while the bot thought."""
    return (now.header.version, now.header.bot_to_move) == (then.header.version, then.header.bot_to_move)


def _relieved(table: Table, seat: int, name: str, console: str) -> Table:
    relief = "random" if name in BUILT_IN else STAND_IN
    text = f"The bot {name} failed, so the {relief} bot plays its seat. {console} has the fault and the record."
    return table.with_seat(seat, stand_in=relief).with_remark(Event("bot_fault", seat, text))
