"""Kills a server again and again while it plays rated games and tournaments flat out.

It keeps one database throughout, and then checks every move, rating and score against the games.
"""

import argparse
import asyncio
import random
import tempfile
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import Any

import aiohttp
import uvloop

from benchmarks.server import matches
from benchmarks.server.matches import Match, post
from tests.servers import Server

_PLAYERS, _FRIENDLY_GAMES = 10, 10  # Five boards of a tournament are played beside those.
_EVENT = {"name": "Kills", "game": "spires", "system": "round robin", "rated": True, "pause": 0}
_CUT_OFF = (aiohttp.ClientConnectionError, aiohttp.ClientPayloadError)


class Club:
    """What the players have been told. Games whose answer was cut off are found by asking."""

    def __init__(self, server: Server) -> None:
        self.server, self.scripts = server, matches.scripts("spires", 100)
        names = ({"name": f"Player {number}"} for number in range(_PLAYERS))
        players = [server.http.post("/api/players", json=name).json() for name in names]
        self.tokens = {player["id"]: player["token"] for player in players}
        self.organiser = players[0]["token"]
        self.games: dict[str, Match] = {}
        self.unfinished: set[str] = set()
        self.tournaments: list[str] = []
        self.lost: set[str] = set()

    def read(self, path: str, token: str | None = None) -> Any:
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return self.server.http.get(f"/api/{path}", headers=headers).raise_for_status().json()

    def check_moves(self, match: Match) -> None:
        stored = [entry["move"] for entry in self.read(f"games/{match.id}/log")["log"]]
        told = [move for _, move in match.script[: match.acknowledged]]
        if stored[: len(told)] != told:
            self.lost.add(match.id)

    async def play(self, session: aiohttp.ClientSession, game_id: str) -> None:
        """From wherever the server says that the game stands."""
        if game_id not in self.games:
            self.games[game_id] = Match(session, random.choice(self.scripts))
            self.games[game_id].id = game_id
        match = self.games[game_id]
        self.unfinished.add(game_id)
        async with session.get(f"/api/games/{game_id}", raise_for_status=True) as response:
            seats = (await response.json())["seats"]
        match.session = session
        match.tokens = [self.tokens[seat["player"]] for seat in seats]
        await match.connect()
        await match.play_out()
        await match.close()

    async def play_friendly_games(self, session: aiohttp.ClientSession, first: str | None) -> None:
        while True:
            if first is None:
                match = Match(session, [])
                await match.create(random.sample(list(self.tokens.values()), 2), rated=True)
                first = match.id
            await self.play(session, first)
            first = None

    async def play_tournaments(self, session: aiohttp.ClientSession) -> None:
        while True:
            state = self.tournaments and self.read(f"tournaments/{self.tournaments[-1]}")
            if not state or state["status"] == "over":
                created = await post(session, "/api/tournaments", _EVENT, self.organiser)
                self.tournaments.append(created["id"])
            elif state["status"] == "open":
                path = f"/api/tournaments/{state['id']}"
                for token in self.tokens.values():
                    await post(session, f"{path}/enter", {}, token)
                await post(session, f"{path}/rounds", {"round": 1}, self.organiser)
            else:
                boards = [board for board in state["rounds"][-1] if board["points"] is None]
                await asyncio.gather(*(self.play(session, board["game"]) for board in boards))
                await asyncio.sleep(0.05)

    async def play_until_killed(self) -> int:
        """Returns how many processes the server left behind."""
        for game_id in self.unfinished:
            self.check_moves(self.games[game_id])
        left = [self.read(f"games/{each}") for each in self.unfinished]
        resumed = [game["id"] for game in left if not (game["result"] or game["tournament"])]
        self.unfinished = set(resumed)
        async with matches.client(self.server.url) as session:
            firsts = resumed + [None] * (_FRIENDLY_GAMES - len(resumed))
            work = [self.play_friendly_games(session, first) for first in firsts]
            tasks = [asyncio.create_task(each) for each in (*work, self.play_tournaments(session))]
            await asyncio.sleep(random.uniform(0.1, 0.8))
            orphans = len(self.server.kill())
            for task in tasks:
                task.cancel()
            # What was sent before the kill counts as acknowledged, so it is still read.
            await asyncio.sleep(0.05)
            for task in tasks:
                with suppress(asyncio.CancelledError, *_CUT_OFF):
                    await task
        self.server.start()
        return orphans

    def miscounts(self) -> int:
        """The ratings, head-to-head scores and standings that disagree with the games."""
        played, won, points = Counter[str](), Counter[str](), Counter[tuple[str, str]]()
        for match in self.games.values():
            self.check_moves(match)
            game = self.read(f"games/{match.id}")
            if game["result"]:
                players = [seat["player"] for seat in game["seats"]]
                played.update(players)
                won[winner := players[game["result"]["winner"]]] += 1
                points[game["tournament"], winner] += 1
        wrong = 0
        for player, token in self.tokens.items():
            profile = self.read(f"ui/players/{player}/profile", token)
            wrong += profile["ratings"]["spires"]["games"] != played[player]
            wrong += sum(rival["wins"] for rival in profile["rivals"]) != won[player]
        for event in self.tournaments:
            standings = self.read(f"tournaments/{event}")["standings"]
            wrong += sum(row["points"] != points[event, row["player"]] for row in standings)
        in_events = sum(count for (event, _), count in points.items() if event)
        print(
            f"{won.total():,} rated results, {in_events:,} in {len(self.tournaments)} tournaments"
        )
        return wrong


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=300)
    kills = parser.parse_args().kills
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder), "--no-rate-limit") as server:
        club = Club(server)
        orphans = sum(uvloop.run(club.play_until_killed()) for _ in range(kills))
        wrong, moves = club.miscounts(), sum(match.acknowledged for match in club.games.values())
    print(
        f"{kills} kills: {moves:,} acknowledged moves, {len(club.lost)} games lost any,"
        f" {wrong} totals were wrong, and {orphans} processes were left behind"
    )


if __name__ == "__main__":
    main()
