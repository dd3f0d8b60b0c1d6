"""The ASGI application."""

import asyncio
import gc
import logging
import signal
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from clifftop.core.errors import IllegalMove, InvalidInput
from clifftop.core.system.processes import exit_with_parent
from clifftop.server import metrics
from clifftop.server.errors import Refusal
from clifftop.server.guard import Guard
from clifftop.server.pool import JobFailed
from clifftop.server.routes import branches, games, learning, live, page, records, rematches
from clifftop.server.routes.common import json_response
from clifftop.server.settings import Settings
from clifftop.server.site import Site

log = logging.getLogger("clifftop")


class _Application(FastAPI):
    def openapi(self) -> dict[str, Any]:
        description = super().openapi()
        description["components"]["securitySchemes"] = {
            "seat": {"type": "http", "scheme": "bearer"}
        }
        return description


def create_app(settings: Settings) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        site = app.state.site = Site(settings)
        _when_told_to_stop(site.engines.stop_helping)
        async with site.running():
            yield

    app = _Application(
        title="Clifftop",
        version=version("clifftop"),
        description="The WebSocket at /api/games/{id}/live sends the game after each change.",
        lifespan=lifespan,
        # FastAPI's viewers load their scripts from other hosts.
        docs_url=None,
        redoc_url=None,
    )
    for router in (
        games.router,
        live.router,
        rematches.router,
        rematches.private,
        branches.router,
        records.router,
        learning.router,
        learning.private,
        page.router,
        page.private,
    ):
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
    return app


def serving_app() -> FastAPI:
    """For uvicorn to call in each worker process."""
    exit_with_parent()
    app = create_app(Settings.imported())
    # A full collection walks every live game and socket, and would stall them all.
    gc.freeze()
    gc.set_threshold(50_000, 4, 1000)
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
    refusal = _as_refusal(error)
    metrics.REFUSALS.labels(refusal.status).inc()
    response = json_response(
        {"detail": refusal.detail.encode(errors="replace").decode()}, refusal.status
    )
    if refusal.retry_after:
        response.headers["Retry-After"] = str(refusal.retry_after)
    return response


def _as_refusal(error: Exception) -> Refusal:
    match error:
        case Refusal():
            return error
        case InvalidInput() | IllegalMove():
            return Refusal(422, str(error))
        case RequestValidationError():
            return Refusal(422, _in_words(error.errors()[0]))
        case HTTPException():
            return Refusal(error.status_code, f"{error.detail}.")
        case JobFailed():
            log.error("%s", error)
            return Refusal(503, "The computer failed at that. Try again.")
    return Refusal(500, "Something went wrong on the server. Your game is safe.")


def _in_words(problem: dict[str, Any]) -> str:
    field = ".".join(str(part)[:40] for part in problem["loc"][1:])
    if problem["type"] == "json_invalid" or not field:
        return "The request needs a JSON object, sent as application/json."
    if problem["type"] == "missing":
        return f"The request needs “{field}”."
    reason = problem["msg"].removeprefix("Value error, ")
    if problem["type"] == "value_error":
        # Our own validators' words, which a player can meet.
        return f"{reason[0].upper()}{reason[1:]}."
    return f"“{field}” cannot be used: {reason[0].lower()}{reason[1:]}."
