"""Named arrays in NumPy's `.npz` format, which shards and checkpoints are kept in."""

import io
import zlib
from collections.abc import Mapping
from typing import Any
from zipfile import BadZipFile, ZipFile

import numpy as np
from numpy.typing import NDArray


def write_arrays(arrays: Mapping[str, NDArray[Any]]) -> bytes:
    np.savez(file := io.BytesIO(), allow_pickle=False, **arrays)
    return file.getvalue()


def is_archive(data: bytes) -> bool:
    return data.startswith(b"PK\3\4")


def read_arrays(data: bytes) -> dict[str, NDArray[Any]]:
    """Raises ValueError if `data` is damaged."""
    try:
        # Each member is read whole, so that its checksum is tested before NumPy parses it.
        with ZipFile(io.BytesIO(data)) as archive:
            return {
                name.removesuffix(".npy"): np.lib.format.read_array(io.BytesIO(archive.read(name)))
                for name in archive.namelist()
            }
    except (BadZipFile, EOFError, OSError, OverflowError, RuntimeError, zlib.error) as error:
        raise ValueError(str(error)) from error
