"""The tables' `Store`, in the browser's IndexedDB, which every tab of the site shares."""

import base64
import json
from collections.abc import Callable, Sequence
from typing import Any

from plaza.records.record import Record
from plaza.site.browser import Browser
from plaza.tables.errors import Refusal
from plaza.tables.hosting import Write
from plaza.tables.replies import summary
from plaza.tables.saving import edition_json, header_json, read_edition, read_header, read_table
from plaza.tables.stored import Header
from plaza.tables.table import Table

FULL = (
    "This device has no room left for Plaza, so that was not done. All that came before is saved. "
    "Free some space, or delete a game, and try again."
)
OVERTAKEN = "The table had moved on in another tab."


class BrowserStore:
    def __init__(self, browser: Browser, on_overtaken: Callable[[str], None]) -> None:
        self._browser = browser
        self._on_overtaken = on_overtaken

    async def save(self, *writes: Write) -> None:
        """Refused unless each stored log is as long as this tab believes, so that no tab writes over another's move."""
        overtaken = await self._call("save", [_stored(*write) for write in writes])
        if overtaken:
            self._on_overtaken(overtaken)
            raise Refusal(409, "stale_version", OVERTAKEN)

    async def load(self, table_id: str) -> Table | None:
        found = await self._call("load", table_id)
        if found is None:
            return None
        header = read_header(table_id, found["header"])
        return read_table(header, found["log"], read_edition(found["edition"], found["components"]))

    async def headers(self, table_ids: Sequence[str]) -> dict[str, Header | None]:
        headers: dict[str, Header | None] = {}
        for row in await self._call("headers", table_ids):
            try:
                headers[row["id"]] = read_header(row["id"], row["header"])
            except ValueError:
                headers[row["id"]] = None
        return headers

    async def host_key(self, table_id: str) -> str | None:
        return next((row["hostKey"] for row in await self._call("headers", [table_id])), None)

    async def awaiting_bots(self) -> list[str]:
        """None: a battery is spent only on a table that somebody opens."""
        return []

    async def deadlines(self) -> dict[str, float]:
        return {}

    async def key_behind(self, key: str) -> str | None:
        return None

    async def delete(self, table_id: str) -> None:
        await self._call("remove", table_id)

    async def has_edition(self, digest: str) -> bool:
        return bool(await self._call("hasComponents", digest))

    async def check_space(self) -> None:
        """A browser says that it is full only when a write fails."""

    async def shelve(self, record_id: str, content: bytes) -> None:
        await self._call("shelve", record_id, base64.b64encode(content).decode())

    async def shelved(self, record_id: str) -> bytes | None:
        found = await self._call("shelved", record_id)
        return None if found is None else base64.b64decode(found)

    async def keep_fault(self, name: str, record: Record) -> str:
        await self.shelve(name, record.as_json().encode())
        return f"IndexedDB, among Plaza's records, as {name}"

    async def _call(self, action: str, *arguments: object) -> Any:
        reply = json.loads(await self._browser.storage(action, json.dumps(arguments)))
        if reply.get("failure") == "QuotaExceededError":
            raise Refusal(507, "storage_full", FULL)
        if "failure" in reply:
            detail = (
                f"This browser would not let Plaza use its storage ({reply['failure']}), so nothing was changed. "
                "If it blocks cookies or site data, allow them for this site."
            )
            raise Refusal(503, "storage_failed", detail)
        return reply.get("value")


def _stored(table: Table, known: int | None) -> dict[str, object]:
    """With its lines for the lobby, which can then list it before Python has started."""
    header, edition = table.header, table.game.edition
    keys: list[str | None] = [seat.key for seat in header.seats if seat.key]
    return {
        "id": header.id,
        "header": header_json(header),
        "hostKey": header.setup.host_key,
        "edition": edition.digest,
        "components": edition_json(edition) if known is None else None,
        "lines": [summary(header, key, ()) for key in keys or [None]],
        "known": known,
        "entries": table.events[known:],
    }
