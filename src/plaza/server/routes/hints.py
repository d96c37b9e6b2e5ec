"""Hints at a table."""

from fastapi import APIRouter, Request

from plaza.core.words import Json
from plaza.server import play
from plaza.server.errors import Refusal
from plaza.server.learning import advice
from plaza.server.learning.replays import in_worker
from plaza.server.routes.visit import Player, hall_of

router = APIRouter(prefix="/ui/tables/{id}")


@router.post("/hint")
async def hint(visit: Player, request: Request) -> Json:
    """Where `settings.hints` is on, and on the seat's turn."""
    hall, table = hall_of(request), visit.room.table
    if not table.header.setup.settings.hints:
        raise Refusal(403, "hints_off", "Hints are off at this table.")
    play.check_turn(table, visit.seat)
    hall.hints.spend(visit.key)
    return await in_worker(hall.workers, visit.sender, advice.hint, table.state.view(visit.seat), table.names)
