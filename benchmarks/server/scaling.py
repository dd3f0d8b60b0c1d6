"""Times a move late in a long game against an early one, and a big club against a small one."""

import asyncio
import random
import statistics
import time
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace

import aiohttp
import sqlalchemy as sa
import uvloop

from benchmarks.server import matches
from benchmarks.server.matches import Match, Script, percentile, post
from clifftop.core.events import Forfeit
from clifftop.server.live.games import GameRepository
from clifftop.server.store.store import Store
from clifftop.table import tokens
from clifftop.table.setup import FRIEND, HUMAN, Seat, Setup
from clifftop.table.table import Table
from tests.servers import Server

_SIZES = (100, 10_000)  # players, with ten times as many games
_READS = 500


async def one_at_a_time(server: Server, game: str, games: Sequence[Script]) -> list[list[float]]:
    async with matches.client(server.url) as session:
        playing = await matches.opened([Match(session, script, game) for script in games])
        return [[await match.move() for _ in match.script] for match in playing]


async def long_games(server: Server) -> None:
    """No game of Spires lasts 200 turns, so this is measured on Rise."""
    long = [script for script in matches.scripts("rise", 5) if len(script) >= 210]
    games = await one_at_a_time(server, "rise", long)
    for first in (1, 20, 200):
        delays = [delay for game in games for delay in game[first : first + 10]]
        print(f"Rise, moves {first + 1} to {first + 10}: median {percentile(delays, 0.5)}")


async def fill(server: Server, count: int) -> list[str]:
    """Of each hundred games, one waits in the lobby, one runs there, and the rest were rated."""
    async with matches.client(server.url) as session:
        names = ({"name": f"Player {number}"} for number in range(count))
        players = [await post(session, "/api/players", name) for name in names]
    rng = random.Random(1)
    start = Setup("spires", {}, (Seat(HUMAN), Seat(FRIEND)), "1", listed=True, rated=True)
    moves = [move for _, move in matches.scripts("spires", 1)[0][:30]]
    running = Table.replayed("", 0, start, moves)
    ended = [running.extended([Forfeit(seat, "resigned")]) for seat in (0, 1)]

    def table(number: int) -> Table:
        seats = [
            replace(seat, token=tokens.new_token(rng), name=player["name"], player=player["id"])
            for seat, player in zip(start.seats, rng.sample(players, 2), strict=True)
        ]
        if number % 100 == 0:
            setup = replace(start, seats=(seats[0], start.seats[1]), seed=None)
            return Table(tokens.new_id(rng), 0, setup, None)
        model = running if number % 100 == 1 else rng.choice(ended)
        return replace(model, id=tokens.new_id(rng), setup=replace(start, seats=tuple(seats)))

    games = GameRepository(Store(sa.make_url(server.db)))
    for first in range(0, 10 * count, 500):
        await asyncio.gather(*(games.create(table(first + n)) for n in range(500)))
    await games.store.close()
    return [player["id"] for player in players]


async def read(session: aiohttp.ClientSession, path: str) -> float:
    started = time.perf_counter()
    async with session.get(path, raise_for_status=True) as response:
        await response.read()
    return time.perf_counter() - started


async def clubs(servers: Sequence[Server]) -> None:
    members = [await fill(server, count) for server, count in zip(servers, _SIZES, strict=True)]
    sessions = [matches.client(server.url) for server in servers]
    paths = {
        "Lobby": "/api/lobby",
        "Profile": "/api/ui/players/{}/profile",
        "Leaderboard": "/api/leaderboard/spires",
    }
    for name, path in paths.items():
        # By turns, so that whatever else the machine does slows both alike.
        pairs = [
            [
                await read(session, path.format(random.choice(ids)))
                for session, ids in zip(sessions, members, strict=True)
            ]
            for _ in range(_READS)
        ]
        report(name, *zip(*pairs, strict=True))
    games = matches.scripts("spires", 10)
    turns = [[await one_at_a_time(each, "spires", [game]) for each in servers] for game in games]
    report("Move", *([d for (game,) in side for d in game] for side in zip(*turns, strict=True)))
    for session in sessions:
        await session.close()


def report(name: str, small: Sequence[float], big: Sequence[float]) -> None:
    few, many = statistics.median(small) * 1000, statistics.median(big) * 1000
    print(
        f"{name}: median {few:.2f} ms with {_SIZES[0]} players,"
        f" {many:.2f} ms with {_SIZES[1]:,}: {many / few:.2f} times"
    )


def main() -> None:
    with ExitStack() as stack:
        servers = [stack.enter_context(matches.quiet_server()) for _ in _SIZES]
        uvloop.run(clubs(servers))
        uvloop.run(long_games(servers[0]))


if __name__ == "__main__":
    main()
