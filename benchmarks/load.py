"""Loads one server worker on loopback with real Spires games, through the public routes.

A move is timed from being sent to the rival's socket receiving it. Every move is durable.
"""

import argparse
import asyncio
import itertools
import random
import sqlite3
import statistics
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import aiohttp
import msgspec
import psutil
import uvloop

import clifftop
from clifftop.games import GAMES
from tests.servers import Server


def scripts(game: str, count: int) -> list[list[str]]:
    """Whole games, worked out beforehand so that the client only sends."""
    games = []
    for seed in range(count):
        state, moves, rng = clifftop.new(game), [], random.Random(seed)
        while state.result is None and len(moves) < 240:
            quiet = [
                move for move in state.moves() if not move.startswith(("jump", "strike", "drop"))
            ]
            moves.append(rng.choice(quiet or state.moves()))
            state = state.play(moves[-1])
        games.append(moves)
    return games


class Match:
    """One online game, with a socket for each player."""

    def __init__(self, session: aiohttp.ClientSession, game: str, moves: list[str]) -> None:
        self.session, self.game, self.moves = session, game, moves
        self.acknowledged = 0

    async def open(self) -> "Match":
        created = await self._post("/api/games", {"game": self.game, "seats": ["human", "friend"]})
        self.path = f"/api/games/{created['id']}"
        joined = await self._post(f"{self.path}/join", {"invite": created["invite"]})
        self.tokens, self.revision, self.mover = (created["token"], joined["token"]), 2, 0
        self.sockets = [await self.session.ws_connect(f"{self.path}/live") for _ in self.tokens]
        self._arrivals: list[asyncio.Future[float] | None] = [None, None]
        self._readers = [asyncio.create_task(self._read(seat)) for seat in (0, 1)]
        for socket, token in zip(self.sockets, self.tokens, strict=True):
            await socket.send_json({"token": token})
        return self

    async def move(self) -> float:
        arrival = self._arrivals[1 - self.mover] = asyncio.get_running_loop().create_future()
        self._awaited = f'"revision":{self.revision + 1},'
        body, started = (
            {"revision": self.revision, "move": self.moves[self.acknowledged]},
            time.perf_counter(),
        )
        game = await self._post(f"{self.path}/moves", body, self.tokens[self.mover])
        self.revision, self.mover, self.acknowledged = (
            game["revision"],
            game["to_move"],
            self.acknowledged + 1,
        )
        return await arrival - started

    @property
    def is_over(self) -> bool:
        return self.acknowledged == len(self.moves)

    async def _read(self, seat: int) -> None:
        # A ping can arrive just as the socket closes, too late for its pong.
        with suppress(ConnectionResetError):
            async for message in self.sockets[seat]:
                arrival = self._arrivals[seat]
                if arrival and not arrival.done() and self._awaited in message.data[:120]:
                    arrival.set_result(time.perf_counter())

    async def _post(self, path: str, body: object, token: str = "") -> dict:
        headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
        async with self.session.post(
            path, data=msgspec.json.encode(body), headers=headers
        ) as response:
            response.raise_for_status()
            return msgspec.json.decode(await response.read())


def client(server: Server) -> aiohttp.ClientSession:
    return aiohttp.ClientSession(server.url, connector=aiohttp.TCPConnector(limit=0))


async def opened(
    session: aiohttp.ClientSession, games: Sequence[list[str]], count: int, game: str = "spires"
) -> list[Match]:
    matches, supply = [], itertools.cycle(games)
    while len(matches) < count:
        batch = (
            Match(session, game, next(supply)).open() for _ in range(min(50, count - len(matches)))
        )
        matches += await asyncio.gather(*batch)
    return matches


def percentile(seconds: Sequence[float], share: float) -> str:
    return f"{sorted(seconds)[int(share * (len(seconds) - 1))] * 1000:.1f} ms"


async def steady(server: Server, games: Sequence[list[str]], seconds: int, rate: int = 200) -> None:
    async with client(server) as session:
        matches = await opened(session, games, 1000)
        # Most moves of a real game come after its opening, with a full log to send.
        for _ in range(6):
            for first in range(0, len(matches), 100):
                await asyncio.gather(*(match.move() for match in matches[first : first + 100]))
        moves, started = [], time.perf_counter()
        live = (match for match in itertools.cycle(matches) if not match.is_over)
        for number in range(rate * seconds):
            await asyncio.sleep(started + number / rate - time.perf_counter())
            moves.append(asyncio.create_task(next(live).move()))
        delays = await asyncio.gather(*moves)
        memory = psutil.Process(server.pid).memory_info().rss / 1e6
    print(
        f"1,000 games at {rate} moves/s: median {percentile(delays, 0.5)},"
        f" p99 {percentile(delays, 0.99)}, {memory:.0f} MB"
    )


async def play_out(match: Match) -> None:
    while not match.is_over:
        await match.move()


async def flat_out(server: Server, games: Sequence[list[str]]) -> None:
    async with client(server) as session:
        matches = await opened(session, games, 200)
        processes = psutil.Process(server.pid), psutil.Process()
        started, before = time.perf_counter(), [sum(p.cpu_times()[:2]) for p in processes]
        await asyncio.gather(*map(play_out, matches))
        moves, seconds = sum(match.acknowledged for match in matches), time.perf_counter() - started
        busy = [
            (sum(p.cpu_times()[:2]) - b) / seconds for p, b in zip(processes, before, strict=True)
        ]
    print(f"200 whole games flat out: {moves / seconds:,.0f} moves/s")
    print("The server used {:.0%} of a core, and the client {:.0%}.".format(*busy))


async def one_at_a_time(server: Server, game: str, games: Sequence[list[str]]) -> list[list[float]]:
    async with client(server) as session:
        return [
            [await match.move() for _ in match.moves]
            for match in await opened(session, games, len(games), game)
        ]


async def scaling(server: Server, games: Sequence[list[str]], file: Path) -> None:
    # No game of Spires lasts 200 turns, so that is measured on Rise.
    long = [
        delays
        for delays in await one_at_a_time(server, "rise", scripts("rise", 5))
        if len(delays) >= 210
    ]
    for label, first in (("2 to 11", 1), ("21 to 30", 20), ("201 to 210", 200)):
        print(
            f"Rise, moves {label}:"
            f" median {percentile([d for game in long for d in game[first : first + 10]], 0.5)}"
        )
    for stored in (100, 100_000):
        _fill(file, stored)
        delays = [d for game in await one_at_a_time(server, "spires", games[:10]) for d in game]
        print(f"With {stored:,} stored games: median {statistics.median(delays) * 1000:.1f} ms")


def _fill(file: Path, count: int) -> None:
    """Adds copies of a stored game, with 30 moves each."""
    with sqlite3.connect(file, timeout=30) as database:
        missing = count - database.execute("SELECT count(*) FROM games").fetchone()[0]
        (model,) = database.execute("SELECT id FROM games LIMIT 1").fetchone()
        ids = sorted((f"{random.getrandbits(64):016x}", model) for _ in range(missing))
        database.executemany(
            "INSERT INTO games SELECT ?, revision, status, due,"
            " updated, data, live_position FROM games WHERE id = ?",
            ids,
        )
        database.executemany(
            "INSERT INTO events SELECT ?, number, event FROM events WHERE game = ? AND number < 30",
            ids,
        )
    database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    database.close()


async def kills(server: Server, games: Sequence[list[str]], count: int) -> None:
    lost = left = checked = 0
    for _ in range(count):
        async with client(server) as session:
            matches = await opened(session, games, 20)
            playing = [asyncio.create_task(play_out(match)) for match in matches]
            await asyncio.sleep(random.uniform(0.05, 0.4))
            left += len(server.kill())
            await asyncio.sleep(0.05)
            for task in playing:
                task.cancel()
            await asyncio.gather(*playing, return_exceptions=True)
        server.start()
        for match in matches:
            stored = [entry["move"] for entry in server.http.get(f"{match.path}/log").json()["log"]]
            lost += stored[: match.acknowledged] != match.moves[: match.acknowledged]
            checked += match.acknowledged
    print(
        f"{count} kills under load: {checked:,} acknowledged moves,"
        f" {lost} games lost any, {left} processes left behind"
    )


def main() -> None:
    parts = ("scaling", "flat", "steady", "kills")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"some of {', '.join(parts)}; all by default")
    parser.add_argument("--seconds", type=int, default=30, help="of steady load")
    given, games = parser.parse_args(), scripts("spires", 20)
    GAMES["spires"].prepare(clifftop.new("spires"))
    for part in given.parts or parts:
        with (
            tempfile.TemporaryDirectory() as folder,
            Server(Path(folder), "--no-rate-limit") as server,
        ):
            # The engine loads in the background at first, and would take a core.
            time.sleep(4)
            runs = {
                "scaling": lambda: scaling(server, games, Path(folder) / "games.db"),
                "flat": lambda: flat_out(server, games),
                "steady": lambda: steady(server, games, given.seconds),
                "kills": lambda: kills(server, games, 50),
            }
            uvloop.run(runs[part]())


if __name__ == "__main__":
    main()
