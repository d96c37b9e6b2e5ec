"""How long a bot's move is held back. It is settled before the bot thinks, as haste could betray a lack of choice."""

from collections import defaultdict, deque

from plaza.core.history import mover_in
from plaza.core.view import View

# Longer than each bot's usual search, and no longer, for programs that play whole games.
LEAST_SECONDS = 0.02
THINKING_SECONDS = {"medium": 0.08, "hard": 0.3, "ismcts": 0.5}
# A slow machine, or a user's bot, may need more than that. Its latest searches say how much.
REMEMBERED = 20
MOST_SECONDS = 3.0
# What a person can follow. Where people play, their pages keep to their own pace, so the server's is the quickest.
QUICKEST = 0.45
WATCHED_SECONDS = 0.7
WATCHED_FURTHER_SECONDS = 0.45  # the later moves of one turn


class Pace:
    def __init__(self, fixed: float | None) -> None:
        self._fixed = fixed
        self._searches: defaultdict[tuple[str, str], deque[float]] = defaultdict(lambda: deque(maxlen=REMEMBERED))

    def note(self, bot: str, view: View, seconds: float) -> None:
        self._searches[bot, view.game.name].append(min(seconds, MOST_SECONDS))

    def delay(self, bot: str, view: View) -> float:
        if self._fixed is not None:
            return self._fixed
        if view.game.words.is_forced(view):
            return LEAST_SECONDS
        return max([THINKING_SECONDS.get(bot, LEAST_SECONDS), *self._searches[bot, view.game.name]])

    def watched_delay(self, view: View, unattended: bool) -> float:
        """The least delay while a browser watches."""
        if self._fixed is not None:
            return self._fixed
        movers = (mover_in(view.past[index]) for index in reversed(range(len(view.past))))
        last = next((mover for mover in movers if mover >= 0), None)
        return (WATCHED_FURTHER_SECONDS if last == view.seat else WATCHED_SECONDS) * (1 if unattended else QUICKEST)
