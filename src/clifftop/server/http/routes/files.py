"""The page's files, and its words."""

from fastapi import Response

from clifftop.api import languages
from clifftop.api.routing import Routes
from clifftop.core.messages import msg
from clifftop.server.http.calls import HttpCall
from clifftop.server.http.fixed import fixed_json, fixed_response
from clifftop.table.errors import NotFound

private = Routes()

_FOR_GOOD = "public, max-age=31536000, immutable"


@private.route(["GET", "HEAD"], "/")
async def index(call: HttpCall) -> Response:
    return _file(call, "index.html", "no-cache")


@private.get("/notifications.js")
async def notifications(call: HttpCall) -> Response:
    """A service worker keeps one address, and serves only the folder that it is in."""
    return _file(call, "notifications.js", "no-cache")


@private.get("/static/{build}/{name:path}")
async def static(call: HttpCall, build: str, name: str) -> Response:
    if build != call.site.build:
        raise NotFound(msg("The server has been upgraded; reload the page."))
    return _file(call, name, _FOR_GOOD)


@private.get("/api/ui/messages")
async def messages(call: HttpCall) -> Response:
    return fixed_json(call, languages.page_messages(call.language))


def _file(call: HttpCall, name: str, caching: str) -> Response:
    found = call.connection.app.state.assets.find(name)
    if found is None:
        raise NotFound(msg("There is no such file."))
    content, kind = found
    return fixed_response(call, content, kind, {"Cache-Control": caching})
