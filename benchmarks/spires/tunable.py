"""Makes the search read its tuning values from memory, so that a trial needs no compiling.

Only the tuner's own processes do this, and they have a cache of their own.
"""

import functools
import hashlib
import os
from collections.abc import Sequence
from typing import Any

import numpy as np
from llvmlite import binding, ir
from numba import types
from numba.core.imputils import lower_constant

from clifftop.core.system.files import cache_path
from clifftop.games.spires.engine.search import tuning

# Limits and sizes, and values that do more than steer the search.
_FIXED = {
    *("MAX_DEPTH", "NODES_PER_MS", "NODES_PER_ENTRY", "HISTORY_LIMIT", "ROOT_NOISE", "LMR_DEPTH"),
    *("LEAST_TRANSPOSITION_BITS", "MOST_TRANSPOSITION_BITS"),
}
SHIPPED: dict[str, int] = {
    name: value for name, value in vars(tuning).items() if type(value) is int and name not in _FIXED
}

_VALUES = np.array(list(SHIPPED.values()), np.int64)


class _Tunable(int):
    """Numba types it as any integer. Its symbol is found afresh whenever cached code is loaded."""

    symbol: str


def use_own_cache() -> None:
    """For the processes that are started from now on."""
    names = hashlib.sha256(" ".join(SHIPPED).encode()).hexdigest()[:8]
    os.environ["CLIFFTOP_CACHE"] = str(cache_path() / f"tuner-{names}")


@functools.cache
def install() -> None:
    """It must come before the search is compiled or loaded."""
    if not cache_path().name.startswith("tuner-"):
        raise RuntimeError("A tunable search must not go into the shipped one's cache.")
    for index, (name, value) in enumerate(SHIPPED.items()):
        tunable = _Tunable(value)
        tunable.symbol = f"clifftop_tuning_{name}"
        binding.add_symbol(tunable.symbol, _VALUES[index:].ctypes.data)
        setattr(tuning, name, tunable)
    lower_constant(types.int64)(_lower)


def _lower(context: Any, builder: Any, kind: Any, value: int) -> Any:
    word = ir.IntType(64)
    if not isinstance(value, _Tunable):
        return word(int(value))
    known = builder.module.globals.get(value.symbol)
    return builder.load(known or ir.GlobalVariable(builder.module, word, value.symbol))


def use(values: Sequence[int]) -> None:
    """Sets all of them, in the order of `SHIPPED`."""
    _VALUES[:] = values
