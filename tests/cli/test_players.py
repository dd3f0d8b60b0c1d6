"""`players`, `rename` and `remove`, beside a server that is running."""

import shutil

import pytest

from clifftop.cli import main
from tests.kit import ROOT
from tests.server.club.members import in_database, let_all_move, members, seated
from tests.servers import heard


@pytest.fixture
def command(capsys, monkeypatch):
    """Gives the exit status, the output and the last line of the errors."""
    monkeypatch.setenv("LANGUAGE", "en")

    def run(*arguments):
        status, (out, errors) = main(arguments), capsys.readouterr()
        return status, out, errors.splitlines()[-1]

    return run


def test_the_host_lists_renames_and_removes_players_while_they_play(serve, command, monkeypatch):
    server = serve()
    monkeypatch.setenv("CLIFFTOP_DB", server.db)
    sam, other_sam, zoe, *dashed = members(server, "Sam", "sam", "Zoë", "Dash", "Dashes")
    assert command("players", "SA") == (0, f"{sam.id} Sam\n{other_sam.id} sam (2)\n", "2 players")

    everybody = command("players")
    for arguments, cause in [
        (("remove", "Sam"), "Several players are called"),
        (("remove", "Zo"), "There is no player"),
        (("remove", ""), "There is no player"),
        (("remove", "\udcff" * 99), "There is no player"),
        (("remove", "Zoë", "--dry-run"), "--dry-run"),
        (("rename", "Zoë", " \u200b"), "The name cannot be empty"),
        (("rename", "Zoë", "x" * 31), "at most 30 characters"),
    ]:
        status, out, error = command(*arguments)
        assert (status, out) == (2, "") and cause in error, arguments
    assert command("players") == everybody

    # One id in 64 begins with a dash.
    for player, new_id in zip(dashed, ("-hAbCdEfGhIjKlMn", "--AbCdEfGhIjKlMn"), strict=True):
        in_database(server, "UPDATE players SET id = ? WHERE id = ?", new_id, player.id)
        assert command("remove", new_id)[:2] == (0, f"{player.name} has been removed.\n")

    seats = let_all_move(seated([other_sam, zoe], rated=True))
    with seats[1].socket() as live:
        assert command("rename", "SAM (2)", "Zoë")[:2] == (0, "sam (2) is now called Zoë (2).\n")
        assert command("rename", other_sam.id, "Kit\x1b")[1] == "Zoë (2) is now called Kit.\n"
        assert heard(live, lambda game: game["seats"][0]["name"] == "Kit")
        assert other_sam.read("/api/players/{me}")["name"] == "Kit"

        assert command("remove", "kit")[:2] == (0, "Kit has been removed.\n")
        ended = heard(live, lambda game: game["result"] and game["seats"][0]["name"] != "Kit")
    assert ended["result"] == {"winner": 1, "reason": "resigned"}
    assert zoe.ratings()["spires"]["games"] == 1
    assert zoe.get(f"/api/players/{other_sam.id}").status_code == 404
    assert other_sam.post("/api/games", game="rise", seats=["human"] * 2).status_code == 403
    assert command("players")[1] == f"{sam.id} Sam\n{zoe.id} Zoë\n"
    assert "Traceback" not in server.output


def test_a_database_that_is_missing_or_older_is_left_alone(command, tmp_path):
    file, released = tmp_path / "games.db", ROOT / "tests" / "stored" / "0.1" / "games.sqlite3"
    status, _, error = command("players", "--db", f"sqlite:///{file}")
    assert status == 2 and "There is no database" in error and not file.exists()
    shutil.copy(released, file)
    status, _, error = command("remove", "Sam", "--db", f"sqlite:///{file}")
    assert status == 2 and "older release" in error and file.read_bytes() == released.read_bytes()
