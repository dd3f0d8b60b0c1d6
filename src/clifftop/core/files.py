"""Files on the user's machine."""

import os
import tempfile
from pathlib import Path

from platformdirs import user_cache_path


def write_whole(path: Path, data: bytes) -> None:
    """An interruption leaves the old file or the new, never half of one."""
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        partial.write_bytes(data)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def cache_root() -> Path | None:
    """The folder for compiled engines, if it can be written."""
    root = Path(os.environ.get("CLIFFTOP_CACHE") or user_cache_path("clifftop", appauthor=False))
    try:
        root.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=root).close()
    except OSError:
        return None
    return root
