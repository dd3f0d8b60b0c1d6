"""The decorators that compile engine code."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

from clifftop.engine.native.cache import EngineCache

F = TypeVar("F", bound=Callable[..., Any])


# Reference counting is off, which makes calls much cheaper: compiled code allocates nothing.
_OPTIONS = {
    "nogil": True,
    "error_model": "numpy",
    "fastmath": {"reassoc", "contract", "nsz", "nnan"},
    "no_cfunc_wrapper": True,
    "_nrt": False,
}


def entry(function: F) -> F:
    """Compiles a function that Python calls. It is cached on disk and releases the GIL."""
    compiled = numba.njit(**_OPTIONS)(function)
    compiled._cache = EngineCache(function)  # where `cache=True` would put Numba's own
    return cast(F, compiled)


def inner(function: F) -> F:
    """Compiles a function that only compiled code calls. It is cached inside its callers."""
    return cast(F, numba.njit(no_cpython_wrapper=True, **_OPTIONS)(function))


def inline(function: F) -> F:
    """Like `inner`, for a small function that is copied into each caller."""
    compiler = numba.njit(no_cpython_wrapper=True, forceinline=True, **_OPTIONS)
    return cast(F, compiler(function))


def macro(function: F) -> F:
    """Like `inline`, for a large function with one caller. It is copied in before it is compiled.

    Each compiled function is optimised together with all that it calls, and this saves one round.
    """
    return cast(F, numba.njit(no_cpython_wrapper=True, inline="always", **_OPTIONS)(function))


def compile_for(function: Callable[..., Any], *examples: object) -> None:
    """Compiles or loads an `entry` for arguments like `examples`, without running it."""
    cast(Any, function).compile(tuple(numba.typeof(example) for example in examples))


def compile_recursive(function: Callable[..., int], *examples: object) -> None:
    """The same for a recursive one, which loads from the cache only with its result's type."""
    cast(Any, function).compile(numba.int64(*(numba.typeof(example) for example in examples)))
