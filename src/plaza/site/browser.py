"""What the worker's JavaScript does for Python. Only text and bytes pass between them."""

from typing import Protocol


class Browser(Protocol):
    async def storage(self, action: str, arguments: str) -> str:
        """Calls a function of `web/site/storage.js`. The JSON that comes back has its `value`, or a `failure`."""

    async def think(self, job: bytes) -> memoryview:
        """Has `thinker.work` done in the other worker. The result is empty if that worker died."""
