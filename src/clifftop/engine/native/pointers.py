"""Calls through function pointers, so that one compiled search can use code compiled after it.

A pointer is an integer, which Python puts into the search's record. Nothing checks a call against
the function that it reaches: the caller's arguments must have the types of `examples`.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from clifftop.engine.native.cache import EngineCache
from clifftop.engine.native.jit import inner

F = TypeVar("F", bound=Callable[..., Any])


class _CacheByName(EngineCache):
    """Numba's key would include what a closure holds, which pickles differently in each process."""

    def _index_key(self, signature: Any, codegen: Any) -> Any:
        return signature, codegen.magic_tuple()


def callback(function: F) -> F:
    """Compiles a function that is called through a pointer. It is cached on disk by itself.

    Each closure of one function needs a `__qualname__` of its own.
    """
    compiled = cast(Any, inner(function))
    compiled._cache = _CacheByName(function)
    return cast(F, compiled)


def is_callback(value: object) -> bool:
    return isinstance(getattr(value, "_cache", None), _CacheByName)


def pointer_to(function: Callable[..., Any], result: object, *examples: object) -> int:
    """Compiles or loads a `callback` that takes arguments like `examples` and gives a `result`."""
    signature = numba.typeof(result)(*map(numba.typeof, examples))
    cast(Any, function).compile(signature)
    compiled = cast(Any, function).overloads[signature.args]
    return int(compiled.library.get_pointer_to_function(compiled.fndesc.llvm_func_name))


def _calling(result: Any, given: Any) -> Any:
    kinds = tuple(types.unliteral(kind) for kind in given)

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        function = context.call_conv.get_function_type(result, kinds)
        pointer = builder.inttoptr(arguments[0], function.as_pointer())
        values = cgutils.unpack_tuple(builder, arguments[1])
        return context.call_conv.call_function(builder, pointer, result, kinds, values)[1]

    return result(types.int64, types.StarArgTuple.from_types(kinds)), emit


def _call(typing_context: Any, pointer: Any, *arguments: Any) -> Any:
    return _calling(types.int64, arguments)


def _call_to_change(typing_context: Any, pointer: Any, *arguments: Any) -> Any:
    return _calling(arguments[0], arguments)


# `call(pointer, *arguments)` is for a function that returns an integer.
call = cast(Callable[..., int], intrinsic(_call))
# This is for one that returns a value of its first argument's type.
call_to_change = cast(Callable[..., Any], intrinsic(_call_to_change))
