"""Offering, accepting and declining a rematch."""

from clifftop.api.calls import Call, retried
from clifftop.api.errors import NoSuchGame
from clifftop.api.routing import SEATED, Routes
from clifftop.table import models, series, views
from clifftop.table.table import Table

public, private = Routes("/api/games", "games"), Routes("/api/ui/games")

_GAMES_FOLLOWED = 50  # a longer series forks there


@public.post("/{id}/rematch", SEATED)
async def rematch(call: Call, id: str) -> models.Rematch:
    """The next game of the series, begun at once for all who have not declined it.

    Tokens carry over.
    """
    begun = views.rematch((await retried(lambda: _answer(call, id, "now"))).setup)
    assert begun is not None
    return begun


@private.post("/{id}/offer")
async def answer_offer(call: Call, id: str, body: models.Offer) -> models.NextGame:
    table = await retried(lambda: _answer(call, id, body["answer"]))
    return {"id": (body["answer"] != "no" and table.setup.next_game) or table.id}


async def _answer(call: Call, game_id: str, answer: series.Answer) -> Table:
    """Returns the finished game."""
    table, running = await _latest(call, game_id)
    new, begun, cancelled = series.answered(table, running, call.caller, answer, call.moment())
    if running and cancelled:
        await call.commit(running, cancelled)
    is_unchanged = begun is None and new.setup == table.setup
    return table if is_unchanged else await call.commit(table, new, begun)


async def _latest(call: Call, game_id: str) -> tuple[Table, Table | None]:
    """The caller's last finished game of the series, and the one after it if that is running."""
    table = await call.table(game_id)
    series.check_may_answer(table, call.caller)
    for _ in range(_GAMES_FOLLOWED):
        if table.setup.next_game is None:
            break
        try:
            following = await call.table(table.setup.next_game)
        except NoSuchGame:
            break
        if following.status != "over":
            return table, following
        if not call.caller.seats(following):
            break
        table = following
    return table, None
