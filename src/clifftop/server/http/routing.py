"""Makes a route from a plain function, whose annotations name the models that it takes and gives.

FastAPI would do this itself for Pydantic's models, but ours must load with no Pydantic.
"""

import inspect
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, TypeVar

from fastapi import APIRouter, Request, Response
from fastapi.routing import APIRoute

from clifftop.core.state import Json
from clifftop.server.http import openapi
from clifftop.server.http.answers import json_response
from clifftop.server.http.bodies import read_body
from clifftop.server.http.calls import Call
from clifftop.server.http.fixed import fixed_json

# It takes a `Call`, then parameters of the path and the query, and perhaps a `body`.
Handler = TypeVar("Handler", bound=Callable[..., Awaitable[object]])


class _Route(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        """Text from the path needs no checking, and FastAPI's costs a tenth of a whole move."""
        _, *parameters = inspect.signature(self.endpoint).parameters.values()
        if not all(
            each.annotation is str and each.name in self.param_convertors for each in parameters
        ):
            return super().get_route_handler()

        async def handle(request: Request) -> Response:
            response: Response = await self.endpoint(request, **request.path_params)
            return response

        return handle


class Routes:
    """With a `tag` they are public, and OpenAPI describes them. Others are for our page."""

    def __init__(self, prefix: str = "", tag: str | None = None) -> None:
        self._tag = tag
        self.router = APIRouter(
            prefix=prefix, route_class=_Route, include_in_schema=tag is not None
        )
        self.models: list[Any] = []  # those that the description refers to

    def get(
        self, path: str, described: Json | None = None, *, fixed: bool = False
    ) -> Callable[[Handler], Handler]:
        """A `fixed` route has only a few answers, which never change, so they are compressed."""
        return self.route(["GET"], path, described, fixed=fixed)

    def post(
        self, path: str, described: Json | None = None, status: int = 200
    ) -> Callable[[Handler], Handler]:
        return self.route(["POST"], path, described, status)

    def route(
        self,
        methods: list[str],
        path: str,
        described: Json | None = None,
        status: int = 200,
        *,
        fixed: bool = False,
    ) -> Callable[[Handler], Handler]:
        """`described` adds to what OpenAPI says of it."""

        def add(handler: Handler) -> Handler:
            signature, operation = inspect.signature(handler), None
            body = signature.parameters.get("body")
            takes, gives = body and body.annotation, signature.return_annotation
            if self._tag is not None:
                operation = openapi.operation(takes, gives, status, self.models) | (described or {})
            self.router.add_api_route(
                path,
                _endpoint(handler, takes, status, fixed),
                methods=methods,
                status_code=status,
                name=handler.__name__,
                description=inspect.getdoc(handler),
                tags=[self._tag] if self._tag else None,
                response_class=Response,
                responses=openapi.REFUSALS,
                openapi_extra=operation,
            )
            return handler

        return add


def _endpoint(
    handler: Handler, takes: Any, status: int, fixed: bool
) -> Callable[..., Awaitable[Response]]:
    async def endpoint(request: Request, **parameters: Any) -> Response:
        call = Call(request)
        if takes is not None:
            parameters["body"] = await read_body(request, takes)
        answer = await handler(call, **parameters)
        if isinstance(answer, Response):
            return answer
        return fixed_json(call, answer) if fixed else json_response(answer, call.reader, status)

    # FastAPI reads the rest from the path and the query.
    request, _ = inspect.signature(endpoint).parameters.values()
    _, *rest = inspect.signature(handler).parameters.values()
    shown = inspect.Signature([request, *(each for each in rest if each.name != "body")])
    vars(endpoint)["__signature__"] = shown
    return endpoint
