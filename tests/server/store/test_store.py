"""The store by itself, on SQLite."""

import asyncio
import re
import sqlite3
import threading
from contextlib import closing

import pytest
import sqlalchemy as sa
from alembic.script import ScriptDirectory
from sqlalchemy.exc import DBAPIError

from clifftop.api.errors import Unavailable
from clifftop.core.errors import InvalidInput
from clifftop.server.store import database, schema, statements, writing
from clifftop.server.store.statements import Row, Save
from clifftop.server.store.store import Store
from clifftop.server.store.writing import Writer
from tests.kit import ROOT, rng


@pytest.fixture
def url(tmp_path):
    url = database.url_of(tmp_path / "games.db")
    database.prepare(url)
    return url


@pytest.fixture
def store(url):
    store = Store(url)
    yield store
    asyncio.run(store.close())


def save(game, revision, data="{}"):
    return Save(Row(game, revision, "playing", None, 0, data), revision - 1, [f"move {revision}"])


def birthdays_on_disk(folder):
    held = b"".join(file.read_bytes() for file in folder.glob("games.db*"))
    return re.findall(rb'"birthday":\[\d+', held)


def test_saves_that_go_together_are_stored_all_or_none(store):
    async def race():
        await store.save(save("old", 1))
        return await asyncio.gather(*(store.save(save(new, 1), save("old", 2)) for new in "abcd"))

    assert asyncio.run(race()) == [True, False, False, False]
    assert [row.id for row in asyncio.run(store.read(statements.rows_of, [*"abcd"]))] == ["a"]


def test_a_cleared_game_is_told_from_an_unchanged_one_and_announced(store):
    def fetch(known):
        return asyncio.run(store.read(statements.fetch, "a", known))

    for revision in (1, 2):
        asyncio.run(store.save(save("a", revision)))
    assert fetch(1) == fetch(3) == (save("a", 2).row, ["move 1", "move 2"])
    assert fetch(2) == (save("a", 2).row, None)
    said = []
    sa.event.listen(store.engine, "before_cursor_execute", lambda *call: said.append(call[2]))
    asyncio.run(store.write(statements.delete_games, ["a"], 1))
    assert fetch(2) is None
    ((_, server, *news),) = asyncio.run(store.read(statements.changes_since, 2, store.server))
    assert (server != store.server, news) == (True, ["a", 3])
    # It would need SQLite 3.35.
    assert said and not any("RETURNING" in statement for statement in said)


def test_a_birthday_leaves_the_disk_before_the_start_of_play_is_acknowledged(serve):
    server = serve()
    host = server.create("empire", ["human", "friend"], players=[{"birthday": "11-27"}])
    assert birthdays_on_disk(server.file.parent)
    host.invited(birthday="03-14")
    assert birthdays_on_disk(server.file.parent) == []


def test_no_copy_of_a_birthday_stays_where_rows_were_moved_about(url, tmp_path):
    chance, revisions, waiting = rng(), {}, []

    def put(connection, game, text=""):
        revisions[game] = revisions.get(game, 0) + 1
        data = f"{{{text}{'x' * chance.randrange(400, 1200)}}}"
        statements.save_all(connection, "server", [[save(game, revisions[game], data)]])

    with closing(Writer(database.connect(url))) as writer, writer.transaction() as connection:
        for number in range(300):
            waiting.append(str(number))
            put(connection, waiting[-1], f"{schema.BIRTHDAY}{number}]")
            while len(waiting) > chance.randrange(12):
                put(connection, waiting.pop(chance.randrange(len(waiting))))
        for game in waiting:
            put(connection, game)
    assert birthdays_on_disk(tmp_path) == []


def test_a_cleared_birthday_that_a_backup_is_reading_goes_with_the_next_commit(store, tmp_path):
    wal = tmp_path / "games.db-wal"
    asyncio.run(store.write(statements.tidy_up))
    asyncio.run(store.save(save("a", 1, f"{schema.BIRTHDAY}1]")))
    with closing(sqlite3.connect(tmp_path / "games.db")) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM games").fetchall()
        asyncio.run(store.write(statements.delete_games, ["a"], 1))
        assert store.is_erasing and schema.BIRTHDAY.encode() in wal.read_bytes()
    asyncio.run(store.save(save("b", 1)))
    assert (store.is_erasing, birthdays_on_disk(tmp_path)) == (False, [])


def test_no_writer_starts_until_the_checkpoint_after_a_commit_is_over(url, monkeypatch):
    monkeypatch.setattr(writing, "BUSY_SECONDS", 0)
    engine, refused = database.connect(url), []

    def commit(connection):
        # SQLite checkpoints inside this call, after it has let go of its own lock.
        connection.commit()
        with pytest.raises(DBAPIError) as error, other.transaction():
            pass
        refused.append(error.value.orig.sqlite_errorname)

    monkeypatch.setattr(engine.dialect, "do_commit", commit)
    with closing(Writer(engine)) as one, closing(Writer(database.connect(url))) as other:
        for writer in (one, other):
            with writer.transaction() as connection:
                statements.beat(connection, "server", 1)
    assert refused == ["SQLITE_BUSY"]


@pytest.mark.parametrize(
    ("script", "told"),
    [
        (["SELECT * FROM full_disk"], "Its database is not answering"),
        (
            ["PRAGMA max_page_count=1", "CREATE TABLE big AS SELECT zeroblob(99999)"],
            "The disk is full",
        ),
    ],
)
def test_only_a_full_disk_is_called_one(store, script, told):
    with pytest.raises(Unavailable) as refusal:
        asyncio.run(store.write(lambda connection: [*map(connection.exec_driver_sql, script)]))
    assert f". {told}." in str(refusal.value)
    assert asyncio.run(store.save(save("a", 1)))


def test_a_commit_to_a_file_with_no_wal_waits_for_a_reader(url, tmp_path):
    reader = sqlite3.connect(tmp_path / "games.db", check_same_thread=False)
    reader.execute("PRAGMA journal_mode=DELETE")
    with closing(reader), closing(Writer(database.connect(url))) as writer:
        with writer.transaction() as connection:
            statements.save_all(connection, "server", [[save("a", 1)]])
            reader.execute("BEGIN")
            reader.execute("SELECT * FROM games").fetchall()
            (leaving := threading.Timer(0.1, reader.rollback)).start()
        leaving.join()
        assert not writer.begin_at_once()
        assert reader.execute("SELECT id FROM games").fetchall() == [("a",)]


def test_too_old_a_sqlite_is_refused_by_name(monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 31, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.31.1")
    with pytest.raises(InvalidInput, match=r"needs SQLite 3\.32 or newer.* has 3\.31\.1"):
        database.read_url("sqlite:///games.db")


def test_every_migration_is_a_known_version():
    folder = ROOT / "src" / "clifftop" / "server" / "store" / "migrations"
    steps = ScriptDirectory(str(folder)).walk_revisions()
    assert tuple(step.revision for step in steps)[::-1] == schema.VERSIONS
