"""Times a visitor's games and hints on loopback, while one other address floods the computer."""

import argparse
import asyncio
import statistics
import tempfile
import time
from collections.abc import Awaitable, Callable
from pathlib import Path

import aiohttp
import uvloop

import clifftop
from clifftop.games import GAMES
from tests.servers import Server

POSITION = "00000/00000/00000/00000/00000 b2,b4 d2,d4 e -,-"
REQUESTS, TIMES, PATIENCE = 260, 5, 10
FLOODS = {
    "nothing": None,
    "analyses": ("/api/ui/catalog/spires/analysis", {"position": POSITION}),
    "games between computers": ("/api/games", {"game": "spires", "seats": ["hard", "hard"]}),
}


async def keep_asking(session: aiohttp.ClientSession, path: str, body: object) -> None:
    while True:
        async with session.post(path, json=body) as response:
            await response.read()
        await asyncio.sleep(5)


async def new_game(session: aiohttp.ClientSession, *seats: str) -> dict:
    body = {"game": "spires", "seats": seats, "position": POSITION}
    async with session.post("/api/games", json=body) as response:
        return await response.json()


async def reply(session: aiohttp.ClientSession, level: str) -> None:
    game = await new_game(session, level, "human")
    async with session.ws_connect(f"/api/games/{game['id']}/live") as socket:
        await socket.send_json({"token": game["token"]})
        while not (await socket.receive_json()).get("log"):
            pass


async def hint(session: aiohttp.ClientSession) -> None:
    game = await new_game(session, "human", "human")
    headers = {"Authorization": f"Bearer {game['token']}"}
    async with session.get(f"/api/games/{game['id']}/hint", headers=headers) as response:
        await response.read()


async def timed(work: Callable[[], Awaitable[None]]) -> str:
    seconds = []
    for _ in range(TIMES):
        started = time.perf_counter()
        try:
            await asyncio.wait_for(work(), PATIENCE)
        except TimeoutError:
            return f"over {PATIENCE} s"
        except aiohttp.ClientResponseError as refusal:
            return f"refused ({refusal.status})"
        seconds.append(time.perf_counter() - started)
    return f"{statistics.median(seconds) * 1000:.0f} ms"


async def measure(server: Server, name: str) -> None:
    def client(address: str, strict: bool) -> aiohttp.ClientSession:
        headers, connector = {"X-Forwarded-For": address}, aiohttp.TCPConnector(limit=0)
        return aiohttp.ClientSession(
            server.url, headers=headers, connector=connector, raise_for_status=strict
        )

    async with client("198.51.100.1", False) as flooder, client("198.51.100.2", True) as visitor:
        await reply(visitor, "hard")
        await hint(visitor)
        flood = FLOODS[name]
        asking = [
            asyncio.create_task(keep_asking(flooder, *flood)) for _ in range(REQUESTS) if flood
        ]
        await asyncio.sleep(2)
        found = [
            f"{level} {await timed(lambda level=level: reply(visitor, level))}"
            for level in ("easy", "normal", "hard")
        ]
        print(
            f"Flooded with {name}:", *found, f"hint {await timed(lambda: hint(visitor))}", sep="  "
        )
        for task in asking:
            task.cancel()
        await asyncio.gather(*asking, return_exceptions=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--no-rate-limit", action="store_true", help="as for `clifftop serve`")
    flags = ["--no-rate-limit"] * parser.parse_args().no_rate_limit
    GAMES["spires"].prepare(clifftop.new("spires"))
    print(f"Median of {TIMES}, from asking for a new game to the computer's move or hint.")
    for name in FLOODS:
        with tempfile.TemporaryDirectory() as folder, Server(Path(folder), *flags) as server:
            uvloop.run(measure(server, name))


if __name__ == "__main__":
    main()
