"""backup, restore and transfer on SQLite."""

import os
import re
import resource
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from clifftop.cli import main
from clifftop.core.errors import InvalidInput
from clifftop.server.store import database, snapshots
from tests.kit import COMMAND, ROOT, run

RELEASED = ROOT / "tests" / "stored" / "0.1" / "games.sqlite3"
# Leaves a seventh game in the WAL alone.
CRASH = """
import os, sqlite3, sys
games = sqlite3.connect(sys.argv[1], isolation_level=None)
games.execute("PRAGMA journal_mode=WAL")
games.execute("INSERT INTO games VALUES ('last', 1, 'over', NULL, 0, '{}')")
os._exit(0)
"""


@pytest.fixture
def clifftop(capsys, monkeypatch, tmp_path):
    """Runs a command, with a data folder of its own. Gives what it said."""
    monkeypatch.setattr(database, "data_folder", lambda: tmp_path / "data")
    monkeypatch.delenv("CLIFFTOP_DB", raising=False)

    def command(*arguments, status=0):
        found = main([str(argument) for argument in arguments])
        said = capsys.readouterr()
        assert found == status, said
        return said.err if status else said.out

    return command


def url(file):
    return f"sqlite:///{file}"


def games_in(file):
    with closing(sqlite3.connect(file)) as stored:
        return (
            stored.execute("SELECT id, revision, data FROM games ORDER BY id").fetchall(),
            stored.execute("SELECT * FROM events ORDER BY game, number").fetchall(),
        )


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def left(folder, how):
    """The first release's database as a server left it, and how many games it has."""
    folder.mkdir(exist_ok=True)
    file = shutil.copy(RELEASED, folder / "what? 100%.db")
    if how == "stopped":
        return file, 6
    subprocess.run([sys.executable, "-c", CRASH, file], check=True)
    if how == "crashed, without its index":
        Path(f"{file}-shm").unlink()
    return file, 7


WAYS = pytest.mark.parametrize("how", ["stopped", "crashed", "crashed, without its index"])


@WAYS
def test_a_source_is_neither_written_nor_migrated(clifftop, tmp_path, how):
    source, count = left(tmp_path / "source", how)
    before, copy = contents(source.parent), tmp_path / "copies" / "copy.db"
    said = clifftop("backup", copy, "--db", url(source))
    assert said == f"Copied {count} games from {source} to a new file, {copy}.\n"
    assert contents(source.parent) == before
    assert list(contents(copy.parent)) == ["copy.db"]
    assert games_in(copy) == games_in(source)


@WAYS
def test_games_are_transferred_from_a_read_only_folder(tmp_path, how):
    source, count = left(tmp_path / "source", how)
    for path in (*source.parent.iterdir(), source.parent):
        path.chmod(0o555)
    # Root heeds permissions only once it has given up its right to ignore them.
    modest = ["setpriv", "--bounding-set=-dac_override"] * (os.geteuid() == 0)
    assert subprocess.run([*modest, "touch", source.parent / "x"], capture_output=True).returncode
    command = [*modest, *COMMAND, "transfer", url(tmp_path / "new.db"), "--db", url(source)]
    done = subprocess.run(command, capture_output=True, text=True)
    source.parent.chmod(0o755)
    wanted = f"Copied {count} games from {source} to {tmp_path / 'new.db'} (a new database).\n"
    assert done.stdout == wanted, done.stderr


@WAYS
def test_a_source_is_read_where_no_file_can_grow(tmp_path, how):
    source, count = left(tmp_path, how)
    limit = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limit[1]))
    try:
        _, games = next(snapshots.rows(database.url_of(source)))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limit)
    assert len(games) == count


def test_a_backup_that_finds_no_room_leaves_no_file(tmp_path):
    source, _ = left(tmp_path / "source", "stopped")
    done = run(
        *("backup", tmp_path / "copies" / "copy.db", "--db", url(source)),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000)),
        env={"PYTHONDONTWRITEBYTECODE": "1"},
    )
    assert re.search("copies.*The disk is full", done.stderr)
    assert contents(tmp_path / "copies") == {}


def test_a_file_that_changes_while_it_is_read_without_locks_is_not_copied(tmp_path):
    source, _ = left(tmp_path, "stopped")
    os.utime(source, (0, 0))
    rows = snapshots.rows(database.url_of(source))
    next(rows)
    database.prepare(database.url_of(source))
    with pytest.raises(InvalidInput, match="while it was being read"):
        list(rows)


@pytest.mark.parametrize("command", ["backup", "transfer", "restore"])
@pytest.mark.parametrize(
    ("held", "words"),
    [(None, "There is no database"), ("", "never been used"), ("Dear diary", "not a database")],
)
def test_a_mistyped_source_is_named_and_nothing_is_made(clifftop, tmp_path, command, held, words):
    source, target = tmp_path / "gmaes.db", tmp_path / "new" / "new.db"
    if held is not None:
        source.write_text(held * 100)
    before = contents(tmp_path)
    given = {
        "backup": (target, "--db", url(source)),
        "transfer": (url(target), "--db", url(source)),
        "restore": (source, "--db", url(target)),
    }
    said = clifftop(command, *given[command], status=2)
    assert (words in said, str(source) in said, contents(tmp_path)) == (True, True, before)


def test_without_db_each_command_names_the_default_database(clifftop, tmp_path):
    default = tmp_path / "data" / "games.sqlite3"
    assert f"no database {default}" in clifftop("backup", tmp_path / "a.db", status=2)
    said = clifftop("restore", RELEASED)
    assert said == f"Restored 6 games from {RELEASED} to {default} (a new database).\n"
    assert f"6 games from {default} to" in clifftop("backup", tmp_path / "a.db")
    assert f"6 games from {default} to" in clifftop("transfer", url(tmp_path / "b.db"))


def test_a_backup_is_not_written_beside_a_stale_wal(clifftop, tmp_path):
    file, _ = left(tmp_path, "crashed")
    file.unlink()
    assert "-wal exists already" in clifftop("backup", file, "--db", url(RELEASED), status=2)


def test_a_restore_goes_back_to_the_backup_and_keeps_what_it_replaces(clifftop, serve, tmp_path):
    server, backup = serve(), tmp_path / "backup.db"
    assert f"Games are kept in {server.file} (a new database)." in server.output
    player = server.create()
    then = player.play("b2", "b4")
    clifftop("backup", backup, "--db", server.db)
    player.play("d2", "d4")
    later = games_in(server.file)

    assert "Stop its servers" in clifftop("restore", backup, "--db", server.db, status=2)
    assert games_in(server.file) == later
    server.kill()
    said = clifftop("restore", backup, "--db", server.db)
    assert f"Restored 1 game from {backup} to {server.file}." in said
    assert games_in(re.search("is kept in (.*)\\.\n", said)[1]) == later

    server.start()
    assert f"Games are kept in {server.file}." in server.output
    assert player.game() == then
    player.play("c3")
    clifftop("backup", tmp_path / "next.db", "--db", server.db)
    assert games_in(tmp_path / "next.db") == games_in(server.file) != games_in(backup)


def test_a_damaged_or_deleted_database_is_restored_and_its_wal_set_aside(clifftop, tmp_path):
    file, _ = left(tmp_path / "served", "crashed")
    sound = shutil.copy(RELEASED, tmp_path / "backup.db")
    file.unlink()
    assert "a new database" in clifftop("restore", sound, "--db", url(file))
    assert games_in(file) == games_in(sound)
    for damage in (b"\xff" * 9000, file.read_bytes()[:5000]):
        file.write_bytes(damage)
        said = clifftop("restore", sound, "--db", url(file))
        assert Path(re.search("is kept in (.*)\\.\n", said)[1]).read_bytes() == damage
        assert games_in(file) == games_in(sound)
    assert len(list(file.parent.glob("*.replaced-*"))) == 4


def test_a_restore_replaces_nothing_but_a_database_of_games(clifftop, tmp_path):
    backup, other = shutil.copy(RELEASED, tmp_path / "backup.db"), tmp_path / "recipes.db"
    with closing(sqlite3.connect(other)) as recipes:
        recipes.execute("CREATE TABLE recipes (title TEXT)")
    before = contents(tmp_path)
    assert "another program" in clifftop("restore", backup, "--db", url(other), status=2)
    assert "into itself" in clifftop("restore", backup, "--db", url(backup), status=2)
    assert contents(tmp_path) == before
    (tmp_path / "folder").mkdir()
    assert "Cannot use" in clifftop("restore", backup, "--db", url(tmp_path / "folder"), status=2)
    assert (tmp_path / "folder").is_dir()
