"""Web Push: tells a closed browser that it is its person's turn. The message names the game, and nothing else."""

import asyncio
import base64
import json
import logging
import re
from concurrent.futures import ThreadPoolExecutor
from typing import Annotated

from pydantic import BaseModel, Field

from plaza.core.words import Json
from plaza.server.http import limits
from plaza.server.people.desk import Asker, Desk
from plaza.server.storage.database import Database
from plaza.server.storage.people import Device
from plaza.tables.errors import Refusal
from plaza.tables.operations.arguments import Arguments
from plaza.tables.room import Room
from plaza.tables.stored import Header

OPEN_PAGE_SECONDS = 30  # a locked phone's page can look connected, so its person is told too unless they move
KEPT_SECONDS = 86400  # by the push service, for a phone that is off
PATIENCE_SECONDS = 10
GONE = (404, 410)

log = logging.getLogger("plaza")


class Keys(BaseModel):
    p256dh: Annotated[str, Field(pattern=r"^[\w-]{87}=?$")]
    auth: Annotated[str, Field(pattern=r"^[\w-]{22}(==)?$")]


class Subscription(BaseModel):
    endpoint: Annotated[str, Field(max_length=2000)]
    keys: Keys


class Subscribing(Arguments):
    subscription: Subscription | None


async def state(asker: Asker) -> Json:
    """The key that a browser subscribes with, and whether this one has."""
    return {"key": await asker.stored(_public_key, asker.database), "is_on": bool(asker.device.push)}


async def subscribe(asker: Asker, asked: Subscribing) -> Json:
    subscription = asked.subscription
    if subscription and not re.fullmatch(limits.PUSH_ADDRESS, subscription.endpoint, re.ASCII):
        raise Refusal(422, "unknown_push_service", "Plaza posts only to the push services of the usual browsers.")
    await asker.stored(asker.database.people.set_push, asker.device.id, subscription and subscription.model_dump_json())
    return {}


class Pusher:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._due: dict[Room, float] = {}
        self._threads = ThreadPoolExecutor(4, "push")

    def hear(self, room: Room, before: Header) -> None:
        header = room.table.header
        if header.version != before.version:
            self._due.pop(room, None)
        if header.to_move not in (None, before.to_move) and not header.bot_to_move and len(header.people) > 1:
            self._due[room] = self._desk.hall.clock.monotonic() + OPEN_PAGE_SECONDS

    async def send_due(self) -> None:
        now = self._desk.hall.clock.monotonic()
        for room, latest in list(self._due.items()):
            seat = room.table.header.to_move
            if now < latest and seat in room.connected():
                continue
            del self._due[room]
            if seat is not None and not room.deleted and not room.table.header.bot_to_move:
                for device in self._desk.store.people.listening_for(room.table.seat(seat).key or ""):
                    self._threads.submit(self._post, asyncio.get_running_loop(), device, room.table.game.title)

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True, wait=False)

    def _post(self, loop: asyncio.AbstractEventLoop, device: Device, title: str) -> None:
        import requests  # these take a third of a second to import
        from pywebpush import WebPushException, webpush

        desk = self._desk
        private_key = asyncio.run_coroutine_threadsafe(desk.store.call(_private_key, desk.database), loop)
        contact = re.sub(r"^https?://([^:/]+).*", r"https://\1", desk.site)  # push services ask whom to complain to
        try:
            with requests.Session() as session:
                session.max_redirects = 0
                webpush(
                    json.loads(device.push or ""),
                    json.dumps({"text": f"Your turn in {title}."}),
                    private_key.result(PATIENCE_SECONDS),
                    {"sub": contact},
                    timeout=PATIENCE_SECONDS,
                    ttl=KEPT_SECONDS,
                    headers={"Urgency": "high"},
                    requests_session=session,
                )
        except Exception as error:  # of any kind, it concerns this device alone
            response = error.response if isinstance(error, WebPushException) else None
            if response is not None and response.status_code in GONE:
                asyncio.run_coroutine_threadsafe(desk.store.call(desk.database.people.set_push, device.id, None), loop)
            else:  # its text would have the subscription's address
                log.warning("A push failed: %s.", type(error).__name__ if response is None else response.status_code)


def _private_key(database: Database) -> str:
    from cryptography.hazmat.primitives.asymmetric import ec

    if not database.fact("push key"):
        number = ec.generate_private_key(ec.SECP256R1()).private_numbers().private_value
        database.note("push key", base64.urlsafe_b64encode(number.to_bytes(32)).decode())
    return database.fact("push key") or ""


def _public_key(database: Database) -> list[int]:
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
    from py_vapid import Vapid

    key = Vapid.from_string(_private_key(database)).public_key
    return list(key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint))
