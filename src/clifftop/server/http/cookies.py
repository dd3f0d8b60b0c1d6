"""Cookies. Safari clears what a script has stored after a week, but keeps what a server has set."""

from starlette.requests import HTTPConnection
from starlette.responses import Response

CLUB, PLAYER = "clifftop-club", "clifftop-player"

_LONGEST = 400 * 24 * 3600  # that browsers allow


def keep(response: Response, connection: HTTPConnection, name: str, value: str) -> None:
    """It is for the folder that the request is in, so a proxy's subfolder works."""
    is_secure = "https" in (connection.scope["scheme"], connection.headers.get("x-forwarded-proto"))
    response.set_cookie(name, value, _LONGEST, path=None, secure=is_secure, httponly=True)


def drop(response: Response, name: str) -> None:
    response.set_cookie(name, "", max_age=0, path=None)
