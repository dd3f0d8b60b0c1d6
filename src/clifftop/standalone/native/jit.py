"""Takes the place of `engine.native.jit` and `engine.native.pointers`, and compiles nothing."""

import functools
from collections.abc import Callable
from typing import Any

from clifftop.standalone.native import calls

Function = Callable[..., Any]


def entry(function: Function) -> Function:
    return functools.wraps(function)(lambda *arguments: calls.call(function, arguments))


def inner(function: Function) -> Function:
    """Python never calls one."""
    return function


inline = macro = inner


def compile_for(function: Function, *examples: object) -> None:
    pass


compile_recursive = compile_for


def callback(function: Function) -> Function:
    vars(function)["is_callback"] = True
    return function


def is_callback(value: object) -> bool:
    return getattr(value, "is_callback", False) is True


def pointer_to(function: Function, result: object, *examples: object) -> int:
    return calls.address(function, examples)


call = call_to_change = None
