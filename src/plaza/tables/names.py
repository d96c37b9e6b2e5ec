"""What seats are called. Names are compared as they look, so that invisible characters cannot disguise one."""

import functools
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

from plaza.core.text import capital
from plaza.tables.stored import HUMAN, Seat

# Drawn as nothing, though Unicode files them as letters, marks or symbols: fillers, selectors and blanks.
_UNSEEN = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\ufe00-\ufe0f\ufffc\U0001d159\U000e0000-\U000e0fff]"
)


@functools.lru_cache(maxsize=8192)
def as_seen(text: str) -> str:
    """Only for comparing: emoji and some scripts need their joiners. It is empty if there is nothing to read."""
    letters = _UNSEEN.sub("", unicodedata.normalize("NFKC", text))
    seen = " ".join("".join(letter for letter in letters if unicodedata.category(letter) != "Cf").split())
    return seen if any(unicodedata.category(letter)[0] not in "MZ" for letter in seen) else ""


def names_of(seats: Sequence[Seat]) -> list[str]:
    """What everyone calls each seat. No two are alike, and none is the "You" that a log keeps for its reader."""
    names = [_plain_name(seat, number) for number, seat in enumerate(seats)]
    looks = [as_seen(name) for name in names]
    if len(set(looks)) == len(looks):
        return names
    met: Counter[str] = Counter()
    for number, look in enumerate(looks):
        if looks.count(look) > 1:
            met[look] += 1
            while f"{look} {met[look]}" in looks:
                met[look] += 1
            names[number] += f" {met[look]}"
    return names


def _plain_name(seat: Seat, number: int) -> str:
    if seat.kind != HUMAN:
        return seat.kind.partition(":")[2] or f"{capital(seat.kind)} bot"
    return f"Player {number + 1}" if as_seen(seat.name).lower() in ("", "you") else seat.name
