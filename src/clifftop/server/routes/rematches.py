"""Offering, accepting and declining a rematch."""

from dataclasses import replace

from fastapi import APIRouter, Request, Response

from clifftop.server import bodies, series
from clifftop.server.errors import NoSuchGame, Refusal
from clifftop.server.routes import answers
from clifftop.server.routes.common import (
    REFUSALS,
    SEATED,
    address_of,
    caller_of,
    json_response,
    seats_or_refuse,
    site_of,
    state_or_refuse,
)
from clifftop.server.table import Table
from clifftop.server.tables import retried

router = APIRouter(prefix="/api/games", tags=["games"], responses=REFUSALS)
private = APIRouter(prefix="/api/ui/games", include_in_schema=False)

_GAMES_FOLLOWED = 50  # a longer series forks there


@router.post("/{id}/rematch", response_model=answers.Rematch, openapi_extra=SEATED)
async def rematch(request: Request, id: str) -> Response:
    """The next game of the series, begun at once for all who have not declined it.

    Tokens carry over.
    """
    table = await retried(lambda: _answer(request, id, "now"))
    return json_response({"id": table.setup.rematch, "by": table.setup.rematch_by})


@private.post("/{id}/offer")
async def answer_offer(request: Request, id: str, body: bodies.Offer) -> Response:
    """Answers with the game to go to: the one that has begun, or the one with the offer."""
    table = await retried(lambda: _answer(request, id, body.answer))
    return json_response({"id": (body.answer != "no" and table.setup.next_game) or table.id})


async def _answer(request: Request, game_id: str, answer: str) -> Table:
    """Any answer but "no" makes the offer if there is none. Returns the finished game."""
    site, caller, again = site_of(request), caller_of(request), answer != "no"
    table, running = await _latest(request, game_id)
    setup, seats = table.setup, caller.seats(table)
    if running is None:
        if not setup.rematch_waits and not again:
            return table
        setup = setup if setup.rematch_waits else series.offered(setup, seats[0], answer)
    elif not caller.seats(running):
        raise Refusal(409, "The others have begun the next game without you.")
    elif not again and running.can_be_cancelled:
        await site.tables.commit(running, running.cancelled())
    new = replace(table, setup=series.answered(setup, seats, again))
    playing = series.ready_to_play(new.setup, answer)
    if answer == "now" and new.setup.rematch is None:
        raise Refusal(409, "The rematch was declined.")
    if not playing:
        return table if new.setup == table.setup else await site.tables.commit(table, new)
    begun, address = series.next_game(new, playing, site.tables.now()), address_of(request)
    new = replace(new, setup=replace(new.setup, rematch_waits=False))
    with site.admitted(begun, address):
        table = await site.tables.commit(table, new, begun)
    site.open(await site.tables.get(begun.id), address)
    return table


async def _latest(request: Request, game_id: str) -> tuple[Table, Table | None]:
    """The caller's last finished game of the series, and the one after it if that is running."""
    tables, caller = site_of(request).tables, caller_of(request)
    table = await tables.get(game_id)
    seats_or_refuse(table, caller)
    state_or_refuse(table)
    if table.status != "over":
        raise Refusal(409, "A rematch comes after the game is over.")
    for _ in range(_GAMES_FOLLOWED):
        if table.setup.next_game is None:
            break
        try:
            following = await tables.get(table.setup.next_game)
        except NoSuchGame:
            break
        if following.status != "over":
            return table, following
        if not caller.seats(following):
            break
        table = following
    return table, None
