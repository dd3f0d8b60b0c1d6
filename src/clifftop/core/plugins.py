"""Loads a bot that somebody wrote, named as `mybot.py:Class`."""

import functools
import importlib.util
import sys
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast

from clifftop.core.bots import Bot
from clifftop.core.errors import InvalidInput
from clifftop.core.text import quote


@dataclass(frozen=True, slots=True)
class Plugin:
    path: Path
    name: str

    @classmethod
    def find(cls, text: str) -> "Plugin":
        file, _, name = text.rpartition(":")
        if not file.lower().endswith(".py") or not name.isidentifier():
            raise InvalidInput(f"Name a bot as FILE.py:Class, not {quote(text)}.")
        plugin = cls(Path(file).expanduser().resolve(), name)
        plugin.load()
        return plugin

    def load(self) -> Callable[[], Bot]:
        maker = getattr(_module(self.path), self.name, None)
        if not callable(maker):
            raise InvalidInput(f"{self.path.name} has no class {self.name}.")
        if isinstance(maker, type) and not hasattr(maker, "choose"):
            raise InvalidInput(f"{self.name} in {self.path.name} needs a method choose(state).")
        return cast(Callable[[], Bot], maker)


@functools.cache
def _module(path: Path) -> Any:
    spec = importlib.util.spec_from_file_location(f"_clifftop_bot_{path.stem}", path)
    if not path.is_file() or spec is None or spec.loader is None:
        raise InvalidInput(f"There is no file {path}.")
    # As when it is run as a script, it may import the files beside it.
    sys.path.append(str(path.parent))
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except Exception as error:
        lines = [
            f.lineno for f in traceback.extract_tb(error.__traceback__) if f.filename == str(path)
        ]
        where = f"{path.name}, line {lines[-1]}" if lines else path.name
        raise InvalidInput(f"{where} failed to load: {type(error).__name__}: {error}") from error
    return module
