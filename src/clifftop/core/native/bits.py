"""Single machine instructions that Numba has no name for. They work only in compiled code."""

from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir
from numba import types
from numba.extending import intrinsic


def _count_bits(typing_context: Any, value: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return context.cast(builder, builder.ctpop(arguments[0]), value, types.int64)

    return types.int64(value), emit


def _lowest_bit(typing_context: Any, value: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        zero_is_undefined = ir.Constant(ir.IntType(1), 1)
        index = builder.cttz(arguments[0], zero_is_undefined)
        return context.cast(builder, index, value, types.int64)

    return types.int64(value), emit


# The number of bits set.
count_bits = cast(Callable[[Any], int], intrinsic(_count_bits))
# The index of the lowest bit set, in a value that is not zero.
lowest_bit = cast(Callable[[Any], int], intrinsic(_lowest_bit))
