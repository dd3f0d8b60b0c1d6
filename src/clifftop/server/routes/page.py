"""The page, what only it asks for, and the routes for hosts."""

import asyncio
import io
import random
from typing import Annotated

import segno
from fastapi import APIRouter, Query, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST

from clifftop.core.messages import Reader
from clifftop.core.messages.places import for_page
from clifftop.core.system import launcher
from clifftop.games import GAMES, find
from clifftop.server import bodies, jobs, metrics, seating, tokens, views
from clifftop.server.errors import Refusal
from clifftop.server.routes.common import (
    caller_of,
    json_response,
    mover_or_refuse,
    seats_or_refuse,
    site_of,
    state_or_refuse,
)
from clifftop.server.routes.thinking import glance
from clifftop.server.store import statements

router = APIRouter()
# Anything under /api/ui is private to our page.
private = APIRouter(include_in_schema=False)

_FOR_GOOD = "public, max-age=31536000, immutable"
_FRAMES_AT_ONCE = 50


@router.get("/healthz", tags=["hosting"])
async def health(request: Request) -> Response:
    """200 while games can be read and stored."""
    store = site_of(request).store
    await store.read(statements.read_pulse)
    if store.trouble:
        raise Refusal(503, "The database is not taking changes.")
    return json_response({"status": "ok"})


@router.get("/metrics", tags=["hosting"], response_class=Response)
async def read_metrics() -> Response:
    """For Prometheus."""
    return Response(metrics.report(), media_type=CONTENT_TYPE_LATEST)


def _file(request: Request, name: str, caching: str) -> Response:
    compressed = "gzip" in request.headers.get("accept-encoding", "")
    found = site_of(request).assets.find(name, compressed)
    if found is None:
        raise Refusal(404, "There is no such file.")
    headers = {"Cache-Control": caching, "Vary": "Accept-Encoding"}
    return Response(
        found[0], 200, headers | ({"Content-Encoding": "gzip"} if compressed else {}), found[1]
    )


@private.api_route("/", methods=["GET", "HEAD"])
async def index(request: Request) -> Response:
    return _file(request, "index.html", "no-cache")


@private.get("/manifest.webmanifest")
async def manifest(request: Request) -> Response:
    return _file(request, "manifest.webmanifest", "no-cache")


@private.get("/static/{build}/{name:path}")
async def static(request: Request, build: str, name: str) -> Response:
    if build != site_of(request).assets.build:
        raise Refusal(404, "The server has been upgraded; reload the page.")
    return _file(request, name, _FOR_GOOD)


@private.get("/api/ui/catalog")
async def catalog(request: Request) -> Response:
    site = site_of(request)
    guests = [
        {
            "name": kind,
            "title": kind.removeprefix("bot:"),
            "blurb": f"A guest bot, from {plugin.path.name}.",
            "rung": False,
        }
        for kind, plugin in site.guests.offered.items()
    ]
    games = [
        {
            **{
                key: getattr(game, key)
                for key in ("name", "title", "blurb", "sides", "colours", "has_secrets")
            },
            "rules": game.newest_rules,
            "puzzles": game.puzzles is not None,
            "players": [game.fewest_players, game.most_players],
            "levels": [
                *(
                    {
                        "name": level.name,
                        "title": level.title,
                        "blurb": level.blurb,
                        "rung": level.rung,
                    }
                    for level in game.levels
                    if level.listed
                ),
                *guests,
            ],
        }
        for game in GAMES.values()
    ]
    shared_url = site.settings.shared_url
    command = None if shared_url else launcher.command()
    return json_response({"games": games, "shared_url": shared_url, "command": command})


@private.get("/api/ui/catalog/{game}")
async def reference(game: str, rules: str | None = None) -> Response:
    found = find(game)
    ruleset = found.ruleset({"rules": rules})
    return json_response({**found.presenter.reference(ruleset), "measured": found.measured})


@private.post("/api/ui/catalog/{game}/prepare")
async def prepare(request: Request, game: str, body: bodies.Prepare) -> Response:
    """Starts compiling while a player is still choosing, and says whether it is done."""
    found = find(game)
    state = found.rules.parse(body.position) if body.position else found.new(body.options)
    return json_response(
        {"ready": site_of(request).engines.prepare(found, found.engine.variant(state)).done()}
    )


@private.post("/api/ui/summaries")
async def summaries(request: Request, body: bodies.Summaries) -> Response:
    store, held = site_of(request).store, body.games
    rows = await store.read(statements.rows_of, list(filter(tokens.is_id, held)))
    games = [views.summary_json(row, held[row.id]) for row in rows]
    linked = {game["rematch"]["id"]: game for game in games if game["rematch"]}
    for row in await store.read(statements.rows_of, list(linked)) if linked else ():
        game = linked[row.id]
        following = views.summary_json(row, held[game["id"]])
        game["rematch"] |= {"status": following["status"], "seated": bool(following["you"])}
    return json_response(games)


@private.post("/api/ui/games/{id}/invite")
async def check_invite(request: Request, id: str, body: bodies.Invite) -> Response:
    """By POST, so that the invite stays out of URLs. It takes no seat."""
    seating.check_invite(await site_of(request).tables.get(id), body.invite)
    return json_response({})


@private.post("/api/ui/qr")
async def qr_code(body: bodies.Link) -> Response:
    """By POST, so that the invite in the link stays out of URLs."""
    code = segno.make(body.link.encode(errors="replace"), error="l", micro=False)
    code.save(rows := io.StringIO(), kind="txt", border=0)
    return json_response(rows.getvalue().split())


@private.get("/api/ui/games/{id}/frames")
async def frames(
    request: Request, id: str, first: Annotated[int, Query(ge=0, le=10**9)]
) -> Response:
    table, caller = await site_of(request).tables.get(id), caller_of(request)
    viewer = caller.viewer(table, caller.seats(table))
    return json_response(
        await asyncio.to_thread(views.frames_json, table, viewer, first, _FRAMES_AT_ONCE)
    )


@private.post("/api/ui/games/{id}/warning")
async def warning(request: Request, id: str, body: bodies.Move) -> Response:
    site = site_of(request)
    table = await site.tables.get(id, body.revision)
    seats = seats_or_refuse(table, caller_of(request))
    if table.setup.is_online:
        raise Refusal(403, "Warnings are off in online games.")
    state = state_or_refuse(table, body.revision)
    seen = state.sample(mover_or_refuse(table, seats), random.Random())
    question = await glance(request, jobs.warning, seen, body.move)
    return json_response(
        {"warning": question and for_page(question, Reader(names=table.setup.names))[0]}
    )
