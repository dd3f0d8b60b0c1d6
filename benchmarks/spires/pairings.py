"""Plays Hard against itself in given pairings of talents, and keeps the scores."""

import functools
import hashlib
import random
import time
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np

from benchmarks.common import Log
from benchmarks.spires import duels
from benchmarks.spires.model import Floats
from clifftop.arena.workers import Workers
from clifftop.core.bots import Budget
from clifftop.core.state import Json
from clifftop.games.spires import engine
from clifftop.games.spires.engine.nnue.files import shipped_path
from clifftop.games.spires.engine.searcher import Searcher
from clifftop.games.spires.rules.talents import Pair

# Placing has this many turns' nodes: Hard has a search for each builder, and here a side has one.
_PLACING_TURNS = 2


class Scores:
    """The games of one purpose. Those of another network or number of nodes are kept apart."""

    def __init__(self, keep: Path | None, purpose: str, nodes: int) -> None:
        network = hashlib.sha256(shipped_path("talents").read_bytes()).hexdigest()[:8]
        self._name, self._nodes = f"spires-{purpose}-{network}-{nodes}", nodes
        self._log = Log(keep, self._name)

    @property
    def minutes(self) -> float:
        """The processor's time that the games took."""
        return sum(entry["seconds"] for entry in self._log.entries) / 60

    def tables(self, names: Sequence[str | None]) -> tuple[Floats, Floats]:
        """The games and the first player's points, by Ember's talent and then Tide's."""
        games, points = np.zeros((2, len(names), len(names)))
        numbers = {name: number for number, name in enumerate(names)}
        for entry in self._log.entries:
            if set(entry["pair"]) <= numbers.keys():
                cell = tuple(numbers[name] for name in entry["pair"])
                games[cell] += entry["games"]
                points[cell] += entry["points"]
        return games, points

    def play(self, workers: Workers, pairs: Iterable[Pair], games: int) -> None:
        """Both orders of two talents are one job, because they share the network's weights."""
        together = defaultdict(list)
        for pair in pairs:
            together[frozenset(pair)].append(pair)
        job = functools.partial(_play, self._nodes, games, f"{self._name} {len(self._log.entries)}")
        for entries in workers.run(job, together.values()):
            for entry in entries:
                self._log.add(entry)


@functools.cache
def _searcher(nodes: int) -> Searcher:
    return engine.searcher_for(duels.start_of(("mason", None)), Budget(None, nodes))


def _play(nodes: int, games: int, seed: str, pairs: Sequence[Pair]) -> list[Json]:
    searcher, budget, entries = _searcher(nodes), Budget(None, nodes), []
    engine.prepare_extras(duels.start_of(pairs[0]))
    for pair in pairs:
        rng, started, points = random.Random(f"{seed} {pair}"), time.process_time(), 0.0
        for _ in range(games):
            start = duels.opening(pair, searcher, Budget(None, _PLACING_TURNS * nodes), rng)
            points += duels.duel(start, (searcher, searcher), budget, rng)
        seconds = round(time.process_time() - started, 4)
        entries.append({"pair": pair, "games": games, "points": points, "seconds": seconds})
    return entries
