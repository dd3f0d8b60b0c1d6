"""A real `clifftop serve` on loopback, and the players who use it."""

import functools
import os
import re
import socket
import sqlite3
import subprocess
import time
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, replace

import httpx
import msgspec
import psutil
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from clifftop.core.events import read_event
from clifftop.server.store.rows import read_data
from clifftop.table.table import Table
from tests.kit import COMMAND


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def eventually(condition, seconds=60):
    """Waits for a true value. The limit only keeps a failure from hanging."""
    deadline, pause = time.monotonic() + seconds, 0.02
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        # Asking often would take the processor from what is being waited for.
        time.sleep(pause := min(1.2 * pause, 0.15))
    return value


class Server:
    def __init__(self, folder, *flags, db=None, env=None, **popen):
        folder.mkdir(exist_ok=True)
        self.file, self._log, self.port = folder / "games.db", folder / "server.log", 0
        self.db = db or f"sqlite:///{self.file}"
        self._flags, self._env, self._popen = (
            flags,
            os.environ | {"PYTHONUTF8": "1"} | (env or {}),
            popen,
        )

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.stop()

    @property
    def output(self):
        return self._log.read_text("utf-8")

    @property
    def pid(self):
        return self.process.pid

    def start(self, command=COMMAND):
        """After a stop, on the same port."""
        flags = ["--no-open", "--port", str(self.port), "--db", self.db, *self._flags]
        with self._log.open("w") as log:
            self.process = subprocess.Popen(
                [*command, "serve", *flags], stdout=log, stderr=log, env=self._env, **self._popen
            )

        def announced():
            assert self.process.poll() is None, self.output
            return re.search(r"Clifftop is at (\S+:(\d+))\n", self.output)

        found = eventually(announced)
        self.url, self.port = found[1], int(found[2])
        self.http = httpx.Client(base_url=self.url, timeout=120, trust_env=False)
        assert self.http.get("/healthz").status_code == 200
        return self

    def stop(self):
        self.process.terminate()
        return self.process.wait(30)

    def kill(self):
        """Like kill -9. Returns the processes that it left behind."""
        family = psutil.Process(self.pid).children(recursive=True)
        self.process.kill()
        self.process.wait()

        def living():
            alive = []
            for process in family:
                with suppress(psutil.NoSuchProcess):
                    alive += [process] * (process.status() != psutil.STATUS_ZOMBIE)
            return alive

        with suppress(AssertionError):
            eventually(lambda: not living(), 20)
        return living()

    def bot_processes(self):
        family = psutil.Process(self.pid).children(recursive=True)
        return [process for process in family if "--multiprocessing-fork" in process.cmdline()]

    def create(self, game="spires", seats=("human", "human"), **body):
        response = self.http.post("/api/games", json={"game": game, "seats": seats, **body})
        assert response.status_code == 201, response.text
        return Player(self, **response.json())

    def online(self, game="spires", count=2, **body):
        host = self.create(game, ["human", *["friend"] * (count - 1)], **body)
        return [host, *(host.invited() for _ in range(count - 1))]

    def load(self, record):
        response = self.http.post("/api/records", content=record)
        assert response.status_code == 201, response.text
        return Player(self, **response.json())

    def admit(self, context):
        """A browser needs nothing done to it, as it does for the static site's stand-in."""

    def before_going(self, page):
        """Nor do games need moving into it."""

    def seat_link(self, player):
        return f"seat/{player.id}/{player.token}"

    def table(self, game_id):
        """The true game, secrets and all, straight from the file."""
        with closing(sqlite3.connect(self.file, timeout=30)) as database:
            database.execute("BEGIN")
            revision, data = database.execute(
                "SELECT revision, data FROM games WHERE id = ?", [game_id]
            ).fetchone()
            rows = database.execute(
                "SELECT event FROM events WHERE game = ? ORDER BY number", [game_id]
            )
            return _replayed(game_id, revision, data, tuple(event for (event,) in rows))


@functools.lru_cache(maxsize=4)
def _replayed(game_id, revision, data, events):
    """Tests poll a game many times for each change."""
    return Table.replayed(game_id, revision, read_data(data).setup, list(map(read_event, events)))


@dataclass(frozen=True)
class Player:
    server: Server
    id: str
    token: str | None
    invite: str | None = None
    language: str | None = None

    @property
    def spectator(self):
        return replace(self, token=None)

    def at(self, server):
        return replace(self, server=server)

    def get(self, route="", prefix="/api/games", **params):
        return self.server.http.get(
            f"{prefix}/{self.id}{route}", params=params, headers=self._headers
        )

    def post(self, route, prefix="/api/games", **body):
        return self.server.http.post(f"{prefix}/{self.id}{route}", json=body, headers=self._headers)

    def game(self, **params):
        return self.get(**params).raise_for_status().json()

    def summary(self):
        body = {"games": {self.id: self.token}}
        return self.server.http.post("/api/ui/summaries", json=body, headers=self._language).json()[
            0
        ]

    def moves(self):
        return self.get("/moves").json()["moves"]

    def send(self, move):
        return self.post("/moves", revision=self.game()["revision"], move=move)

    def play(self, *moves):
        return [self.send(move).raise_for_status().json() for move in moves][-1]

    def undo(self):
        return self.post("/undo", revision=self.game()["revision"])

    def invited(self, **body):
        joined = self.spectator.post("/join", invite=self.invite, **body).raise_for_status()
        return Player(self.server, self.id, joined.json()["token"])

    def wait(self, condition):
        return eventually(lambda: condition(game := self.game()) and game)

    def wait_for_turn(self):
        return self.wait(lambda game: game["result"] or game["to_move"] in game["you"])

    @contextmanager
    def socket(self, origin=None, **greeting):
        url = f"{self.server.url.replace('http', 'ws')}/api/games/{self.id}/live"
        with connect(
            url, origin=origin, additional_headers=self._language, proxy=None, max_queue=None
        ) as live:
            # If it has been refused already, the reason is waiting to be read.
            with suppress(ConnectionClosed):
                live.send(msgspec.json.encode({"token": self.token, **greeting}).decode())
            yield live

    @property
    def _headers(self):
        return self._language | ({"Authorization": f"Bearer {self.token}"} if self.token else {})

    @property
    def _language(self):
        return {"Accept-Language": self.language} if self.language else {}


def heard(live, condition=lambda game: True, kind="game"):
    """The next message of a kind that meets the condition."""
    deadline = time.monotonic() + 60
    while True:
        message = msgspec.json.decode(live.recv(max(deadline - time.monotonic(), 0)))
        if message["type"] == kind and condition(message):
            return message
