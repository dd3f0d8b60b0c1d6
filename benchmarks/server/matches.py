"""Scripted online games, each with a socket for both players, and the server that they load."""

import asyncio
import itertools
import random
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import aiohttp
import msgspec

import clifftop
from clifftop.core.state import Json
from clifftop.games import GAMES
from tests.servers import Server

Script = list[tuple[int, str]]  # each move, after the seat that makes it


def scripts(game: str, count: int) -> list[Script]:
    """Whole games, worked out beforehand so that the client only sends."""
    games = []
    for seed in range(count):
        state, moves, rng = clifftop.new(game), Script(), random.Random(seed)
        while state.to_move is not None and len(moves) < 240:
            quiet = [
                move for move in state.moves() if not move.startswith(("jump", "strike", "drop"))
            ]
            moves.append((state.to_move, rng.choice(quiet or state.moves())))
            state = state.play(moves[-1][1])
        games.append(moves)
    return games


@contextmanager
def quiet_server() -> Iterator[Server]:
    GAMES["spires"].prepare(clifftop.new("spires"))
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder), "--no-rate-limit") as server:
        # The engine loads in the background at first, and would take a core.
        time.sleep(4)
        yield server


def client(url: str) -> aiohttp.ClientSession:
    return aiohttp.ClientSession(url, connector=aiohttp.TCPConnector(limit=0))


async def post(session: aiohttp.ClientSession, path: str, body: Json, token: str = "") -> Any:
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    async with session.post(path, json=body, headers=headers, raise_for_status=True) as response:
        return await response.json()


class Match:
    """A move is done when the sockets of both players have received it."""

    def __init__(self, session: aiohttp.ClientSession, script: Script, game: str = "spires"):
        self.session, self.script, self.game = session, script, game
        self.made = self.acknowledged = 0
        self.greeting: Json = {}
        self._awaited, self._unheard = "", set[int]()

    @property
    def is_over(self) -> bool:
        return self.made == len(self.script)

    async def create(self, tokens: Sequence[str] = ("", ""), **body: object) -> None:
        body |= {"game": self.game, "seats": ["human", "friend"]}
        created = await post(self.session, "/api/games", body, tokens[0])
        self.id, invite = created["id"], {"invite": created["invite"]}
        joined = await post(self.session, f"/api/games/{self.id}/join", invite, tokens[1])
        self.tokens: Sequence[str] = (created["token"], joined["token"])

    async def connect(self) -> None:
        self._sockets = [await self._socket(seat) for seat in (0, 1)]
        self._readers = [asyncio.create_task(self._read(seat)) for seat in (0, 1)]

    async def close(self) -> None:
        for socket in self._sockets:
            await socket.close()

    async def move(self) -> float:
        """Returns the seconds that it took."""
        self._done, self._unheard = asyncio.get_running_loop().create_future(), {0, 1}
        seat, text, self._awaited = self._next()
        started = time.perf_counter()
        await self._sockets[seat].send_str(text)
        return await self._done - started

    async def play_out(self) -> None:
        while not self.is_over:
            await self.move()

    async def _socket(self, seat: int) -> aiohttp.ClientWebSocketResponse:
        socket = await self.session.ws_connect(f"/api/games/{self.id}/live")
        await socket.send_json({"token": self.tokens[seat], **self.greeting})
        game = await socket.receive_json()
        self.made = game["log"][-1]["number"] if game["log"] else 0
        self._revision_ahead = game["revision"] - self.made
        return socket

    def _next(self) -> tuple[int, str, str]:
        """Who sends what, and the text that shows it to have been made."""
        (seat, move), revision = self.script[self.made], self.made + self._revision_ahead
        message = msgspec.json.encode({"type": "move", "revision": revision, "move": move})
        return seat, message.decode(), f'"revision":{revision + 1},'

    async def _read(self, seat: int) -> None:
        # A ping can arrive just as the socket closes, too late for its pong.
        with suppress(ConnectionResetError):
            async for message in self._sockets[seat]:
                if seat in self._unheard and self._awaited in message.data:
                    self._unheard.remove(seat)
                    self.acknowledged = self.made + 1
                    if not self._unheard and not self._done.done():
                        self.made += 1
                        self._done.set_result(time.perf_counter())


async def opened(matches: Sequence[Match], rated: bool = False) -> Sequence[Match]:
    """A rated game has a clock, and two players of its own."""

    async def open_one(match: Match) -> None:
        if rated:
            names = ({"name": f"Player {random.randrange(10**9)}"} for _ in range(2))
            tokens = [(await post(match.session, "/api/players", name))["token"] for name in names]
            await match.create(tokens, rated=True, clock={"minutes": 30, "increment": 5})
        else:
            await match.create()
        await match.connect()

    for first in range(0, len(matches), 50):
        await asyncio.gather(*map(open_one, matches[first : first + 50]))
    return matches


def repeated(games: Sequence[Script], count: int) -> list[Script]:
    return list(itertools.islice(itertools.cycle(games), count))


def percentile(seconds: Sequence[float], share: float) -> str:
    return f"{sorted(seconds)[int(share * (len(seconds) - 1))] * 1000:.1f} ms"
