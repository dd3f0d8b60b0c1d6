"""All that the table's worker does: it answers the page, with the routes that the server has."""

import inspect
import json
from collections.abc import Iterator
from typing import Any, get_args

from clifftop.api import jobs, languages
from clifftop.api.calls import retried
from clifftop.api.errors import status_of
from clifftop.api.routes import SHARED
from clifftop.api.routing import InQuery, Route, Routes
from clifftop.core.errors import IllegalMove, InvalidInput
from clifftop.core.state import Json
from clifftop.standalone import importing
from clifftop.standalone.calls import BrowserCall, Tab
from clifftop.standalone.models import Imported
from clifftop.standalone.page import Channel, Page
from clifftop.table.errors import Refusal
from clifftop.table.models import Created

own = Routes("/api")


@own.post("/records", status=201)
async def load_record(call: BrowserCall, body: bytes) -> Created:
    game_id, token = call.new_seat()
    await call.create(jobs.open_record(body, token, game_id))
    return {"id": game_id, "token": token, "invite": None}


@own.post("/ui/import")
async def import_export(call: BrowserCall, body: bytes) -> Imported:
    return await retried(lambda: importing.import_all(call.tab.games, body))


_ROUTES = {
    (method, route.path): route
    for group in (*SHARED, own)
    for route in group.routes
    for method in route.methods
}


class Answerer:
    """Only our own page asks, so a request is not checked against its model."""

    def __init__(self, channel: Channel, build: str) -> None:
        self._tab = Tab(Page(channel), build)

    async def answer(self, request: str, upload: Any = None) -> str:
        """The status and the answer, as JSON. `upload` is JavaScript's bytes of a file."""
        asked = json.loads(request)
        route, given = _ROUTES[asked["method"], f"/api/{asked['route']}"], asked["params"]
        seat = None if given.get("seat") is None else str(given["seat"])
        call = BrowserCall(self._tab, languages.language_of(asked["languages"]), seat)
        given["body"] = asked.get("body") if upload is None else upload.to_bytes()
        try:
            status, answer = route.status, await route.handler(call, **dict(_filled(route, given)))
        except (Refusal, InvalidInput, IllegalMove) as error:
            status, answer = status_of(error), {"detail": error.words}
        return json.dumps([status, answer], default=call.reader.read)


def _filled(route: Route, given: Json) -> Iterator[tuple[str, object]]:
    _, *parameters = inspect.signature(route.handler).parameters.values()
    for parameter in parameters:
        match get_args(parameter.annotation):
            case (_, InQuery(name)) if name in given:
                yield parameter.name, int(given[name])
            case _ if parameter.name in given:
                value = given[parameter.name]
                yield parameter.name, int(value) if parameter.annotation is int else value
