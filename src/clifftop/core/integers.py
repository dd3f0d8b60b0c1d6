"""Whole numbers as callers give them."""

import operator
from contextlib import suppress
from typing import SupportsIndex, TypeVar, cast

T = TypeVar("T")


def plain(value: T) -> T:
    """Another library's integer, such as NumPy's, as an `int`. Anything else stays as it is."""
    if hasattr(value, "__index__") and not isinstance(value, int):
        with suppress(TypeError):  # an array
            return cast(T, operator.index(cast(SupportsIndex, value)))
    return value
