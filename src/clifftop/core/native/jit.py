"""The decorators that compile engine code, and the cache that they fill."""

import functools
import hashlib
import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba

from clifftop.core.files import cache_root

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
    cache = _cache_folder(Path(inspect.getfile(function)).parent)
    # Numba reads this setting while it decorates, so other users of Numba never see it.
    previous, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(cache or "")
    try:
        return cast(F, numba.njit(cache=cache is not None, **_OPTIONS)(function))
    finally:
        numba.config.CACHE_DIR = previous


def inner(function: F) -> F:
    """Compiles a function that only compiled code calls. It is cached inside its callers."""
    return cast(F, numba.njit(no_cpython_wrapper=True, **_OPTIONS)(function))


def inline(function: F) -> F:
    """Like `inner`, for a small function that is copied into each caller."""
    compiler = numba.njit(no_cpython_wrapper=True, forceinline=True, **_OPTIONS)
    return cast(F, compiler(function))


def compile_for(function: Callable[..., Any], *examples: object) -> None:
    """Compiles or loads an `entry` for arguments like `examples`, without running it."""
    cast(Any, function).compile(tuple(numba.typeof(example) for example in examples))


def compile_recursive(function: Callable[..., int], *examples: object) -> None:
    """The same for a recursive one, which loads from the cache only with its result's type."""
    cast(Any, function).compile(numba.int64(*(numba.typeof(example) for example in examples)))


@functools.cache
def _cache_folder(source_folder: Path) -> Path | None:
    """A writable folder named for the whole engine's source, if there is one.

    Numba notices a change only in a function's own file, not in the files of those it calls.
    """
    engine = next(
        (folder for folder in (source_folder, *source_folder.parents) if folder.name == "engine"),
        source_folder,
    )
    digest = hashlib.sha256(numba.__version__.encode())
    for folder in (engine, Path(__file__).parent):
        for source in sorted(folder.rglob("*.py")):
            digest.update(source.read_bytes())
    root = cache_root()
    return root and root / f"{engine.parent.name}-{digest.hexdigest()[:16]}"
