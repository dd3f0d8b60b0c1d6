"""On a real PostgreSQL, which these tests start for themselves."""

import asyncio
import os
import select
import shutil
import socket
import socketserver
import subprocess
import tempfile
import threading
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from clifftop.core.errors import InvalidInput
from clifftop.server.club.push import outbox
from clifftop.server.store import copying, database, feed, restoring, schema, snapshots, statements
from clifftop.server.store.connections import opened
from clifftop.server.store.statements import Row, Save
from clifftop.server.store.store import Store
from tests.kit import ROOT, needs, run
from tests.servers import eventually, free_port, heard

RELEASED = database.url_of(ROOT / "tests" / "stored" / "0.1" / "games.sqlite3")


class Postgres:
    def __init__(self, folder):
        installed = [
            *Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"),
            *filter(None, [shutil.which("pg_ctl")]),
        ]
        self._pg_ctl, self._folder, self._port = (
            needs(installed, "PostgreSQL")[0],
            folder,
            free_port(),
        )
        # It refuses to run as root.
        self._user = "postgres" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(folder, self._user)
        self.url = f"postgresql://clifftop@127.0.0.1:{self._port}/postgres"
        self._control("initdb", "-o", "-A trust -U clifftop -E UTF8 --no-sync")

    def start(self):
        self._control(
            "start",
            "-l",
            f"{self._folder}/log",
            "-o",
            f"-p {self._port} -h 127.0.0.1 -k {self._folder}",
        )

    def crash(self):
        self._control("stop", "-m", "immediate")

    def create(self, name, encoding="UTF8"):
        with opened(database.read_url(self.url)) as connection:
            connection.execution_options(isolation_level="AUTOCOMMIT").exec_driver_sql(
                f"CREATE DATABASE {name} TEMPLATE template0 LOCALE 'C' ENCODING {encoding}"
            )
        return database.read_url(self.url).set(database=name)

    def _control(self, *words):
        command = [self._pg_ctl, "-w", "-s", "-D", f"{self._folder}/data", *words]
        subprocess.run(
            command, user=self._user, cwd=self._folder, check=True, stdout=subprocess.DEVNULL
        )


@contextmanager
def started():
    with tempfile.TemporaryDirectory() as folder:
        cluster = Postgres(folder)
        cluster.start()
        yield cluster
        cluster.crash()


@pytest.fixture
def postgres():
    with started() as cluster:
        yield cluster


@pytest.fixture(scope="module")
def shared():
    """For tests that each create a database in it."""
    with started() as cluster:
        yield cluster


@contextmanager
def relayed(url):
    """An address that leads to `url`, and its connections. One that is removed falls silent."""
    carried = set()

    class Relay(socketserver.BaseRequestHandler):
        def handle(self):
            carried.add(near := self.request)
            with socket.create_connection((url.host, url.port)) as far, suppress(OSError):
                while data := (ready := select.select([near, far], [], [])[0][0]).recv(65536):
                    if near in carried:
                        (far if ready is near else near).sendall(data)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Relay) as relay:
        relay.daemon_threads = True
        threading.Thread(target=relay.serve_forever, daemon=True).start()
        yield url.set(port=relay.server_address[1]), carried
        relay.shutdown()


def following(url, scene):
    """Runs `scene` with the news of a feed that is listening: None for each fresh start."""

    async def play():
        store, news = Store(url), asyncio.Queue()
        heard, missed = lambda *change: news.put_nowait(change), lambda: news.put_nowait(None)
        task = asyncio.create_task(feed.follow(store, heard, missed, alone=False))
        try:
            async with asyncio.timeout(60):
                assert await news.get() is None
                await scene(news)
        finally:
            task.cancel()
            await store.close()

    asyncio.run(play())


def add_game(url, data="{}"):
    with database.changing(url) as (connection, _):
        statements.save_all(connection, "a", [[Save(Row("new", 1, "over", None, 0, data), 0, [])]])


def games_in(url):
    _, games = next(snapshots.rows(url))
    return {game["id"]: (game["revision"], game["data"]) for game in games}


def test_players_on_two_servers_play_one_game_through_a_restart_of_the_database(postgres, serve):
    one, two = serve(db=postgres.url), serve(db=postgres.url)
    host = one.create(seats=["human", "friend"], clock={"minutes": 5})
    friend = host.at(two).invited()
    with host.socket() as hosts, friend.socket() as friends:
        heard(hosts, lambda game: game["seats"][1]["connected"])
        host.play("b2", "b4")
        assert heard(friends, lambda game: len(game["log"]) == 2)["to_move"] == 1

        postgres.crash()
        refused = friend.post("/moves", revision=4, move="d2")
        assert (refused.status_code, two.http.get("/healthz").status_code) == (503, 503)
        assert "127.0.0.1" not in refused.text
        postgres.start()

        eventually(lambda: friend.post("/moves", revision=4, move="d2").status_code == 200)
        assert heard(hosts, lambda game: len(game["log"]) == 3)
        friend.play("d4")
        assert heard(hosts, lambda game: len(game["log"]) == 4)["to_move"] == 0
    against_easy = two.create("rise", ["easy", "human"]).at(one)
    assert len(against_easy.wait_for_turn()["log"]) == 2
    assert "Traceback" not in one.output + two.output


def test_games_move_from_sqlite_to_postgresql_and_back_into_a_backup(postgres, serve, tmp_path):
    old = serve()
    player = old.create("empire", players=[{"name": "Zoë 🏰"}])
    player.play(player.moves()[0])
    before = player.game()
    old.stop()
    assert "Copied 1 game from" in run("transfer", postgres.url, "--db", old.db).stdout
    assert "already holds games" in run("transfer", postgres.url, "--db", old.db).stderr
    assert player.at(serve(db=postgres.url)).game() == before
    assert "Copied 1 game from" in run("backup", tmp_path / "copy.db", "--db", postgres.url).stdout


def test_a_restore_waits_for_servers_to_stop_and_keeps_what_it_replaces(
    shared, tmp_path, monkeypatch
):
    monkeypatch.setattr(database, "data_folder", lambda: tmp_path)
    url = shared.create("restored")
    assert restoring.restore(RELEASED, url) == (6, True, None)
    add_game(url)
    later = games_in(url)

    async def refused(news):
        with pytest.raises(InvalidInput, match="Stop its servers"):
            restoring.restore(RELEASED, url)

    def restored():
        with suppress(InvalidInput):
            return restoring.restore(RELEASED, url)

    following(url, refused)
    assert games_in(url) == later
    assert games_in(database.url_of(eventually(restored).replaced)) == later
    assert games_in(url) == games_in(RELEASED) != later


def test_a_source_is_named_and_only_read(shared, tmp_path):
    url = shared.create("mistyped")
    with pytest.raises(InvalidInput, match=rf"127\.0\.0\.1:{url.port}/mistyped has never been"):
        copying.back_up(url, tmp_path / "copy.db")
    assert [database.prepare(url), database.prepare(url)] == [True, False]
    add_game(url)
    read_only = url.update_query_dict({"options": "-c default_transaction_read_only=on"})
    assert copying.back_up(read_only, tmp_path / "copy.db") == 1


def test_a_full_disk_is_known_by_its_code_and_not_by_its_words(shared):
    url = database.read_url(shared.url)
    with pytest.raises(InvalidInput, match='"full_disk" does not exist'):
        database.prepare(url.set(database="full_disk"))
    full = pytest.raises(InvalidInput, match="The disk is full")
    with full, database.explained(url), opened(url) as connection:
        connection.exec_driver_sql("DO $$ BEGIN RAISE 'kein Platz' USING ERRCODE = '53100'; END $$")


@pytest.mark.parametrize(
    ("query", "variable", "seconds"),
    [("", None, "5"), ("", "20", "20"), ("?connect_timeout=30", "20", "30")],
)
def test_the_hosts_connect_timeout_is_used(shared, monkeypatch, query, variable, seconds):
    monkeypatch.delenv("PGCONNECT_TIMEOUT", raising=False)
    if variable:
        monkeypatch.setenv("PGCONNECT_TIMEOUT", variable)
    with opened(database.read_url(shared.url + query)) as connection:
        settings = connection.connection.driver_connection.info.get_parameters()
    assert (settings["connect_timeout"], settings["keepalives_idle"]) == (seconds, "10")


def test_sql_ascii_holds_any_name_and_a_narrow_encoding_is_refused(shared):
    add_game(url := shared.create("ascii", "SQL_ASCII"), "Zoë 🏰")
    assert games_in(url) == {"new": (1, "Zoë 🏰")}
    with pytest.raises(InvalidInput, match="has the encoding LATIN1"):
        database.prepare(shared.create("latin", "LATIN1"))


def test_servers_that_empty_the_outbox_never_wait_for_each_other(shared):
    """If they did, they could deadlock, and fail the moves that are stored in the same batches."""
    with database.changing(url := shared.create("outbox")) as (connection, _):
        notice = {"device": "phone", "occasion": "turn", "created": 0, "due": 0, "tries": 0}
        connection.execute(schema.outbox.insert(), [notice | {"game": game} for game in "ab"])
    impatient = url.update_query_dict({"options": "-c lock_timeout=1000"})
    with opened(impatient) as one, opened(impatient) as two:
        first, second = outbox.due(one)
        assert outbox.take(one, first) and outbox.take(two, second)
        outbox.postpone(two, first, 1)
        assert not outbox.take(one, second) and not outbox.take(two, first)
        for until in (2, 3):
            outbox.put_back(one, first, until)
        assert [row.due for row in outbox.due(one) if row.game == first.game] == [2]


def test_a_batch_locks_its_games_before_the_pulse_as_every_other_servers_does(shared):
    database.prepare(url := shared.create("locks"))
    waiting = "SELECT count(*) FROM pg_locks WHERE NOT granted"

    def beat_with_the_game_locked(other):
        eventually(lambda: other.exec_driver_sql(waiting).scalar())
        statements.beat(other, "other", 1)
        other.commit()

    async def race(store, other):
        await store.save(Save(Row("game", 1, "playing", None, 0, "{}"), 0, []))
        statements.lock_game(other, "game")
        await asyncio.gather(
            store.write(statements.beat, store.server, 1),
            store.change_club(statements.lock_game, "game"),
            asyncio.to_thread(beat_with_the_game_locked, other),
        )
        await store.close()

    with opened(url) as other:
        asyncio.run(race(Store(url), other))


def test_the_feed_gives_up_a_connection_that_has_fallen_silent(shared, monkeypatch):
    monkeypatch.setattr(feed, "_PING_EVERY", 0.1)
    monkeypatch.setattr(feed, "_ANSWER_SECONDS", 1)
    url = shared.create("silent")

    async def cut_off(news):
        connections.clear()
        assert await news.get() is None
        change = None
        # On a busy machine, the new connection may be given up too.
        while change is None:
            with database.changing(url) as (connection, _):
                statements.set_presence(connection, "a", {"game": statements.Presence()})
            change = await news.get()
        assert change == ("game", 0)

    with relayed(url) as (address, connections):
        following(address, cut_off)
