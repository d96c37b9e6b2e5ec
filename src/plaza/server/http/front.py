"""Takes a request to its operation, in the name of whoever its cookies say.

A device's token is in a cookie that the server sets and no script can read, which Safari keeps beyond seven days.
With no path of its own, it goes to the operations alone.
"""

import json
from collections.abc import Mapping

from pydantic_core import to_json
from starlette.requests import Request
from starlette.responses import Response

from plaza.server.http.requests import caller_of
from plaza.server.people import operations
from plaza.server.people.desk import OPEN_TO_ALL, Asker, Desk
from plaza.tables.operations import perform
from plaza.tables.operations.arguments import Arguments, checked
from plaza.tables.operations.calls import Answer

LIFETIME = 400 * 86400  # the most that browsers allow
FOR_MEMBERS = ("table.make", "seat.take")


class Front:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        # A browser sends a cookie to every port, and each may have a server with another database.
        self._cookies = {slot: f"plaza-{slot}-{desk.database.fact('id')}" for slot in ("own", "borrowed")}

    async def at_the_tables(
        self, request: Request, token: str | None, name: str, given: Mapping[str, object]
    ) -> Answer:
        desk, caller = self.desk, caller_of(request, token)
        if name not in OPEN_TO_ALL:
            self._asker(request).check_invited(token)
        desk.check_room_for(name)
        if name in FOR_MEMBERS:
            caller = caller._replace(member=self._asker(request).member)
        answer = await perform(desk.hall, caller, name, given)
        if name == "replay.open" and (person := self._asker(request).known_person):
            await desk.store.call(desk.database.holdings.add_record, person.id, json.loads(answer.content)["id"])
        return answer

    async def about_people(self, request: Request, name: str, given: Mapping[str, object]) -> Response:
        operation, asker = operations.OPERATIONS[name], self._asker(request)
        self.desk.requests.spend(asker.sender)
        asked = checked(operation.arguments, given)
        result = await operation.function(asker, *([] if operation.arguments is Arguments else [asked]))
        answer = result if isinstance(result, Answer) else Answer(to_json(result))
        response = Response(answer.content, media_type=answer.media_type)
        is_secure = request.headers.get("origin", "").startswith("https:")
        for slot, token in asker.to_keep.items():
            if token or slot in asker.tokens:
                lifetime = 0 if token is None else LIFETIME if slot == "own" else None  # None ends with the browser
                response.set_cookie(
                    self._cookies[slot],
                    token or "",
                    lifetime,
                    path=None,
                    secure=is_secure,
                    httponly=True,
                    samesite="strict",
                )
        return response

    def _asker(self, request: Request) -> Asker:
        tokens = {slot: token for slot, name in self._cookies.items() if (token := request.cookies.get(name))}
        return Asker(self.desk, caller_of(request, None).sender, tokens, request.headers.get("user-agent", ""))
