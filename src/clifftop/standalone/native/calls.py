"""Calls a function of a built engine as Numba would: with its arguments flattened into words."""

import ctypes
import functools
import pickle
import struct
from collections.abc import Callable, Iterable, Iterator
from ctypes import c_int64, c_void_p
from pathlib import Path
from typing import Any

import numpy as np

from clifftop.standalone.native import timer

LIBRARIES = Path("/engines")

_ALARM = ctypes.CFUNCTYPE(ctypes.c_double)(timer.alarm)
_CODES = {int: "q", bool: "?", type(None): "P"}

Word = c_int64 | c_void_p


def symbol_for(module: str, name: str, pointers: Iterable[bool]) -> str:
    """`pointers` says which words are pointers. That tells a function's compiled forms apart."""
    return f"{module}.{name}:" + "".join("p" if each else "i" for each in pointers)


def call(function: Callable[..., Any], arguments: tuple[object, ...]) -> Any:
    words = list(_words(arguments))
    library, examples, symbol = _find(function, words)
    layout = _layout(examples[symbol])
    result, exception = ctypes.create_string_buffer(struct.calcsize(layout)), c_void_p()
    library.clifftop_set_alarm(_ALARM)
    if _function(library, symbol)(result, ctypes.byref(exception), *words) > 0:
        raise RuntimeError(f"{symbol} failed.")
    timer.check_wanted()
    return _like(examples[symbol], iter(struct.unpack(layout, result.raw)))


def address(function: Callable[..., Any], examples: tuple[object, ...]) -> int:
    library, _, symbol = _find(function, list(_words(examples)))
    return ctypes.cast(_function(library, symbol), c_void_p).value or 0


def _find(
    function: Callable[..., Any], words: list[Word]
) -> tuple[ctypes.CDLL, dict[str, object], str]:
    module, pointers = function.__module__, (isinstance(word, c_void_p) for word in words)
    game = module.removeprefix("clifftop.games.").partition(".")[0]
    return *_library(game), symbol_for(module, function.__qualname__, pointers)


@functools.cache
def _library(game: str) -> tuple[ctypes.CDLL, dict[str, object]]:
    """With an example of what each of its functions returns."""
    library = ctypes.CDLL(str(LIBRARIES / f"{game}.so"))
    library.clifftop_set_alarm.restype = None
    return library, pickle.loads((LIBRARIES / f"{game}.exports").read_bytes())


@functools.cache
def _function(library: ctypes.CDLL, symbol: str) -> Any:
    return library[symbol]


def _words(value: Any) -> Iterator[Word]:
    if isinstance(value, tuple):
        for part in value:
            yield from _words(part)
    elif value is None:
        yield c_void_p()
    elif isinstance(value, np.void):
        yield c_void_p(np.frombuffer(value.data, np.uint8).ctypes.data)
    elif isinstance(value, np.ndarray):
        # Numba's array starts with two pointers to its owner, which only reference counting uses.
        yield from _words((None, None, value.size, value.itemsize))
        yield c_void_p(value.ctypes.data)
        yield from _words((value.shape, value.strides))
    else:
        yield c_int64(int(value))


def _layout(example: object) -> str:
    if isinstance(example, tuple):
        return f"0q{''.join(map(_layout, example))}0q"
    return _CODES[type(example)]


def _like(example: Any, values: Iterator[object]) -> object:
    if isinstance(example, tuple):
        return tuple.__new__(type(example), [_like(part, values) for part in example])
    value = next(values)
    return None if example is None else value
