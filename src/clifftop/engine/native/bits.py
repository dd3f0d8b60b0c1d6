"""Single machine instructions that Numba has no name for. They work only in compiled code."""

from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir
from numba import types
from numba.extending import intrinsic

from clifftop.engine.native.jit import inline

_BITS, _BYTES = ir.VectorType(ir.IntType(1), 64), ir.VectorType(ir.IntType(8), 64)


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


def _plain(typing_context: Any, value: Any) -> Any:
    return types.int64(types.int64), lambda context, builder, signature, arguments: arguments[0]


def _multiply(typing_context: Any, left: Any, right: Any) -> Any:
    kind = types.int64(types.int64, types.int64)
    return kind, lambda context, builder, signature, arguments: builder.mul(*arguments)


def _bytes_at(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    data = context.make_array(signature.args[0])(context, builder, arguments[0]).data
    return builder.bitcast(builder.gep(data, [arguments[1]]), _BYTES.as_pointer())


def _pack_bits(typing_context: Any, flags: Any, start: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        read = builder.load(_bytes_at(context, builder, signature, arguments), align=1)
        bits = builder.icmp_unsigned("!=", read, ir.Constant(_BYTES, None))
        return builder.bitcast(bits, ir.IntType(64))

    return types.int64(flags, types.int64), emit


def _unpack_bits(typing_context: Any, flags: Any, start: Any, word: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        spread = builder.zext(builder.bitcast(arguments[2], _BITS), _BYTES)
        builder.store(spread, _bytes_at(context, builder, signature, arguments), align=1)
        return context.get_dummy_value()

    return types.none(flags, types.int64, types.int64), emit


# Numba's own product tells LLVM that it never overflows.
wrapping_product = cast(Callable[[int, int], int], intrinsic(_multiply))
# The number of bits set.
count_bits = cast(Callable[[Any], int], intrinsic(_count_bits))
# The index of the lowest bit set, in a value that is not zero.
lowest_bit = cast(Callable[[Any], int], intrinsic(_lowest_bit))
# A constant as an ordinary integer. Numba compiles a function anew for each literal it is given.
plain = cast(Callable[[int], int], intrinsic(_plain))
# A word from 64 bytes of a contiguous array, from an index on, and the same way back.
pack_bits = cast(Callable[[Any, int], int], intrinsic(_pack_bits))
unpack_bits = cast(Callable[[Any, int, int], None], intrinsic(_unpack_bits))


@inline
def scramble(word: int) -> int:
    """A well-mixed 64-bit hash of `word`. Fed its own result plus one, it makes random numbers."""
    word = wrapping_product(word ^ word >> 32 & 0xFFFFFFFF, 0x5851F42D4C957F2D)
    word = wrapping_product(word ^ word >> 29 & 0x7FFFFFFFF, 0x2545F4914F6CDD1D)
    return word ^ word >> 32 & 0xFFFFFFFF
