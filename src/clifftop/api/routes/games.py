"""Creating, joining and playing games."""

from typing import Annotated

from clifftop.api.calls import Call
from clifftop.api.routing import SEATED, TEXT, VIEWED, InQuery, Routes
from clifftop.table import actions, models, seating, talk, views
from clifftop.table.access import PUBLIC, Caller, seats_or_refuse
from clifftop.table.errors import Stale
from clifftop.table.table import Table

public = Routes("/api", "games")

_ASIDES_OVERTAKEN = 5


# Routes are matched in order, so the busiest comes first.
@public.post("/games/{id}/moves", VIEWED | SEATED)
async def make_move(call: Call, id: str, body: models.Move) -> models.GameState:
    """Answers once the move is safely stored."""
    table, played = await stored_move(call, id, body)
    if call.is_our_page and table.setup.open_hands:
        return call.view(played)
    # The answer to one seat's move must not show the hand of the next.
    return call.view(played, call.caller.wanted or str(table.to_move))


async def stored_move(call: Call, game_id: str, move: models.Move) -> tuple[Table, Table]:
    """The table before it and after it."""
    table = await call.table(game_id, move["revision"])
    if not call.caller.seats(table):
        # The seat may have been claimed since that revision.
        table = await call.table(game_id)
    if table.setup.clock and (late := table.timed_out(call.now())) is not table:
        seats_or_refuse(table, call.caller)
        table = await call.commit(table, late)
    for _ in range(_ASIDES_OVERTAKEN):
        played = actions.move(table, call.caller, move, call.now())
        try:
            return table, await call.play(table, played)
        except Stale:
            # If only a phrase or the like got in first, the move still stands.
            table = await call.table(game_id)
    raise Stale


@public.get("/games/{id}/moves", SEATED)
async def legal_moves(call: Call, id: str) -> models.Moves:
    """The caller’s legal moves: none unless it is their turn."""
    return views.legal_moves(await call.table(id), call.caller)


@public.get("/games/{id}", VIEWED)
async def read_game(call: Call, id: str) -> models.GameState:
    return await call.latest_view(await call.table(id))


@public.post("/games", status=201)
async def create_game(call: Call, body: models.NewGame) -> models.Created:
    (game_id, token), host = call.new_seat(), call.caller.member
    table = seating.created(body, token, call.moment(), call.guests, game_id=game_id, host=host)
    table = await call.create(table)
    return {"id": table.id, "token": token, "invite": Caller(token).invite(table)}


@public.post("/games/{id}/join")
async def join_game(call: Call, id: str, body: models.Join | None) -> models.Joined:
    """A caller who already has a seat keeps it, and takes no other."""
    token = ""

    def seat(table: Table) -> Table:
        nonlocal token
        table, token = seating.joined(table, call.caller, body or {}, call.moment())
        return table

    table = await call.update(id, seat)
    seats = table.setup.seats_of(token) or call.caller.seats(table)
    return {"seat": seats[0], "token": token}


@public.post("/games/{id}/undo", VIEWED | SEATED)
async def undo_move(call: Call, id: str, body: models.Undo) -> models.GameState:
    table = await call.table(id, body["revision"])
    undone = await call.replay(actions.undo, table, call.caller, body)
    return call.view(await call.commit(table, undone))


@public.post("/games/{id}/resign", VIEWED | SEATED)
async def resign(call: Call, id: str, body: models.Resign | None) -> models.GameState:
    def give_up(table: Table) -> Table:
        return actions.resign(table, call.caller, body or {}, call.now())

    return call.view(await call.update(id, give_up))


@public.post("/games/{id}/cancel", SEATED)
async def cancel(call: Call, id: str) -> models.GameState:
    """Ends an online game with no winner and no score, unless everybody has moved.

    A guest at a table that still waits only gives up their seat.
    """
    return call.view(
        await call.update(id, lambda table: actions.cancel(table, call.caller)), PUBLIC
    )


@public.post("/games/{id}/draw", VIEWED | SEATED)
async def answer_on_draw(call: Call, id: str, body: models.Draw | None) -> models.GameState:
    """Offers a draw, accepts one or declines one."""
    return call.view(
        await call.update(id, lambda table: talk.answered_on_draw(table, call.caller, body or {}))
    )


@public.post("/games/{id}/say", VIEWED | SEATED)
async def say(call: Call, id: str, body: models.Say) -> models.GameState:
    """Says one of the set phrases to the table."""
    return call.view(await call.update(id, lambda table: talk.said(table, call.caller, body)))


@public.get("/games/{id}/log", VIEWED)
async def read_log(call: Call, id: str, first: Annotated[int, InQuery("from")] = 1) -> models.Log:
    """The entries from a number on."""
    return await call.replay(views.log_from, await call.table(id), call.caller, first)


@public.get("/games/{id}/record", {"responses": {"200": TEXT}})
async def read_record(call: Call, id: str) -> str:
    return views.record(await call.table(id))
