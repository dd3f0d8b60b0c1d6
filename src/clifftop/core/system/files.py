"""Files on the user's machine."""

import functools
import logging
import os
import tempfile
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

log = logging.getLogger("clifftop")


def write_whole(path: Path, data: bytes) -> None:
    """An interruption leaves the old file or the new, never half of one."""
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        partial.write_bytes(data)
        partial.replace(path)
    except OSError as error:
        # A full disk names no file, and other errors name the partial one.
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        with suppress(OSError):
            partial.unlink()


def cache_path() -> Path:
    """The folder for compiled engines."""
    return Path(os.environ.get("CLIFFTOP_CACHE") or user_cache_path("clifftop", appauthor=False))


def cache_root() -> Path | None:
    """The same, if it can be written."""
    root = cache_path()
    try:
        root.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=root).close()
    except OSError as error:
        report_uncached(error.strerror)
        return None
    return root


@functools.cache
def report_uncached(cause: str | None) -> None:
    """Once for each cause, however many functions meet it."""
    log.warning(
        "Compiled engines cannot be saved in %s: %s. They work, but compile anew at each start.",
        cache_path(),
        cause,
    )
