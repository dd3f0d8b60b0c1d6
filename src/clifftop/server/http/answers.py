"""Makes answers: the one place where words are put into JSON, and errors get an HTTP status."""

import logging
from collections.abc import Mapping
from typing import Any

import msgspec
from fastapi import Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from clifftop.api.errors import TryLater, status_of
from clifftop.api.models import Problem
from clifftop.core.errors import IllegalMove, InvalidInput
from clifftop.core.messages import Reader, Text, msg
from clifftop.server import metrics
from clifftop.server.bots.pool import JobFailed
from clifftop.table.errors import Refusal

log = logging.getLogger("clifftop")

_VARY = {"Vary": "Accept-Language"}


class HttpRefusal(Refusal):
    """Something is wrong with the request as HTTP."""

    def __init__(self, status: int, words: Text) -> None:
        super().__init__(words)
        self.status = status


def encode(content: object, reader: Reader) -> bytes:
    return msgspec.json.encode(content, enc_hook=reader.read)


def json_response(content: object, reader: Reader, status: int = 200) -> Response:
    return Response(encode(content, reader), status, _VARY, "application/json")


def error_response(error: Exception, reader: Reader) -> Response:
    status, words = explain(error)
    metrics.REFUSALS.labels(status).inc()
    # It may quote a lone surrogate from the request.
    detail = reader.read(words).encode(errors="replace").decode()
    response = json_response(Problem(detail=detail), reader, status)
    if isinstance(error, TryLater) and error.seconds:
        response.headers["Retry-After"] = str(error.seconds)
    return response


def explain(error: Exception) -> tuple[int, Text]:
    """The HTTP status, and the words for a player."""
    match error:
        case HttpRefusal():
            return error.status, error.words
        case Refusal() | InvalidInput() | IllegalMove():
            return status_of(error), error.words
        case RequestValidationError():
            return 422, _about_parameter(error.errors()[0])
        case HTTPException(status_code=404):
            return 404, msg("There is nothing at that address.")
        case HTTPException(status_code=405):
            return 405, msg("That address does not take that method.")
        case HTTPException():
            return error.status_code, msg("The request cannot be read.")
        case JobFailed():
            log.error("%s", error)
            return 503, msg("The computer ran into a problem while thinking. Try again.")
    return 500, msg("Something went wrong on the server. Your game is safe.")


def _about_parameter(problem: Mapping[str, Any]) -> Text:
    """FastAPI checks those in the path and the query, where only numbers can be wrong."""
    field = problem["loc"][-1]
    if problem["type"] == "missing":
        return msg("The request needs “{field}”.", field=field)
    if problem["type"] == "int_parsing":
        return msg("“{field}” must be a whole number.", field=field)
    return msg("“{field}” cannot have that value.", field=field)
