"""Opening, entering and running tournaments."""

from collections.abc import Callable

from fastapi import Response

from clifftop.api.routing import SEATED, Routes
from clifftop.server import limits
from clifftop.server.club import models
from clifftop.server.club.tournaments import running, shelf, spreadsheet, views
from clifftop.server.http.calls import HttpCall

public = Routes("/api/tournaments", "tournaments")

_AS_A_FILE = {"Content-Disposition": 'attachment; filename="standings.csv"'}


@public.post("", SEATED, status=201)
async def open_tournament(call: HttpCall, body: models.NewTournament) -> models.TournamentState:
    organiser = call.member.id
    call.site.spend(limits.NEW_TOURNAMENTS, call.address)
    created = await call.site.store.change_club(running.create, organiser, body)
    return await read_tournament(call, created)


@public.get("")
async def list_tournaments(call: HttpCall) -> models.Tournaments:
    """The caller’s own and the listed ones, with those that are over last."""
    found = await call.site.store.read(shelf.shown_to, call.caller.player)
    return {"tournaments": list(map(views.facts, found))}


@public.get("/{id}")
async def read_tournament(call: HttpCall, id: str) -> models.TournamentState:
    """The WebSocket at /api/tournaments/{id}/live says when it changes."""
    return await call.site.store.read(views.state, id)


@public.get("/{id}/standings.csv")
async def export_standings(call: HttpCall, id: str) -> Response:
    content = spreadsheet.as_csv(await read_tournament(call, id), call.reader)
    return Response(content, 200, _AS_A_FILE, "text/csv")


@public.post("/{id}/enter", SEATED)
async def enter(call: HttpCall, id: str) -> models.TournamentState:
    return await _changed(call, running.enter, id)


@public.post("/{id}/withdraw", SEATED)
async def withdraw(
    call: HttpCall, id: str, body: models.Withdrawal | None
) -> models.TournamentState:
    player = (body or {}).get("player") or call.member.id
    return await _changed(call, running.withdraw, id, player)


@public.post("/{id}/rounds", SEATED)
async def begin_round(call: HttpCall, id: str, body: models.NextRound) -> models.TournamentState:
    """The organiser begins the first round so. Later ones also begin by themselves."""
    return await _changed(call, running.begin_round, id, body["round"])


@public.post("/{id}/ruling", SEATED)
async def rule(call: HttpCall, id: str, body: models.Ruling) -> models.TournamentState:
    """The organiser sets a game’s points. It changes no rating."""
    return await _changed(call, running.rule, id, body)


@public.post("/{id}/end", SEATED)
async def end(call: HttpCall, id: str) -> models.TournamentState:
    """The organiser makes this round the last, or cancels a tournament that has not begun."""
    return await _changed(call, running.end, id)


async def _changed(
    call: HttpCall, change: Callable[..., None], tournament_id: str, *arguments: object
) -> models.TournamentState:
    await call.site.store.change_club(change, tournament_id, call.member.id, *arguments)
    return await read_tournament(call, tournament_id)
