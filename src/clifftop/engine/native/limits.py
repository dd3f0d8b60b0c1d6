"""When a compiled search has to stop."""

from clifftop.engine.native.jit import inline
from clifftop.engine.native.memory import Record

NO_LIMIT = 1 << 62  # for a count of nodes

# The fields that a search's record needs. `stop` is set from outside. The search sets `may_stop`
# once it has an answer, and `depth` after each iteration.
FIELDS = [(name, "i8") for name in ("nodes", "node_limit", "stop", "may_stop", "depth")]


@inline
def stopped(s: Record) -> bool:
    """Time can run out while a search waits for a processor, so the first iteration ignores it."""
    return bool(s.may_stop and ((s.stop and s.depth) or s.nodes >= s.node_limit))
