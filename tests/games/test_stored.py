"""What each format version wrote. Every later release must open it whole: never regenerate it."""

import json
import shutil

import pytest

import clifftop
from clifftop.core.records.reader import read_record
from clifftop.games import find
from tests.kit import ROOT, fits
from tests.server.club.members import Member, sign_in
from tests.servers import Player

STORED = ROOT / "tests" / "stored" / "0.1"
EXPECTED = json.loads((STORED / "expected.json").read_text("utf-8"))


@pytest.mark.parametrize("name", EXPECTED)
def test_a_record_plays_through_the_same_positions(name):
    states = read_record((STORED / f"{name}.txt").read_bytes(), find).states
    assert [len(state.moves()) for state in states] == EXPECTED[name]["legal"]
    assert states[-1] == clifftop.parse(states[0].game, EXPECTED[name]["position"])


@pytest.mark.parametrize(
    ("game", "faults", "winner"),
    [("empire", ["exited", "error", "illegal"], 3), ("rise", ["crashed"], 0)],
)
def test_a_record_keeps_why_each_bot_forfeited(game, faults, winner):
    replay = read_record((STORED.with_name("forfeits") / f"{game}.txt").read_bytes(), find)
    assert [event.fault for event in replay.events[-len(faults) :]] == faults
    assert replay.states[-1].result.winner == winner


@pytest.mark.parametrize("game", ["spires", "rise", "empire"])
def test_a_record_of_the_second_version_keeps_its_tree(game):
    folder = STORED.with_name("record-2")
    expected = json.loads((folder / "expected.json").read_text("utf-8"))[game]
    record = clifftop.read_record(folder / f"{game}.txt")
    nodes = [[node.move, len(node.children), node.comment] for node in record.root.walk()]
    assert [record.date, record.event, record.result.reason, *nodes] == expected


def test_the_database_opens_whole_and_its_games_go_on(serve, tmp_path):
    shutil.copy(STORED / "games.sqlite3", tmp_path / "old.db")
    server = serve("--keep-days", "0", db=f"sqlite:///{tmp_path / 'old.db'}")
    for name, expected in EXPECTED.items():
        players = [Player(server, expected["id"], token) for token in expected["tokens"]]
        game = players[0].game()
        assert {key: game[key] for key in expected["game"]} == expected["game"], name
        assert len(players[0].get("/log").json()["log"]) == len(expected["legal"]) - 1
        if game["status"] == "playing":
            mover = next(player for player in players if player.moves())
            assert mover.play(mover.moves()[0])["revision"] > game["revision"]


def test_offers_series_and_cancelled_games_open_from_the_second_database(serve, tmp_path):
    folder = STORED.with_name("v0002")
    shutil.copy(folder / "games.sqlite3", tmp_path / "old.db")
    server = serve("--keep-days", "0", db=f"sqlite:///{tmp_path / 'old.db'}")
    games = json.loads((folder / "expected.json").read_text("utf-8"))
    for name, expected in games.items():
        host = Player(server, expected["id"], expected["tokens"][0])
        game = host.game()
        assert {key: game[key] for key in expected["game"]} == expected["game"], name
        assert [seat["score"] for seat in game["seats"]] == expected["scores"], name
        assert [seat["again"] for seat in host.summary()["seats"]] == expected["answers"], name
    undecided = Player(server, games["offered"]["id"], games["offered"]["tokens"][1])
    begun = Player(server, undecided.post("/rematch").json()["id"], undecided.token)
    assert len(begun.game()["seats"]) == 2


def test_players_ratings_and_a_tournament_go_on_from_the_third_database(serve, tmp_path):
    folder = STORED.with_name("v0003")
    shutil.copy(folder / "games.sqlite3", tmp_path / "old.db")
    server = serve("--keep-days", "0", db=f"sqlite:///{tmp_path / 'old.db'}")
    expected = json.loads((folder / "expected.json").read_text("utf-8"))
    zoe, *_, ada = players = [Member(server, **each) for each in expected["players"]]
    assert [each.ratings() for each in players] == expected["ratings"]
    assert [each.games() for each in players] == expected["lists"]
    assert [sign_in(server, p.recovery).json()["title"] for p in players] == [
        each.title for each in players
    ]
    assert ada.read("/api/players/{me}/devices")["devices"][0]["notified"]
    games = {name: zoe.seat(each["id"]) for name, each in expected["games"].items()}
    for name, seat in games.items():
        assert seat.game().items() >= expected["games"][name].items(), name
    assert [each["id"] for each in zoe.read("/api/lobby")["games"]] == [games["listed"].id]
    assert games["challenge"].post("/join").json()["seat"] == 1
    assert games["slow"].post("/draw").json()["result"]["reason"] == "agreed"
    assert zoe.ratings()["spires"]["games"] == expected["ratings"][0]["spires"]["games"] + 1

    cup = f"/api/tournaments/{expected['tournament']['id']}"
    assert fits(expected["tournament"], zoe.read(cup))
    for each in players:
        each.seat(games["last board"].id).post("/resign")
    assert zoe.read(cup)["status"] == "over"


def test_the_public_names():
    assert clifftop.__all__ == [
        "Analysis",
        "Bot",
        "Encoding",
        "IllegalMove",
        "InvalidInput",
        "Node",
        "Record",
        "Result",
        "State",
        "analyse",
        "bot",
        "encoding",
        "new",
        "new_record",
        "parse",
        "read_record",
        "write_position",
        "write_record",
    ]
