"""Crashes, full disks and other things that go wrong under a server."""

import resource
import socket
import sqlite3
from contextlib import closing

import psutil
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from clifftop.games import GAMES
from clifftop.server.store import database, schema
from tests.kit import run
from tests.servers import eventually

OPENING = "00000/00000/00000/00000/00000 b2,b4 d2,d4 e -,-"


def refusal(*flags):
    done = run("serve", "--no-open", *flags, timeout=60)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1), done.stderr
    return done.stderr


def test_a_kill_loses_nothing_leaves_no_process_and_the_computer_moves_on(serve):
    server = serve()
    players = [server.create(game) for game in GAMES]
    before = [player.play(player.moves()[0]) for player in players]
    thinking = server.create(seats=["human", "hard"], position=OPENING)
    thinking.play("b2-a1+a2")
    assert server.kill() == []
    server.start()
    assert [player.game(seat="public")["log"] for player in players] == [
        game["log"] for game in before
    ]
    assert len(thinking.wait_for_turn()["log"]) == 2


def test_a_crashed_bot_process_is_replaced_and_its_move_retried(serve):
    server = serve()
    player = server.create(seats=["human", "hard"], position=OPENING)
    player.play("b2-a1+a2")
    player.wait_for_turn()
    player.play(player.moves()[0])
    for process in server.bot_processes():
        process.kill()
    assert len(player.wait_for_turn()["log"]) == 4
    assert "clifftop_bot_crashes_total 0.0" not in server.http.get("/metrics").text


def test_easy_answers_and_the_page_says_so_while_the_engine_first_compiles(serve, tmp_path):
    server = serve(env={"CLIFFTOP_CACHE": str(tmp_path / "empty")})
    hard, easy = (server.create(seats=[level, "human"]) for level in ("hard", "easy"))
    assert len(easy.wait_for_turn()["log"]) == 2
    assert hard.game(ui=1)["ui"]["compiling"]
    assert server.stop() == 0
    assert "Traceback" not in server.output


def test_an_outage_costs_nobody_time(serve):
    server = serve()
    host, friend = server.online(clock={"minutes": 1})
    host.play("b2", "b4")
    friend.play("d2", "d4")
    server.kill()
    # As if the server had stopped an hour ago.
    with closing(sqlite3.connect(server.file)) as stored, stored:
        stored.execute("UPDATE pulse SET seen = seen - 3600, lost = lost - 3600")
    server.start()
    assert host.play("b2-a1+a2")["result"] is None


def test_a_full_disk_gets_a_clear_refusal_and_does_no_damage(serve):
    server = serve()
    player, process = server.create(), psutil.Process(server.pid)
    player.play("b2")
    process.rlimit(resource.RLIMIT_FSIZE, (4096, resource.RLIM_INFINITY))
    refused = player.send("b4")
    assert (refused.status_code, "disk is full" in refused.json()["detail"]) == (503, True)
    assert (server.http.get("/healthz").status_code, len(player.game()["log"])) == (503, 1)
    process.rlimit(resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    assert len(player.play("b4")["log"]) == len(server.table(player.id).events) == 2


def test_a_busy_port_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is busy" in refusal(
            "--port", port, "--db", f"sqlite:///{tmp_path}/a.db"
        )


def test_an_unwritable_data_folder_is_named(tmp_path):
    (tmp_path / "file").touch()
    assert "Cannot write to the data folder" in refusal(
        "--port", 0, "--db", f"sqlite:///{tmp_path}/file/a.db"
    )


@pytest.mark.parametrize(
    ("script", "words"),
    [
        (
            "CREATE TABLE alembic_version (version_num TEXT);"
            " INSERT INTO alembic_version VALUES ('9999')",
            "newer release",
        ),
        ("CREATE TABLE games (title TEXT)", "another program"),
        (None, "not a database"),
    ],
)
def test_a_database_that_is_not_ours_to_open_is_left_as_it_is(tmp_path, script, words):
    file = tmp_path / "other.db"
    if script:
        with closing(sqlite3.connect(file)) as other:
            other.executescript(script)
    else:
        file.write_text("Dear diary, " * 100)
    before = file.read_bytes()
    assert words in refusal("--port", 0, "--db", f"sqlite:///{file}")
    assert file.read_bytes() == before


def test_the_migrations_end_at_the_schema_and_commits_are_synced(tmp_path):
    url = database.read_url(f"sqlite:///{tmp_path}/what? 100%.db")
    database.prepare(url)
    with database.connect(url).connect() as connection:
        context = MigrationContext.configure(connection)
        assert (context.get_current_revision(), compare_metadata(context, schema.metadata)) == (
            schema.VERSION,
            [],
        )
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2


def test_abandoned_games_are_cleared_and_finished_ones_kept(serve):
    server = serve("--keep-days", "30")
    abandoned, finished, fresh = (server.create() for _ in range(3))
    finished.post("/resign")
    slow, _ = server.online(clock={"days": 14})
    server.stop()
    with closing(sqlite3.connect(server.file)) as stored, stored:
        stored.execute("UPDATE games SET updated = updated - 31 * 86400 WHERE id != ?", [fresh.id])
    server.start()
    eventually(lambda: abandoned.get().status_code == 404)
    assert finished.get().status_code == fresh.get().status_code == slow.get().status_code == 200
