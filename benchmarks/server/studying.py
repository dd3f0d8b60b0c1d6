"""The processor time that Hard gets in live games, while others keep the study board thinking."""

import asyncio
import itertools
import statistics
import time

import psutil

from benchmarks.common import print_table
from benchmarks.speed import middle_games
from clifftop.api import jobs
from clifftop.core.state import State
from clifftop.core.system.processes import usable_cores
from clifftop.server.bots.engines import Engines

MOVES, READERS = 10, 4


async def study(engines: Engines, state: State, reader: int) -> None:
    for turn in itertools.count():
        await engines.search(f"reader {reader}", jobs.best_lines, state, turn)


async def play(engines: Engines, state: State, games: int) -> list[float]:
    """The seconds of each move, with one game for each core."""

    async def move() -> float:
        started = time.perf_counter()
        await engines.choose(state, "hard", "", live=True)
        return time.perf_counter() - started

    rounds = [await asyncio.gather(*(move() for _ in range(games))) for _ in range(MOVES)]
    return list(itertools.chain(*rounds))


async def measure() -> None:
    engines, states, rows = Engines(1, rate_limit=False), list(middle_games("-,-")), []
    try:
        await play(engines, states[0], usable_cores())
        playing = psutil.Process().children()
        await engines.search("", jobs.best_lines, states[0], 0)
        for readers in (0, READERS):
            studies = [asyncio.create_task(study(engines, states[n], n)) for n in range(readers)]
            before = sum(process.cpu_times().user for process in playing)
            waits = await play(engines, states[0], usable_cores())
            spent = sum(process.cpu_times().user for process in playing) - before
            figures = statistics.median(waits), max(waits), spent / len(waits)
            rows.append([readers, *(f"{1000 * seconds:.0f} ms" for seconds in figures)])
            for task in studies:
                task.cancel()
    finally:
        engines.close()
    print_table(["Study boards", "Median move", "Slowest move", "Processor time a move"], rows)


if __name__ == "__main__":
    asyncio.run(measure())
