"""Gives our routes to FastAPI.

It would read their annotations itself for Pydantic's models, but ours must load with no Pydantic.
"""

import inspect
from collections.abc import Awaitable, Callable, Coroutine
from typing import Annotated, Any, get_args

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import PlainTextResponse
from fastapi.routing import APIRoute

from clifftop.api.routing import InQuery, Route, Routes
from clifftop.server.http import openapi
from clifftop.server.http.answers import json_response
from clifftop.server.http.bodies import read_body
from clifftop.server.http.calls import HttpCall
from clifftop.server.http.fixed import fixed_json

_MOST_ENTRIES = 10**9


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


def router_of(group: Routes, models: list[Any]) -> APIRouter:
    """The models that OpenAPI's description refers to are added to `models`."""
    router = APIRouter(route_class=_Route, include_in_schema=group.tag is not None)
    for route in group.routes:
        signature, operation = inspect.signature(route.handler), None
        body = signature.parameters.get("body")
        takes, gives = body and body.annotation, signature.return_annotation
        if group.tag is not None:
            operation = openapi.operation(takes, gives, route.status, models) | route.described
        router.add_api_route(
            route.path,
            _endpoint(route, takes),
            methods=route.methods,
            status_code=route.status,
            name=route.handler.__name__,
            description=inspect.getdoc(route.handler),
            tags=[group.tag] if group.tag else None,
            response_class=Response,
            responses=openapi.REFUSALS,
            openapi_extra=operation,
        )
    return router


def _endpoint(route: Route, takes: Any) -> Callable[..., Awaitable[Response]]:
    handler, status, fixed = route.handler, route.status, route.fixed

    async def endpoint(request: Request, **parameters: Any) -> Response:
        call = HttpCall(request)
        await call.identify()
        if takes is not None:
            parameters["body"] = await read_body(request, takes)
        answer = await handler(call, **parameters)
        if isinstance(answer, Response):
            return answer
        if isinstance(answer, str):
            return PlainTextResponse(answer)
        return fixed_json(call, answer) if fixed else json_response(answer, call.reader, status)

    # FastAPI reads the rest from the path and the query.
    request, _ = inspect.signature(endpoint).parameters.values()
    _, *rest = inspect.signature(handler).parameters.values()
    shown = inspect.Signature([request, *(_checked(each) for each in rest if each.name != "body")])
    vars(endpoint)["__signature__"] = shown
    return endpoint


def _checked(parameter: inspect.Parameter) -> inspect.Parameter:
    match get_args(parameter.annotation):
        case (_, InQuery(name)):
            query = Query(alias=name, ge=0, le=_MOST_ENTRIES)
            return parameter.replace(annotation=Annotated[int, query])
    return parameter
