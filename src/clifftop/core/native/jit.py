"""The decorators that compile engine code, and the cache that they fill."""

import functools
import hashlib
import inspect
import os
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from platformdirs import user_cache_path

F = TypeVar("F", bound=Callable[..., Any])


def jit(
    signature: Any = None, *, inline: bool = False, allocates: bool = False, **options: Any
) -> Callable[[F], F]:
    """Compiles a function to native code that is cached on disk and releases the GIL.

    With a `signature`, which recursion needs, it compiles at once rather than when first called.
    Reference counting is off, which makes calls much cheaper, unless the function `allocates`.
    """

    def decorate(function: F) -> F:
        cache = _cache_folder(Path(inspect.getfile(function)).parent)
        compiler = numba.njit(
            signature,
            cache=cache is not None,
            nogil=True,
            error_model="numpy",
            forceinline=inline,
            no_cfunc_wrapper=True,
            _nrt=allocates,
            **options,
        )
        # Numba reads this setting while it decorates, so other users of Numba never see it.
        previous, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(cache or "")
        try:
            return cast(F, compiler(function))
        finally:
            numba.config.CACHE_DIR = previous

    return decorate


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
    root = Path(os.environ.get("CLIFFTOP_CACHE") or user_cache_path("clifftop", appauthor=False))
    cache = root / f"{engine.parent.name}-{digest.hexdigest()[:16]}"
    try:
        cache.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=cache).close()
    except OSError:
        return None
    return cache
