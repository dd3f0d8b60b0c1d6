"""The study board's searches, which a process keeps from one request to the next."""

import random
import sys
import time
from dataclasses import dataclass

from clifftop.core.bots import Analysis, Budget
from clifftop.core.parts import Analyser
from clifftop.core.state import State
from clifftop.games import GAMES

LINES = 3
# The first answer comes soon. The later ones are worth fewer requests, but hold up nobody for long.
TURNS = (Budget(200), Budget(450), Budget(1000))
# A browser has one study board, and never gives memory back.
MOST_KEPT = 1 if sys.platform == "emscripten" else 4

_SIZE = Budget(None, 12_000_000)
_FORSAKEN_SECONDS = 10


@dataclass(slots=True)
class _Kept:
    analyser: Analyser
    nodes: int = 0
    used: float = 0


class Deepening:
    def __init__(self) -> None:
        self._kept: dict[State, _Kept] = {}

    def lines(self, seen: State, turn: int) -> list[Analysis]:
        """The best lines after one more turn of work. `seen` must hold no secret."""
        if seen not in self._kept:
            self._make_room()
            analyser = GAMES[seen.game].engine.analyser(seen, _SIZE, random.Random(0), LINES)
            self._kept[seen] = _Kept(analyser)
        kept = self._kept[seen]
        lines = kept.analyser.deepen(TURNS[min(turn, len(TURNS) - 1)])
        kept.nodes, kept.used = lines[0].nodes, time.monotonic()
        return lines

    def _make_room(self) -> None:
        """If the oldest always went, one reader too many would stop them all from deepening."""

        def worth(state: State) -> tuple[bool, int]:
            kept = self._kept[state]
            return time.monotonic() - kept.used < _FORSAKEN_SECONDS, kept.nodes

        if len(self._kept) >= MOST_KEPT:
            del self._kept[min(self._kept, key=worth)]
