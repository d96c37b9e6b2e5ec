"""Limits, each far above real use. docs/http.md states them."""

import time
from collections import defaultdict
from collections.abc import Hashable
from typing import Literal

from plaza.server.errors import Refusal

HEAD_BYTES = 64 * 1024
BODY_BYTES = 512 * 1024
BODY_SECONDS = 30
UNFINISHED_BODY_BYTES = 8 * 2**20  # from one sender, all together
REQUESTS_AHEAD = 16  # pipelined on one connection
REPLY_SECONDS = 30
UNREAD_REPLY_BYTES = 32 * 2**20  # all together
QUIET_SECONDS = 75  # between requests; longer than a proxy's, so that it never reuses a closing connection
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
KILOBYTES_A_DAY = 20_000  # of records, editions and the moves of a game played on, that one sender has stored
HINTS_A_MINUTE = 60
REMARKS_A_MINUTE = 60
TABLES_OF_BOTS = 100  # in play at once, with no person playing
MOVES_OF_BOTS_A_SECOND = 100  # at all those tables together, so that they leave the server to people
BOT_SECONDS = 60


class Rate:
    """How much each sender may do. All counts start again each minute, or day, so nothing piles up."""

    def __init__(self, most: int, things: str, period: Literal["minute", "day"] = "minute") -> None:
        self._most = most
        self._things = things
        self._period = period
        self._counts: defaultdict[Hashable, float] = defaultdict(float)
        self._ends = 0.0

    def spend(self, sender: Hashable = None, amount: float = 1) -> None:
        now = time.monotonic()
        if now >= self._ends:
            self._counts.clear()
            self._ends = now + (60 if self._period == "minute" else 86400)
        if self._counts[sender] + amount > self._most:
            when = "shortly" if self._period == "minute" else "tomorrow"
            detail = f"The limit is {self._most:,} {self._things} a {self._period}. Try again {when}."
            raise Refusal(429, "too_many_requests", detail)
        self._counts[sender] += amount
