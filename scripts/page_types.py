"""Writes the page's types from the server's models, or with --check, fails if they are stale.

The TypedDicts of every `models.py` under `games/NAME` go to `web/NAME/models.d.ts`, and those of
every other `models.py` to `web/shell/models.d.ts`. They are read directly, because no maker of
JSON Schema takes them all: Pydantic refuses `typing.TypedDict` on Python 3.11, and msgspec refuses
a union of two.
"""

import importlib
import json
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

import clifftop
from clifftop.core.messages import Words

PACKAGE = Path(clifftop.__file__).parent
BANNER = "// Made from the server’s models by `make types`. Change those, not this file."
SCALARS = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    Any: "unknown",
    object: "unknown",
}


def models_by_folder() -> dict[str, list[type]]:
    found = defaultdict(list)
    for path in sorted(PACKAGE.rglob("models.py")):
        parts = path.relative_to(PACKAGE).with_suffix("").parts
        module = importlib.import_module(".".join(("clifftop", *parts)))
        folder = parts[1] if parts[0] == "games" else "shell"
        found[folder] += filter(is_typeddict, vars(module).values())
    return found


def typescript(hint: Any, named: list[type]) -> str:
    """The type that `hint` has once it is JSON. The models that it names are added to `named`."""
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Literal:
        return " | ".join(map(json.dumps, arguments))
    inner = [typescript(argument, named) for argument in arguments if argument is not ...]
    if origin in (Union, UnionType):
        return " | ".join(dict.fromkeys(inner))
    if origin is tuple and ... not in arguments:
        return f"[{', '.join(inner)}]"
    if origin in (list, tuple, Sequence):
        return f"({inner[0]})[]"
    if origin in (dict, Mapping):
        return f"Record<string, {inner[1]}>"
    if is_typeddict(hint):
        named.append(hint)
        return hint.__name__
    return "string" if isinstance(hint, type) and issubclass(hint, Words) else SCALARS[hint]


def interfaces(models: list[type]) -> Iterator[str]:
    """One for each of `models`, and for each model that they name."""
    written: dict[str, type] = {}
    for model in models:
        if model in written.values():
            continue
        if written.setdefault(model.__name__, model) is not model:
            sys.exit(f"Two models are called {model.__name__}.")
        fields = (
            f"{json.dumps(name)}{'?' * (name in model.__optional_keys__)}:"
            f" {typescript(hint, models)};"
            for name, hint in get_type_hints(model).items()
        )
        summary = (model.__doc__ or "").partition("\n")[0]
        comment = summary and f"/** {summary} */\n"
        yield f"{comment}export interface {model.__name__} {{{' '.join(fields)}}}"


def formatted(text: str, path: Path) -> str:
    command = ["npx", "--no", "--", "biome", "format", f"--stdin-file-path={path}"]
    return subprocess.check_output(command, input=text, encoding="utf-8")


def main() -> None:
    for folder, models in models_by_folder().items():
        path = PACKAGE / "web" / folder / "models.d.ts"
        text = formatted("\n\n".join((BANNER, *interfaces(models))), path)
        if "--check" not in sys.argv:
            path.write_text(text, "utf-8", newline="\n")
        elif not path.is_file() or path.read_text("utf-8") != text:
            sys.exit(f"web/{folder}/models.d.ts is out of date: run `make types`.")


if __name__ == "__main__":
    main()
