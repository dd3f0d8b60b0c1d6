"""The parts of the OpenAPI description that FastAPI cannot work out, made from the models."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any, get_args, get_origin, get_type_hints, is_typeddict

import msgspec

from clifftop.api.models import Problem
from clifftop.core.state import Json

_REFERENCE = "#/components/schemas/{name}"


def _content(model: type) -> Json:
    schema = {"$ref": _REFERENCE.format(name=model.__name__)}
    return {"content": {"application/json": {"schema": schema}}}


REFUSALS: dict[int | str, Json] = {"4XX": {"description": "Refused, with why."} | _content(Problem)}


def operation(takes: Any, gives: Any, status: int, named: list[Any]) -> Json:
    """For a route with those annotations. The models that it refers to are added to `named`."""
    described: Json = {}
    if model := next(_models_in(takes), None):
        described["requestBody"] = _content(model) | {"required": model is takes}
        named.append(model)
    if is_typeddict(gives):
        described["responses"] = {str(status): _content(gives)}
        named.append(gives)
    return described


def components(named: Sequence[Any]) -> Json:
    models = [Problem, *named]
    # The one kind of class that msgspec does not know is `Words`, which are sent as text.
    _, schemas = msgspec.json.schema_components(
        models, ref_template=_REFERENCE, schema_hook=lambda _: {"type": "string"}
    )
    # msgspec passes over annotations that are not its own, which the models cannot import.
    for model in {inner for outer in models for inner in _models_in(outer)}:
        properties = schemas[model.__name__]["properties"]
        for name, hint in get_type_hints(model, include_extras=True).items():
            for note in _notes_on(hint):
                properties[name] |= {"description": note} if isinstance(note, str) else note
    return {"schemas": schemas, "securitySchemes": {"seat": {"type": "http", "scheme": "bearer"}}}


def _models_in(hint: Any) -> Iterator[type]:
    """The outermost first."""
    if is_typeddict(hint):
        yield hint
    for inner in get_type_hints(hint).values() if is_typeddict(hint) else get_args(hint):
        yield from _models_in(inner)


def _notes_on(hint: Any) -> Sequence[Any]:
    """Those of `Annotated`, which may stand inside `NotRequired`."""
    annotated = (each for each in (hint, *get_args(hint)) if get_origin(each) is Annotated)
    return get_args(next(annotated, None))[1:]
