"""Who played a recorded game. A record need not say."""

from typing import Any, NamedTuple

from plaza.core.errors import RecordError, quoted

LONGEST = 200


class Company(NamedTuple):
    names: tuple[str, ...]
    bots: tuple[str | None, ...]  # None for a person
    seat: int | None = None  # of whoever saved the record

    def as_dict(self) -> dict[str, Any]:
        return {"names": list(self.names), "bots": list(self.bots), "seat": self.seat}

    @classmethod
    def given_in(cls, data: dict[str, Any], players: int) -> "Company | None":
        if data.get("names") is None:
            return None
        names, bots, seat = data["names"], data.get("bots") or [None] * players, data.get("seat")
        for key, items, kinds in (("names", names, str), ("bots", bots, str | None)):
            is_one_each = isinstance(items, list) and len(items) == players
            if not is_one_each or not all(isinstance(item, kinds) and _is_short_text(item or "") for item in items):
                raise RecordError(f"The record's {key!r} must have a short text for each seat, not {quoted(items)}.")
        if seat is not None and (type(seat) is not int or not 0 <= seat < players):
            raise RecordError(f"The record's 'seat' must be from 0 to {players - 1}, not {quoted(seat)}.")
        return cls(tuple(names), tuple(bots), seat)


def _is_short_text(text: str) -> bool:
    """JSON can hold half of a character, which cannot be written out again."""
    return len(text) <= LONGEST and not any("\ud800" <= letter <= "\udfff" for letter in text)
