"""Vectors as values of compiled code: 16-bit integers to evaluate a network, floats to train it.

They are written in LLVM's portable vector instructions, which become AVX2, NEON or whatever the
machine has. Numba's own loops widen each sum to 64 bits, and keep no vector in registers from
one loop to the next.
"""

import functools
from collections.abc import Callable, Sequence
from typing import Any, NewType, cast

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model

from clifftop.engine.native import target

LANES = 64
LANES_BYTES = 2 * LANES
CEILING = 255  # `activate` clips each lane to 0..CEILING

Lanes = NewType("Lanes", object)
Sums = NewType("Sums", object)
Floats = NewType("Floats", object)

_I32 = ir.IntType(32)
_SHORTS = ir.VectorType(ir.IntType(16), LANES)
_SUM_LANES = 8
_INTS = ir.VectorType(_I32, _SUM_LANES)
_REALS = ir.VectorType(ir.FloatType(), LANES)
_MACHINE_TYPES = {"lanes": _SHORTS, "sums": _INTS, "floats": _REALS}


class _VectorType(types.Type):  # type: ignore[misc]
    def __init__(self, name: str) -> None:
        super().__init__(name=name)


@register_model(_VectorType)
class _VectorModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, vector: Any) -> None:
        super().__init__(manager, vector, _MACHINE_TYPES[vector.name])


_LANES, _SUMS, _FLOATS = map(_VectorType, _MACHINE_TYPES)


def _pointer(builder: Any, address: Any) -> Any:
    return builder.inttoptr(address, _SHORTS.as_pointer())


def _pick(builder: Any, vector: Any, lanes: Sequence[int]) -> Any:
    return builder.shuffle_vector(
        vector, vector, ir.Constant(ir.VectorType(_I32, len(lanes)), list(lanes))
    )


def _load(typing_context: Any, address: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(_pointer(builder, arguments[0]), align=32)

    return _LANES(types.int64), emit


def _store(typing_context: Any, address: Any, lanes: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        builder.store(arguments[1], _pointer(builder, arguments[0]), align=32)
        return context.get_dummy_value()

    return types.none(types.int64, _LANES), emit


def _row_pointer(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    data = context.make_array(signature.args[0])(context, builder, arguments[0]).data
    return builder.gep(builder.bitcast(data, _REALS.as_pointer()), [arguments[1]])


def _read_row(typing_context: Any, rows: Any, index: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(_row_pointer(context, builder, signature, arguments), align=4)

    return _FLOATS(rows, types.int64), emit


def _write_row(typing_context: Any, rows: Any, index: Any, floats: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        builder.store(arguments[2], _row_pointer(context, builder, signature, arguments), align=4)
        return context.get_dummy_value()

    return types.none(rows, types.int64, _FLOATS), emit


def _add(typing_context: Any, left: Any, right: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return (builder.fadd if left == _FLOATS else builder.add)(*arguments)

    return left(left, right), emit


def _times(typing_context: Any, lanes: Any, factor: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        short = builder.trunc(arguments[1], _SHORTS.element)
        first = builder.insert_element(ir.Constant(_SHORTS, None), short, ir.Constant(_I32, 0))
        return builder.mul(arguments[0], _pick(builder, first, [0] * LANES))

    return _LANES(_LANES, types.int64), emit


def _dot(builder: Any, left: Any, right: Any) -> Any:
    """The products of the lanes, added in pairs."""
    # LLVM knows this shape, widen, multiply and add in pairs, as one instruction.
    wide = ir.VectorType(_I32, LANES)
    products = builder.mul(builder.sext(left, wide), builder.sext(right, wide))
    even, odd = (_pick(builder, products, range(first, LANES, 2)) for first in (0, 1))
    return builder.add(even, odd)


def _webassembly_dot(builder: Any, left: Any, right: Any) -> Any:
    """There it does not, so the instruction is named. The sums are in the first four lanes."""
    kind = ir.FunctionType(ir.VectorType(_I32, 4), [ir.VectorType(_SHORTS.element, 8)] * 2)
    dot = cgutils.get_or_insert_function(builder.module, kind, "llvm.wasm.dot")
    parts = (
        builder.call(dot, [_pick(builder, side, range(at, at + 8)) for side in (left, right)])
        for at in range(0, LANES, 8)
    )
    sums = functools.reduce(builder.add, parts)
    return builder.shuffle_vector(
        sums, ir.Constant(sums.type, None), ir.Constant(_INTS, list(range(_SUM_LANES)))
    )


def _activate(typing_context: Any, lanes: Any, weights: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        value, weight = arguments
        for comparison, bound in ((">", 0), ("<", CEILING)):
            bounds = ir.Constant(_SHORTS, [bound] * LANES)
            value = builder.select(builder.icmp_signed(comparison, value, bounds), value, bounds)
        dot = _webassembly_dot if target.is_webassembly else _dot
        sums = dot(builder, builder.mul(value, weight), value)
        while (count := sums.type.count) > _SUM_LANES:
            halves = (range(count // 2), range(count // 2, count))
            sums = builder.add(*(_pick(builder, sums, half) for half in halves))
        return sums

    return _SUMS(_LANES, _LANES), emit


def _total(typing_context: Any, sums: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        name, kind = f"llvm.vector.reduce.add.v{_SUM_LANES}i32", ir.FunctionType(_I32, [_INTS])
        reduce = cgutils.get_or_insert_function(builder.module, kind, name)
        return builder.sext(builder.call(reduce, arguments), ir.IntType(64))

    return types.int64(_SUMS), emit


# Addresses are multiples of 32.
load = cast(Callable[[int], Lanes], intrinsic(_load))
store = cast(Callable[[int, Lanes], None], intrinsic(_store))
add = cast(Callable[[Any, Any], Any], intrinsic(_add))
times = cast(Callable[[Lanes, int], Lanes], intrinsic(_times))
# Each lane clipped, squared and times its weight, which lies within ±127.
activate = cast(Callable[[Lanes, Lanes], Sums], intrinsic(_activate))
total = cast(Callable[[Sums], int], intrinsic(_total))
# A row of a contiguous float32 array that is LANES wide.
read_row = cast(Callable[[Any, int], Floats], intrinsic(_read_row))
write_row = cast(Callable[[Any, int, Floats], None], intrinsic(_write_row))
