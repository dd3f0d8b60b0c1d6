"""The routes behind the study board."""

import base64
import random
import zlib

import pytest

import clifftop
from clifftop.games import GAMES
from clifftop.table.study import positions, trees
from tests.empire.positions import arranged
from tests.kit import random_game, record_of

every_game = pytest.mark.parametrize("game", GAMES)
SHUFFLE = "00000/00000/00000/00000/00000 a1,b1 d5,e5 e wrecker,teamster"


def post(server, route, **body):
    return server.http.post(f"/api/ui/{route}", json=body)


def branching(game):
    rng, record = random.Random(1), clifftop.new_record(game, seed=2**100)
    record.names, record.event, nodes = ("Zoë", "=1+1"), "Club night", [record.root]
    for number in range(60):
        node = rng.choice(nodes[-3:])
        nodes.append(node.play(rng.choice(node.state.moves())))
        nodes[-1].comment = f"Try {number}." * (number % 2)
    return record


@every_game
def test_a_record_becomes_a_study_and_a_link_and_comes_back_whole(server, game):
    record = branching(game)
    study = server.http.post("/api/ui/studies/read", content=str(record).encode("utf-16")).json()
    written = post(server, "studies/write", **study).json()
    assert clifftop.read_record(written["record"]) == record
    assert post(server, "studies/unpack", packed=written["packed"]).json() == study
    cut = post(server, "studies/unpack", packed=written["packed"][:-8])
    assert "incomplete" in cut.json()["detail"]

    told = post(server, "studies/tell", **study).json()
    assert told["names"] == ["Zoë", "=1+1"]
    for node, each in zip(record.root.walk(), told["nodes"], strict=True):
        assert each["position"] in (None, str(node.state))
        assert (each["entry"] or {}).get("move") == node.move


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"moves": [{"after": 1, "move": "b4"}]}, "follows no earlier one"),
        ({"moves": [{"after": -1, "move": "b4"}]}, "follows no earlier one"),
        ({"moves": [{"after": n, "move": "b4"} for n in (0, 1)]}, "b4"),
        ({"moves": [{"after": 0, "move": "b4"}] * 5001}, "5,000 moves at most"),
        ({"seed": "²"}, "seed"),
        ({"options": {"talents": []}}, "talents"),
        ({"position": "nowhere"}, "position"),
    ],
)
def test_a_damaged_study_is_refused_with_the_cause(server, change, cause):
    study = trees.of_record(clifftop.new_record("spires", seed=1)) | change
    for route in ("tell", "write"):
        refused = post(server, f"studies/{route}", **study)
        assert (refused.status_code, cause in refused.json()["detail"]) == (422, True)


def test_a_link_that_unpacks_to_more_than_a_record_is_refused():
    packed = base64.urlsafe_b64encode(zlib.compress(b"\n" * 10**7)).decode()
    with pytest.raises(clifftop.InvalidInput, match="damaged"):
        trees.unpacked(packed)


def test_a_draw_by_repetition_is_reached_from_the_last_whole_position(server):
    moves = ["a1-a2+b2@b2", "e5-e4,d5-d4", "a2-a1+b2@b2", "d4-d5,e4-e5"] * 2
    last = post(server, "catalog/spires/position", position=SHUFFLE, since=moves).json()
    assert (last["result"]["reason"], last["is_whole"]) == ("repeated", False)


def test_the_engine_starts_from_what_the_chosen_seat_could_know():
    one, other = (arranged("0,0a:0:1 1,0a:1:2", h, "b.ward") for h in ("r.topple", "r.seize"))
    assert positions.as_seen_by(one, 1) == positions.as_seen_by(other, 1)
    assert positions.as_seen_by(one, 1).view(1) == one.view(1)


def test_a_game_with_secrets_has_no_study_until_it_is_over(server):
    player = server.load(record_of("empire", random_game("empire", 0, 9)[1]))
    assert player.get("/study", "/api/ui/games").status_code == 403
    assert player.post("/imagined", "/api/ui/games", moves=9, seat=0).status_code == 403
    player.post("/resign", seat=0)
    assert len(player.get("/study", "/api/ui/games").json()["moves"]) == 10


@every_game
def test_a_game_starts_from_any_position_against_any_level(server, game):
    states, moves = random_game(game, 0, 9, "easy")
    seat, route = states[-1].to_move, f"catalog/{game}/games"
    asked = {"position": str(states[0]), "since": moves, "side": seat}
    table = server.table(post(server, route, **asked, level="easy").json()["id"])
    assert table.setup.start().view(seat) == states[-1].view(seat)
    assert [each.is_computer for each in table.setup.seats] == [seat != 0, seat != 1]
    assert post(server, route, **asked, level="none").status_code == 422
    assert post(server, route, **asked | {"side": 7}, level="easy").status_code == 422
