"""What /metrics reports. With several workers, they add up through files in a shared folder."""

import functools
import os

from prometheus_client import (
    REGISTRY,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    generate_latest,
    multiprocess,
)

GAMES = Counter("clifftop_games_created", "Games created.", ["game"])
MOVES = Counter("clifftop_moves", "Moves stored.", ["game"])
REFUSALS = Counter("clifftop_refusals", "Requests refused.", ["status"])
BOT_CRASHES = Counter("clifftop_bot_crashes", "Bot processes that died or hung.")
SOCKETS = Gauge("clifftop_sockets", "Open sockets.", multiprocess_mode="livesum")
THINKING = Gauge(
    "clifftop_thinking", "Computer moves running or queued.", multiprocess_mode="livesum"
)
COMMITS = Histogram(
    "clifftop_commit_seconds",
    "Time to make a batch of changes durable.",
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.5, 2.5),
)


@functools.cache
def moves_in(game: str) -> Counter:
    """Finding a label's counter takes longer than counting."""
    return MOVES.labels(game)


def report() -> bytes:
    if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
        return generate_latest(REGISTRY)
    registry = CollectorRegistry()
    multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return generate_latest(registry)
