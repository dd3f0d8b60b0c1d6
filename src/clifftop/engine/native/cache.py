"""Numba's cache of compiled code, made to survive a damaged file and a full disk."""

import functools
import hashlib
import io
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numba
from numba.core import caching

from clifftop.core.system.files import cache_path, report_uncached, write_whole

_CHECKSUM_BYTES = hashlib.sha256().digest_size
_SHARED_ENGINE = Path(__file__).parents[1]


class _Locator(caching.UserProvidedCacheLocator):  # type: ignore[misc]
    """Always our folder. Where that cannot be written, Numba would choose another."""

    @classmethod
    def from_function(cls, py_func: Callable[..., Any], py_file: str) -> "_Locator":
        return cls(py_func, py_file)

    def get_cache_path(self) -> str:
        source = Path(self._py_file)
        return str(_engine_folder(source.parent) / self.get_suitable_cache_subpath(source))


class _Results(caching.CompileResultCacheImpl):  # type: ignore[misc]
    _locator_classes = (_Locator,)


class _CheckedFiles(caching.IndexDataCacheFile):  # type: ignore[misc]
    """Each file ends in a checksum, which pickle ignores. A damaged one counts as missing."""

    def save(self, key: object, data: object) -> None:
        super().save(key, (key, data))

    def load(self, key: object) -> object:
        # An index that was written anew can name a file that holds another signature's code.
        saved_key, data = super().load(key) or (None, None)
        return data if saved_key == key else None

    def _load_index(self) -> Any:
        return super()._load_index() if _is_whole(self._index_path) else {}

    def _load_data(self, name: str) -> Any:
        return super()._load_data(name) if _is_whole(self._data_path(name)) else None

    @contextmanager
    def _open_for_write(self, filepath: str) -> Iterator[io.BytesIO]:
        yield (buffer := io.BytesIO())
        content = buffer.getvalue()
        write_whole(Path(filepath), content + hashlib.sha256(content).digest())


class EngineCache(caching.FunctionCache):  # type: ignore[misc]
    _impl_class = _Results

    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        stamp = self._impl.locator.get_source_stamp()
        self._cache_file = _CheckedFiles(self.cache_path, self._impl.filename_base, stamp)

    def save_overload(self, sig: object, data: object) -> None:
        try:
            super().save_overload(sig, data)
        except OSError as error:
            report_uncached(error.strerror)


def _is_whole(path: str) -> bool:
    try:
        content = Path(path).read_bytes()
    except OSError:
        return False
    return hashlib.sha256(content[:-_CHECKSUM_BYTES]).digest() == content[-_CHECKSUM_BYTES:]


@functools.cache
def _engine_folder(source_folder: Path) -> Path:
    """Named for the source of the game's engine and rules, and of all that the engines share.

    Numba notices a change only in a function's own file: not in the files of the functions that it
    calls, nor in those of the constants that it reads.
    """
    engine = next(
        (folder for folder in (source_folder, *source_folder.parents) if folder.name == "engine"),
        source_folder,
    )
    digest = hashlib.sha256(numba.__version__.encode())
    for folder in (engine, engine.with_name("rules"), _SHARED_ENGINE):
        for source in sorted(folder.rglob("*.py")):
            digest.update(source.read_bytes())
    return cache_path() / f"{engine.parent.name}-{digest.hexdigest()[:16]}"
