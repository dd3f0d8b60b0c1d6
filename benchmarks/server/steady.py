"""Times moves that come at a steady rate, while thousands of games are open."""

import argparse
import asyncio
import gc
import itertools
import resource
import time

import psutil
import uvloop

from benchmarks.server import matches
from benchmarks.server.matches import Match, percentile
from tests.servers import Server

_RATE = 200  # moves a second
_OPENING = 20  # moves, after which a game has a full log to send


async def steady(server: Server, count: int, seconds: int, as_pages: bool) -> None:
    needed = _OPENING + _RATE * seconds // count + 1
    games = [script for script in matches.scripts("spires", 500) if len(script) > needed]
    async with matches.client(server.url) as session:
        playing = [Match(session, script) for script in matches.repeated(games, count)]
        for match in playing:
            match.greeting = {"ui": as_pages}
        await matches.opened(playing)
        for _, first in itertools.product(range(_OPENING), range(0, count, 100)):
            await asyncio.gather(*(match.move() for match in playing[first : first + 100]))
        moves, started = [], time.perf_counter()
        for number, match in zip(range(_RATE * seconds), itertools.cycle(playing)):
            await asyncio.sleep(started + number / _RATE - time.perf_counter())
            moves.append(asyncio.create_task(match.move()))
        delays = await asyncio.gather(*moves)
        memory = psutil.Process(server.pid).memory_info().rss / 1e6
        bots = sum(process.memory_info().rss for process in server.bot_processes()) / 1e6
    print(
        f"{count:,} games at {_RATE} moves/s: median {percentile(delays, 0.5)},"
        f" p99 {percentile(delays, 0.99)}, worst {percentile(delays, 1)};"
        f" {memory:.0f} MB, and {bots:.0f} MB in idle bot processes"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5000)
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--pages", action="store_true", help="ask for all that a browser does")
    given, (_, most) = parser.parse_args(), resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 4 * given.games + 100), most))
    gc.disable()  # The client's own pauses are not what is measured.
    with matches.quiet_server() as server:
        uvloop.run(steady(server, given.games, given.seconds, given.pages))


if __name__ == "__main__":
    main()
