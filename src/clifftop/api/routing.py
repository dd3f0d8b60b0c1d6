"""A route is a plain function, whose annotations name the models that it takes and gives."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import TypeVar

from clifftop.core.state import Json

# It takes a `Call`, then parameters of the path and the query, and perhaps a `body`.
Handler = Callable[..., Awaitable[object]]
H = TypeVar("H", bound=Handler)

# For OpenAPI. These are read straight from the request, which is far quicker than a dependency.
SEATED: Json = {"security": [{"seat": []}]}
VIEWED: Json = {
    "security": [{"seat": []}, {}],
    "parameters": [
        {
            "name": "seat",
            "in": "query",
            "description": "Whose view, among the caller’s seats; or 'public'.",
            "schema": {"type": "string"},
        }
    ],
}
TEXT: Json = {"content": {"text/plain": {"schema": {"type": "string"}}}}


@dataclass(frozen=True, slots=True)
class InQuery:
    """Annotates a number of a log entry or a move, which the query has under `name`."""

    name: str


@dataclass(frozen=True, slots=True)
class Route:
    methods: list[str]
    path: str
    handler: Handler
    described: Json  # adds to what OpenAPI says of it
    status: int
    fixed: bool  # it has only a few answers, which never change


@dataclass(slots=True)
class Routes:
    """With a `tag` they are public, and OpenAPI describes them. Others are for our page."""

    prefix: str = ""
    tag: str | None = None
    routes: list[Route] = field(default_factory=list)

    def get(
        self, path: str, described: Json | None = None, *, fixed: bool = False
    ) -> Callable[[H], H]:
        return self.route(["GET"], path, described, fixed=fixed)

    def post(self, path: str, described: Json | None = None, status: int = 200) -> Callable[[H], H]:
        return self.route(["POST"], path, described, status)

    def route(
        self,
        methods: list[str],
        path: str,
        described: Json | None = None,
        status: int = 200,
        *,
        fixed: bool = False,
    ) -> Callable[[H], H]:
        def add(handler: H) -> H:
            whole = self.prefix + path
            self.routes.append(Route(methods, whole, handler, described or {}, status, fixed))
            return handler

        return add
