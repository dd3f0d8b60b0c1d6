"""The hooks that a talent's module may define. `docs/extending.md` says what each one does.

Each hook is compiled by itself. The search is compiled once for all talents, and finds a hook in
its record, as `s.NAME[the talent's number]`: a function pointer, or 0 where there is no such hook.
"""

from typing import Any, NamedTuple

from clifftop.engine.native.pointers import callback
from clifftop.games.spires.engine.movegen.position import NUMBER

hook = callback


class Hook(NamedTuple):
    arguments: str  # `s` is the record, `p` a position, and each of the others an integer
    result: str = "integer"
    changes_rules: bool = False  # for its own side's steps or wins
    binds_rival: bool = False


HOOKS = {
    "reach": Hook("p builder closed", changes_rules=True),
    "winning_squares": Hook("p builder", changes_rules=True),
    "steps": Hook("s at p"),
    "builds": Hook("s start end p"),
    "apply": Hook("p prefix", result="p"),
    "can_win": Hook("p sites cap"),  # a module's takes only `p`; see `wins.for_each_site`
    "tokens": Hook("talent"),
    "has_won": Hook("p", changes_rules=True, binds_rival=True),
    "closed": Hook("talent to_rival", changes_rules=True, binds_rival=True),
    "limit_steps": Hook("p builder", binds_rival=True),
    "limit_wins": Hook("p", binds_rival=True),
    "limit_stops": Hook("p builder rivals", binds_rival=True),
    "limit_tiers": Hook("p", binds_rival=True),
    "required_steps": Hook("p builder", binds_rival=True),
    "slide": Hook("p source target ground", binds_rival=True),
}

# The code that asks the hooks is compiled apart too, and reached by these pointers. Compiled with
# the search, it would be optimised again for each of its callers, which takes a minute.
SHARED = {
    "generate_with_talents": Hook("s start last p steps_only"),
    "winning_sites_by_hooks": Hook("s p sites cap"),
    "before_last_build": Hook("p s turn", result="p"),
}

# What follows from the two talents of a game, for the side with each.
_TRAITS = (
    "is_bound",  # the rival has a hook that binds it
    "asks_hooks",  # its steps and builds must be put to the hooks
    "wins_plainly",  # it wins only by one ordinary step up, and nothing limits that
    "once_a_game",  # its state is 1 once its power is spent
    "may_repeat",  # two of its turns may lead to one position
)

FIELDS: list[Any] = [
    *((name, "i8") for name in SHARED),
    *((name, "i8", NUMBER + 1) for name in HOOKS),
    *((name, "u1", NUMBER + 1) for name in _TRAITS),
]
