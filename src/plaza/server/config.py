"""How a server was asked to run."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Config:
    data: Path
    host: str
    port: int
    public_url: str | None
    bots: tuple[str, ...]  # users' own, as module:Class
    bot_delay: float | None  # None: the usual pace
    megabytes: int  # with this much stored, no more tables or records are taken
    invite_only: bool = False
    expire_days: int | None = None
