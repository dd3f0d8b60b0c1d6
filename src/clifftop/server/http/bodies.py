"""Reads the body of a request as one of the models, or says in whole words what is wrong."""

import json
import re
from contextlib import suppress
from typing import Any

import msgspec
from pydantic import TypeAdapter, ValidationError
from starlette.requests import Request

from clifftop.core.errors import InvalidInput
from clifftop.core.messages import Words, msg
from clifftop.table.errors import Forbidden

_NOT_AN_OBJECT = msg("The request needs a JSON object, sent as application/json.")
# Another site's form cannot send these types.
_JSON = re.compile(r"\s*application/(\S+\+)?json\s*(;|$)", re.IGNORECASE)
# msgspec tells what is wrong only in English text: "Expected `int`, got `str` - at `$.revision`".
_PLACE = re.compile(r" - at `\$\.([\w.\[\]]+)`$")
_MISSING = re.compile(r"Object missing required field `(\w+)`")
_EXPECTED = re.compile(r"Expected `(\w+)")
# Programs rely on being able to send these in another type, such as "5" or "yes".
_LOOSE_FIELDS: dict[str, TypeAdapter[Any]] = {
    "minutes": TypeAdapter(float),
    "increment": TypeAdapter(float),
    "open_hands": TypeAdapter(bool),
}


async def read_body(request: Request, model: Any) -> Any:
    """An empty body is read as null, unless the model is `bytes`."""
    data = await request.body()
    if model is bytes:
        # Unlike JSON, another site's form can send these.
        if request.headers.get("sec-fetch-site") == "cross-site":
            raise Forbidden(msg("Another site cannot open a record here."))
        return data
    if data and not _JSON.match(request.headers.get("content-type", "")):
        raise InvalidInput(_NOT_AN_OBJECT)
    return read_json(data, model)


def read_json(data: bytes, model: Any) -> Any:
    try:
        # Unlike msgspec's parser, this takes a name that was cut in the middle of an emoji.
        return msgspec.convert(_loosened(json.loads(data or b"null")), model)
    except msgspec.ValidationError as error:
        raise InvalidInput(_in_words(str(error))) from None
    except (ValueError, RecursionError):
        raise InvalidInput(_NOT_AN_OBJECT) from None


def _loosened(body: Any) -> Any:
    if isinstance(body, dict):
        _loosen(body)
        if isinstance(clock := body.get("clock"), dict):
            _loosen(clock)
    return body


def _loosen(fields: dict[str, Any]) -> None:
    for name in _LOOSE_FIELDS.keys() & fields:
        with suppress(ValidationError):
            fields[name] = _LOOSE_FIELDS[name].validate_python(fields[name])


def _in_words(problem: str) -> Words:
    place, expected = _PLACE.search(problem), _EXPECTED.match(problem)
    field = place[1] if place else ""
    if missing := _MISSING.match(problem):
        return msg("The request needs “{field}”.", field=f"{field}.{missing[1]}".lstrip("."))
    if not field:
        return _NOT_AN_OBJECT
    return {
        "str": msg("“{field}” must be text.", field=field),
        "int": msg("“{field}” must be a whole number.", field=field),
        "float": msg("“{field}” must be a number.", field=field),
        "bool": msg("“{field}” must be true or false.", field=field),
        "array": msg("“{field}” must be a list.", field=field),
        "object": msg("“{field}” must be a JSON object.", field=field),
    }.get(expected[1] if expected else "", msg("“{field}” cannot have that value.", field=field))
