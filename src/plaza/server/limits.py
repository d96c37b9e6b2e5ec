"""Limits, each far above real use. docs/http.md states them."""

import time
from collections import Counter
from collections.abc import Hashable

from plaza.server.errors import Refusal

HEAD_BYTES = 64 * 1024
BODY_BYTES = 512 * 1024
SOCKET_MESSAGE_BYTES = 4096
SOCKET_GREETING_SECONDS = 10
SOCKET_MESSAGES_A_MINUTE = 120
SOCKETS_A_SEAT = 200  # and as many again for all spectators together
NAME_LENGTH = 40
EDITION_NAME_LENGTH = 60
CHAT_LENGTH = 300
OPTION_LENGTH = 200
MOVES_AT_ONCE = 64
SUMMARIES_AT_ONCE = 1000
LOG_LENGTH = 100_000  # beyond this only moves are taken, and a game's own limits end those
REPLAY_MOVES = 20_000
TABLES_A_MINUTE = 1200
EDITIONS_A_MINUTE = 120
RECORDS_A_MINUTE = 30
HINTS_A_MINUTE = 60
REMARKS_A_MINUTE = 60
TABLES_OF_BOTS = 100  # in play at once, with nobody seated
MOVES_OF_BOTS_A_SECOND = 100  # at all those tables together, so that they leave the server to people
BOT_SECONDS = 60


class Rate:
    """How often each sender may do something. All counts start again each minute, so nothing piles up."""

    def __init__(self, most: int, things: str) -> None:
        self._most = most
        self._things = things
        self._counts: Counter[Hashable] = Counter()
        self._ends = 0.0

    def spend(self, sender: Hashable = None) -> None:
        now = time.monotonic()
        if now >= self._ends:
            self._counts, self._ends = Counter(), now + 60
        self._counts[sender] += 1
        if self._counts[sender] > self._most:
            detail = f"The limit is {self._most:,} {self._things} a minute. Try again shortly."
            raise Refusal(429, "too_many_requests", detail)
