"""The public replies, as /openapi.json describes them. They may gain keys."""

from typing import Any

from pydantic import BaseModel, ConfigDict, Field


class Reply(BaseModel):
    model_config = ConfigDict(extra="allow")


class Error(Reply):
    detail: str = Field(description="A sentence for people.")
    code: str = Field(description="A word for programs, such as stale_version.")
    rule: str | None = Field(None, description="For an illegal move, its place in the game's rules page.")


class TableMade(Reply):
    id: str
    host_token: str


class SeatTaken(Reply):
    token: str


class LogEntry(Reply):
    n: int
    seat: int = Field(description="-1 is chance.")
    move: str | None = Field(description="With ? for a word that the reader did not see; null if this is no move.")
    text: str


class TableSeen(Reply):
    version: int = Field(description="Grows with every move and take-back.")
    to_move: int | None = Field(description="Null before the start and after the end.")
    started: bool
    over: bool
    seat: int | None = Field(description="The reader's; null for a spectator.")
    view: dict[str, Any]
    legal_moves: list[str] = Field(description="Empty unless the reader is to move.")
    log: list[LogEntry]
    log_length: int = Field(description="The next request's `since`.")
