"""Memory for compiled searches.

A search keeps all of its state in one record, which passes down a recursion as a single pointer.
Whatever is shared between searches, or varies in size, is reached from there by its address.
"""

from collections.abc import Callable
from typing import Any, cast

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic
from numpy.typing import DTypeLike, NDArray

# A NumPy record. Python reads its fields as `record["name"]`, compiled code as `record.name`.
Record = Any

_CACHE_LINE = 64


def aligned_zeros(shape: int | tuple[int, ...], dtype: DTypeLike) -> NDArray[Any]:
    size = int(np.prod(shape)) * np.dtype(dtype).itemsize
    raw = np.zeros(size + _CACHE_LINE, np.uint8)
    start = -raw.ctypes.data % _CACHE_LINE
    return raw[start : start + size].view(dtype).reshape(shape)


def new_record(layout: np.dtype[Any]) -> Record:
    return aligned_zeros(1, layout)[0]


def _word_at(builder: Any, address: Any) -> Any:
    return builder.inttoptr(address, ir.IntType(64).as_pointer())


def _read_word(typing_context: Any, address: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load_atomic(_word_at(builder, arguments[0]), "monotonic", 8)

    return types.int64(types.int64), emit


def _write_word(typing_context: Any, address: Any, value: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        builder.store_atomic(arguments[1], _word_at(builder, arguments[0]), "monotonic", 8)
        return context.get_dummy_value()

    return types.none(types.int64, types.int64), emit


def _read_short(typing_context: Any, address: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        short = builder.load(builder.inttoptr(arguments[0], ir.IntType(16).as_pointer()))
        return builder.zext(short, ir.IntType(64))

    return types.int64(types.int64), emit


def _prefetch(typing_context: Any, address: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        pointer, number = _word_at(builder, arguments[0]), ir.IntType(32)
        kind = ir.FunctionType(ir.VoidType(), [pointer.type, number, number, number])
        hint = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        # For reading, into every level of the data cache.
        builder.call(hint, [pointer, number(0), number(3), number(1)])
        return context.get_dummy_value()

    return types.none(types.int64), emit


prefetch = cast(Callable[[int], None], intrinsic(_prefetch))
read_short = cast(Callable[[int], int], intrinsic(_read_short))  # 16 bits, without a sign
# 64-bit words that other threads may touch too. They work only in compiled code.
read_word = cast(Callable[[int], int], intrinsic(_read_word))
write_word = cast(Callable[[int, int], None], intrinsic(_write_word))
