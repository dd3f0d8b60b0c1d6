"""Runs the engines where there is no Numba, from libraries that were built for WebAssembly.

The engines' modules are imported unchanged. Their Python parts, which set a search up in NumPy and
spell its answer, run as they do anywhere. The modules here take the place of those that compile.
"""

import sys
from typing import Any

_NUMBA = ("llvmlite", "numba", "numba.core", "numba.extending")


class _Inert:
    """Any part of Numba. Only compiled code would use it, and that never runs as Python."""

    def __init__(self, *arguments: object, **keywords: object) -> None:
        pass

    def __getattr__(self, name: str) -> "_Inert":
        return self

    def __call__(self, *arguments: object) -> "_Inert":
        return self

    def __mro_entries__(self, bases: object) -> tuple[type]:
        return (_Inert,)


def install() -> None:
    """Call this before any engine is imported."""
    from clifftop.standalone.native import jit, timer

    modules: dict[str, Any] = sys.modules
    modules |= dict.fromkeys(_NUMBA, _Inert())
    for name, module in (("jit", jit), ("pointers", jit), ("timer", timer)):
        modules[f"clifftop.engine.native.{name}"] = module
