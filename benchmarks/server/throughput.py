"""Plays 200 whole games at once, flat out, on our server and on boardgame.io's by turns.

Both get the same client, and as many moves. It needs npm, with which it installs boardgame.io.
"""

import argparse
import asyncio
import gc
import json
import os
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import aiohttp
import msgspec
import psutil
import uvloop

from benchmarks.server import matches
from benchmarks.server.matches import Match, Script, post
from tests.servers import free_port

_EVENT = "42/spires,"  # how Socket.IO begins an event in the game's namespace


class BoardgameMatch(Match):
    async def create(self, tokens: Sequence[str] = (), **body: object) -> None:
        self.id = (await post(self.session, "/games/spires/create", {"numPlayers": 2}))["matchID"]
        join = f"/games/spires/{self.id}/join"
        seats = [await post(self.session, join, {"playerName": name}) for name in "AB"]
        self.tokens = [seat["playerCredentials"] for seat in seats]

    async def _socket(self, seat: int) -> aiohttp.ClientWebSocketResponse:
        socket = await self.session.ws_connect("/socket.io/?EIO=4&transport=websocket")
        await socket.receive()
        await socket.send_str("40/spires,")
        await socket.receive()
        await socket.send_str(_EVENT + json.dumps(["sync", self.id, str(seat), self.tokens[seat]]))
        await socket.receive()
        return socket

    def _next(self) -> tuple[int, str, str]:
        made, seat = self.made, self.made % 2
        payload = {
            "type": "play",
            "args": [made % 4, made % 25, made * 7 % 25],
            "playerID": str(seat),
            "credentials": self.tokens[seat],
        }
        event = ["update", {"type": "MAKE_MOVE", "payload": payload}, made, self.id, str(seat)]
        return seat, _EVENT + msgspec.json.encode(event).decode(), f'"_stateID":{made + 1}'


@contextmanager
def boardgame_server() -> Iterator[tuple[str, int]]:
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(Path(__file__).parent / "boardgame", folder, dirs_exist_ok=True)
        subprocess.run(["npm", "install", "--silent", "--no-audit"], cwd=folder, check=True)
        port, env = free_port(), os.environ | {"NODE_ENV": "production"}
        command = ["node", "server.cjs", str(port)]
        with subprocess.Popen(command, cwd=folder, env=env, stdout=subprocess.PIPE) as node:
            try:
                assert node.stdout and node.stdout.readline(), "boardgame.io did not start"
                yield f"http://127.0.0.1:{port}", node.pid
            finally:
                node.terminate()


async def flat_out(
    kind: Callable[..., Match], url: str, pid: int, rated: bool, games: Sequence[Script]
) -> list[float]:
    """Moves a second, and the microseconds of processor for each, in the server and the client."""
    async with matches.client(url) as session:
        playing = await matches.opened([kind(session, script) for script in games], rated)
        await asyncio.sleep(1)  # for both servers to be done with opening and closing sockets
        processes = psutil.Process(pid), psutil.Process()
        started, before = time.perf_counter(), [sum(p.cpu_times()[:2]) for p in processes]
        await asyncio.gather(*(match.play_out() for match in playing))
        seconds, moves = time.perf_counter() - started, sum(map(len, games))
        used = [sum(p.cpu_times()[:2]) - b for p, b in zip(processes, before, strict=True)]
        await asyncio.gather(*(match.close() for match in playing))
    return [moves / seconds, *(each / moves * 1e6 for each in used)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=9, help="after one that warms both up")
    parser.add_argument("--game", choices=("spires", "rise"), default="spires", help="on our side")
    parser.add_argument("--rated", action="store_true", help="with players and clocks on our side")
    given = parser.parse_args()
    games = matches.scripts(given.game, 200)
    gc.disable()
    with boardgame_server() as theirs, matches.quiet_server() as server:
        sides = {
            "Clifftop": (partial(Match, game=given.game), server.url, server.pid, given.rated),
            "boardgame.io": (BoardgameMatch, *theirs, False),
        }
        runs = [
            [uvloop.run(flat_out(*side, games)) for side in sides.values()]
            for _ in range(1 + given.rounds)
        ][1:]
    for name, measured in zip(sides, zip(*runs, strict=True), strict=True):
        rates, served, sent = zip(*measured, strict=True)
        print(
            f"{name}: {statistics.median(rates):,.0f} moves/s ({min(rates):,.0f} to"
            f" {max(rates):,.0f}); a move took the server {statistics.median(served):.0f} µs of"
            f" processor, and the client {statistics.median(sent):.0f}"
        )
    ratios = [ours[0] / other[0] for ours, other in runs]
    print(f"Ratio: {statistics.median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})")


if __name__ == "__main__":
    main()
