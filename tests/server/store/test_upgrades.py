"""Older databases are brought up to date, and copies carry the club, on SQLite and PostgreSQL."""

import json
import secrets
import shutil
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic import command, config
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from clifftop.core.errors import InvalidInput
from clifftop.server.club import accounts, amending, devices, history, keys
from clifftop.server.store import copying, database, restoring, schema, snapshots, versions
from clifftop.server.store.connections import opened
from clifftop.table import seating
from clifftop.table.access import Caller
from clifftop.table.errors import Forbidden
from tests.kit import ROOT
from tests.server.store.test_postgres import started

STORED = ROOT / "tests" / "stored"


@pytest.fixture(scope="module")
def cluster():
    with started() as running:
        yield running


@pytest.fixture(params=["SQLite", "PostgreSQL"])
def url(request, tmp_path):
    """Of a database with nothing in it."""
    if request.param == "SQLite":
        return database.url_of(tmp_path / "games.db")
    return request.getfixturevalue("cluster").create(f"club_{secrets.token_hex(4)}")


def expected_in(folder):
    return json.loads((STORED / folder / "expected.json").read_text("utf-8"))


def as_it_was(url, file, version):
    """Makes the database what that version left."""
    if url.drivername == "sqlite":
        shutil.copy(file, url.database)
        return
    with opened(url) as connection:
        settings = config.Config(attributes={"connection": connection})
        folder = Path(versions.__file__).with_name("migrations")
        settings.set_main_option("script_location", str(folder))
        command.upgrade(settings, version)
        connection.execute(schema.pulse.delete())
        for table, rows in snapshots.rows(database.url_of(file)):
            connection.execute(sa.table(table.name, *map(sa.column, rows[0])).insert(), rows)
        connection.commit()


def new_member(connection, name):
    return devices.member_with(connection, devices.sign_up(connection, {"name": name})["token"])


def contents(url):
    found = {}
    for table, rows in snapshots.rows(url):
        found.setdefault(table.name, set()).update(frozenset(row.items()) for row in rows)
    return found


@pytest.mark.parametrize(("folder", "version"), [("0.1", "0001"), ("v0002", "0002")])
def test_seats_carry_over_and_can_be_claimed(url, folder, version):
    as_it_was(url, STORED / folder / "games.sqlite3", version)
    games = expected_in(folder).values()
    with database.changing(url) as (connection, is_new):
        differences = compare_metadata(MigrationContext.configure(connection), schema.metadata)
        assert (is_new, differences) == (False, [])
        ada = new_member(connection, "Ada")
        for game in games:
            before, token = amending.load(connection, game["id"]), game["tokens"][0]
            was = [game["game"][key] for key in ("revision", "result", "you")]
            assert [before.revision, before.result, Caller(token).seats(before)] == was
            assert accounts.claim(connection, ada, {game["id"]: token}) == [game["id"]]
            after = amending.load(connection, game["id"])
            assert (after.state, after.setup.seats_of(None, ada.id)) == (before.state, was[2])
            assert all(Caller(each).seats(after) for each in game["tokens"])
        listed = history.own_games(connection, ada.id, 0)["games"]
    statuses = {game["id"]: game["game"]["status"] for game in games}
    assert {each["id"]: each["status"] for each in listed} == statuses


@pytest.mark.parametrize("version", ["0001", "0002"])
def test_an_invite_from_before_the_club_seats_a_player(url, version):
    as_it_was(url, STORED / "invites" / f"v{version}.sqlite3", version)
    with database.changing(url) as (connection, _):
        caller = Caller("token", member=new_member(connection, "Ada"))
        moment = amending.moment_of(connection)
        for game in expected_in("invites")[version]:
            table = amending.load(connection, game["id"])
            with pytest.raises(Forbidden):
                seating.joined(table, caller, {}, moment)
            joined, _ = seating.joined(table, caller, {"invite": game["invite"]}, moment)
            amending.store(connection, table, joined, moment.now)
            table = amending.load(connection, game["id"])
            seats = [(Caller(each) if each else caller).seats(table) for each in game["tokens"]]
            assert (table.status, seats) == ("playing", [[n] for n in range(len(seats))])


def test_transfer_backup_and_restore_carry_the_whole_club(url, tmp_path, monkeypatch):
    monkeypatch.setattr(database, "data_folder", lambda: tmp_path)
    copying.copy_games(database.url_of(STORED / "v0003" / "games.sqlite3"), url)
    with database.changing(url) as (connection, _):
        keys.obtain(connection, keys.PUSH)
    club = contents(url)
    assert club.keys() == schema.metadata.tables.keys() - {each.name for each in schema.FLEETING}
    assert contents(database.url_of(STORED / "v0003" / "games.sqlite3")).items() <= club.items()

    copying.back_up(url, backup := tmp_path / "backup.db")
    with database.changing(url) as (connection, _):
        accounts.remove(connection, expected_in("v0003")["players"][0]["id"])
        new_member(connection, "Latecomer")
    later = contents(url)
    replaced = restoring.restore(database.url_of(backup), url).replaced
    assert contents(url) == club != later == contents(database.url_of(replaced))


def test_a_club_that_has_players_but_no_games_is_not_overwritten(url):
    with database.changing(url) as (connection, _):
        new_member(connection, "Ada")
    with pytest.raises(InvalidInput, match="already holds"):
        copying.copy_games(database.url_of(STORED / "v0003" / "games.sqlite3"), url)
