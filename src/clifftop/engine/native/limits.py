"""When a compiled search has to stop."""

from clifftop.engine.native.jit import inline
from clifftop.engine.native.memory import Record

NO_LIMIT = 1 << 62  # for a count of nodes

# The fields that a search's record needs. `stop` is set from outside, and the search sets
# `may_stop` once it has an answer.
FIELDS = [("nodes", "i8"), ("node_limit", "i8"), ("stop", "i8"), ("may_stop", "i8")]


@inline
def stopped(s: Record) -> bool:
    return bool(s.may_stop and (s.stop or s.nodes >= s.node_limit))
