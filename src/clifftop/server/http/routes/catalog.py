"""What this server offers."""

from clifftop.api.routing import Routes
from clifftop.core.messages import msg
from clifftop.core.messages.catalogues import spoken_languages
from clifftop.core.system import launcher
from clifftop.games import GAMES
from clifftop.server.http.calls import HttpCall
from clifftop.table.study import catalog
from clifftop.table.study.models import Catalog, Level

private = Routes("/api/ui")


@private.get("/catalog", fixed=True)
async def read_catalog(call: HttpCall) -> Catalog:
    guests: list[Level] = [
        {
            "name": kind,
            "title": kind.removeprefix("bot:"),
            "blurb": msg("A guest bot, from {file}.", file=guest.path.name),
            "rung": False,
        }
        for kind, guest in call.site.guests.offered.items()
    ]
    shared_url = call.site.settings.shared_url
    return {
        "games": [catalog.facts(game, guests) for game in GAMES.values()],
        "languages": spoken_languages(),
        "shared_url": shared_url,
        "command": None if shared_url else launcher.command(),
    }
