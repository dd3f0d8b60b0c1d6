"""Signed-up players of a real server. `tests.servers.Player` is one seat at one game."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, replace

from websockets.sync.client import connect

from tests.servers import Player, Server


@dataclass(frozen=True)
class Member:
    """A player on one of their devices."""

    server: Server
    id: str
    token: str
    name: str
    title: str
    recovery: str | None = None

    def at(self, server):
        return replace(self, server=server)

    def get(self, path, **params):
        """`{me}` in a path stands for their id."""
        return self.server.http.get(path.format(me=self.id), params=params, headers=self._headers)

    def post(self, path, **body):
        return self.server.http.post(path.format(me=self.id), json=body, headers=self._headers)

    def read(self, path, **params):
        return self.get(path, **params).raise_for_status().json()

    def seat(self, game_id, invite=None):
        """That game, played with the player's own token."""
        return Player(self.server, game_id, self.token, invite)

    def create(self, game="spires", seats=("human", "friend"), **body):
        created = self.post("/api/games", game=game, seats=seats, **body)
        assert created.status_code == 201, created.text
        return self.seat(created.json()["id"], created.json()["invite"])

    def join(self, host):
        self.seat(host.id).post("/join", invite=host.invite).raise_for_status()
        return self.seat(host.id)

    def games(self):
        return self.read("/api/players/{me}/games")["games"]

    def ratings(self):
        return self.read("/api/players/{me}")["ratings"]

    def link(self):
        return self.post("/api/players/{me}/links").raise_for_status().json()["code"]

    def on_another_device(self, **body):
        return Member(
            self.server, **sign_in(self.server, self.link(), **body).raise_for_status().json()
        )

    def device(self):
        listed = self.read("/api/players/{me}/devices")["devices"]
        return next(each["id"] for each in listed if each["current"])

    def revoke(self, device):
        return self.post(f"/api/players/{self.id}/devices/{device}/revoke")

    @property
    def _headers(self):
        return {"Authorization": f"Bearer {self.token}"}


def sign_up(server, name, **body):
    response = server.http.post("/api/players", json={"name": name, **body})
    assert response.status_code == 201, response.text
    return Member(server, **response.json())


def members(server, *names):
    return [sign_up(server, name) for name in names]


def sign_in(server, code, **body):
    return server.http.post("/api/devices", json={"code": code, **body})


def seated(players, game="spires", **body):
    """Their seats at a game that has begun, in the order given."""
    host = players[0].create(game, ["human", *["friend"] * (len(players) - 1)], **body)
    return [host, *(player.join(host) for player in players[1:])]


def move_once(seats):
    """Plays the first legal move, for whoever is to move. Returns the game."""
    mover = seats[seats[0].game()["to_move"]]
    legal = mover.get("/moves").json()
    played = mover.post("/moves", revision=legal["revision"], move=legal["moves"][0])
    return played.raise_for_status().json()


def let_all_move(seats):
    unmoved, mover = set(range(len(seats))), seats[0].game()["to_move"]
    while unmoved:
        unmoved.discard(mover)
        mover = move_once(seats)["to_move"]
    return seats


def news_socket(server, path="/api/lobby/live"):
    return connect(server.url.replace("http", "ws") + path, proxy=None)


def in_database(server, statement, *values):
    """Runs it on the server's SQLite file, and gives the rows."""
    with closing(sqlite3.connect(server.file, timeout=30)) as database, database:
        return database.execute(statement, values).fetchall()


def refusal(response):
    return response.status_code, response.json()["detail"]


def all_stored(server):
    """Every value in the server's SQLite file, as one text."""
    with closing(sqlite3.connect(server.file, timeout=30)) as database:
        return "\n".join(database.iterdump())


def at_once(*calls):
    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(lambda call: call(), calls))


def won(players, game="spires", **body):
    """The seats of a game in which all have moved, and all but the first have then resigned."""
    seats = let_all_move(seated(players, game, **body))
    for seat in seats[1:]:
        seat.post("/resign").raise_for_status()
    return seats
