"""On a real PostgreSQL, which each test starts for itself."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

from tests.kit import needs, run
from tests.servers import eventually, free_port, heard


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

    def _control(self, *words):
        command = [self._pg_ctl, "-w", "-s", "-D", f"{self._folder}/data", *words]
        subprocess.run(
            command, user=self._user, cwd=self._folder, check=True, stdout=subprocess.DEVNULL
        )


@pytest.fixture
def postgres():
    with tempfile.TemporaryDirectory() as folder:
        database = Postgres(folder)
        database.start()
        yield database
        database.crash()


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
    assert "Copied 1 games" in run("transfer", postgres.url, "--db", old.db).stdout
    assert "already holds games" in run("transfer", postgres.url, "--db", old.db).stderr
    assert player.at(serve(db=postgres.url)).game() == before
    assert "Copied 1 games" in run("backup", tmp_path / "copy.db", "--db", postgres.url).stdout
