from dataclasses import replace

import clifftop
from clifftop.games.rise.rules import RULESETS, RiseRuleset

RING = "1,0 1,-1 0,-1 -1,0 -1,1 0,1"

_SINGLE, _LONG = RULESETS[1].starts
_LINE = frozenset((q, 0) for q in range(5))
_ENDS = (frozenset({(0, 0)}), frozenset({(4, 0)}))
# A ruleset that only tests have, in which every number differs from the first's.
SMALL = RiseRuleset(
    number=9,
    tiles=24,
    workers=12,
    towers=2,
    layers=2,
    workers_kept=2,
    last_turn=80,
    quiet_turns=6,
    starts=(_SINGLE, replace(_LONG, tiles=_LINE, workers=_ENDS, actions=2)),
)


def board(
    ember="", tide="", empty="", towers="", counts="11 2 10", jumped="0,0", variant="classic"
):
    """`counts` are the turn, the actions left and the last progress. An odd turn is Ember's."""
    cells = [*(f"{cell}e" for cell in ember.split()), *(f"{cell}t" for cell in tide.split())]
    tiles = "/".join([*cells, *empty.split(), *towers.split()])
    return clifftop.parse("rise", f"{tiles} {counts} {jumped} variant:{variant}")
