"""When a compiled search has to stop."""

from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from clifftop.engine.native import target
from clifftop.engine.native.jit import inline
from clifftop.engine.native.memory import Record

NO_LIMIT = 1 << 62  # for a count of nodes

# The fields that a search's record needs. `stop` is set from outside. The search sets `may_stop`
# once it has an answer, and `depth` after each iteration.
FIELDS = [(name, "i8") for name in ("nodes", "node_limit", "stop", "may_stop", "depth")]


def _tick(typing_context: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        if target.is_webassembly:
            kind = ir.FunctionType(ir.VoidType(), [])
            builder.call(cgutils.get_or_insert_function(builder.module, kind, "clifftop_tick"), [])
        return context.get_dummy_value()

    return types.none(), emit


# A browser has no second thread to set `stop`, so there the search looks at the clock now and then.
_watch_the_clock = cast(Callable[[], None], intrinsic(_tick))


@inline
def stopped(s: Record) -> bool:
    """Time can run out while a search waits for a processor, so the first iteration ignores it."""
    _watch_the_clock()
    return bool(s.may_stop and ((s.stop and s.depth) or s.nodes >= s.node_limit))
