"""Where strangers find each other."""

from clifftop.api.routing import Routes
from clifftop.server.club import models, ratings
from clifftop.server.http.calls import HttpCall

public = Routes("/api", "lobby")


@public.get("/lobby")
async def read_lobby(call: HttpCall) -> models.Lobby:
    """The listed games. The WebSocket at /api/lobby/live says when they change."""
    return await call.site.store.read(call.site.lobby.read, call.caller.translations)


@public.get("/leaderboard/{game}")
async def leaderboard(call: HttpCall, game: str) -> models.Leaderboard:
    """The best 50, with those whose rating is unsure after the rest."""
    return {"players": await call.site.store.read(ratings.leaders, call.game(game).name)}
