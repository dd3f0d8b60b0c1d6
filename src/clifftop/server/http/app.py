"""The ASGI application."""

import asyncio
import gc
import signal
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from clifftop.api.routes import SHARED
from clifftop.core.errors import IllegalMove, InvalidInput
from clifftop.core.system.processes import exit_with_parent
from clifftop.server.bots.pool import JobFailed
from clifftop.server.http import openapi
from clifftop.server.http.answers import error_response
from clifftop.server.http.assets import Assets
from clifftop.server.http.calls import reader_of
from clifftop.server.http.door import Door
from clifftop.server.http.guard import Guard
from clifftop.server.http.routes import (
    catalog,
    files,
    hosts,
    lobby,
    players,
    records,
    sessions,
    tournaments,
)
from clifftop.server.http.routing import router_of
from clifftop.server.http.sockets import club, game
from clifftop.server.live.site import Site
from clifftop.server.settings import Settings
from clifftop.table.errors import Refusal

_MODELS: list[Any] = []
_ROUTERS = [
    router_of(group, _MODELS)
    for group in (
        *SHARED,
        *(records.public, players.public, lobby.public, tournaments.public, hosts.public),
        *(players.private, sessions.private, catalog.private, files.private),
    )
]


class _Application(FastAPI):
    def openapi(self) -> dict[str, Any]:
        description = super().openapi()
        if "components" not in description:
            description["components"] = openapi.components(_MODELS)
        return description


def create_app(settings: Settings) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        app.state.assets = Assets()
        site = app.state.site = Site(settings, app.state.assets.build)
        _when_told_to_stop(site.engines.stop_helping)
        async with site.running():
            yield

    app = _Application(
        title="Clifftop",
        version=version("clifftop"),
        description=(
            "The WebSocket at /api/games/{id}/live sends each change, and takes moves."
            " Text for people follows Accept-Language, and is English without it."
        ),
        lifespan=lifespan,
        # FastAPI's viewers load their scripts from other hosts.
        docs_url=None,
        redoc_url=None,
    )
    for router in (*_ROUTERS, game.router, club.router):
        # Flat, because every level of included routers is matched anew for each request.
        app.router.routes += router.routes
    for kind in (
        Refusal,
        InvalidInput,
        IllegalMove,
        RequestValidationError,
        HTTPException,
        JobFailed,
        Exception,
    ):
        app.add_exception_handler(kind, _answer_error)
    app.add_middleware(Guard)
    if settings.club_key:
        app.add_middleware(Door, settings.club_key)
    return app


def serving_app() -> FastAPI:
    """For uvicorn to call in each worker process."""
    exit_with_parent()
    app = create_app(Settings.imported())
    # A full collection walks every live game and socket, and would stall them all.
    # So the young are collected in small batches, and requests and sockets leave few cycles.
    gc.freeze()
    gc.set_threshold(5000, 1, 10_000)
    # The thread that commits needs the GIL several times, and would wait 5 ms for each.
    sys.setswitchinterval(0.0005)
    return app


def _when_told_to_stop(act: Callable[[], None]) -> None:
    """Adds to uvicorn's handlers, as the lifespan ends only after the last request has."""
    loop = asyncio.get_running_loop()

    def handle(number: int, frame: object) -> None:
        loop.call_soon_threadsafe(act)
        theirs[number](number, frame)

    theirs: dict[int, Any] = {
        number: signal.signal(number, handle) for number in (signal.SIGINT, signal.SIGTERM)
    }


async def _answer_error(request: Request, error: Exception) -> Response:
    return error_response(error, reader_of(request))
