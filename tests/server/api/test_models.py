"""One set of models reads the requests, describes the API, and reads what is stored."""

import json
import re
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

import msgspec
import pytest

from clifftop.games import GAMES
from clifftop.server.store.rows import read_data
from clifftop.table import models
from tests.kit import ROOT, fits

JSON = {"Content-Type": "application/json"}
NO_OBJECT = "The request needs a JSON object, sent as application/json."


@pytest.mark.parametrize(
    ("body", "detail"),
    [
        ({"game": 1}, "“game” must be text."),
        ({"seats": "human"}, "“seats” must be a list."),
        ({"options": []}, "“options” must be a JSON object."),
        ({"open_hands": "perhaps"}, "“open_hands” must be true or false."),
        ({"players": [None, {"name": 3}]}, "“players[1].name” must be text."),
        ({"clock": {}}, "The request needs “clock.minutes”."),
        ({"clock": {"minutes": "five"}}, "“clock.minutes” must be a number."),
        ({"clock": {"minutes": 10**400}}, "“clock.minutes” cannot have that value."),
        ({"clock": {"minutes": float("nan")}}, "A clock’s “minutes” must be above 0 and at most"),
        ({"clock": {"minutes": 1, "increment": -1}}, "A clock’s “increment” must be from 0 to"),
    ],
)
def test_a_wrong_field_is_named_with_what_it_must_be(server, body, detail):
    body = {"game": "spires", "seats": ["human", "friend"]} | body
    refusal = server.http.post("/api/games", content=json.dumps(body), headers=JSON)
    assert (refusal.status_code, refusal.json()["detail"][: len(detail)]) == (422, detail)


def test_a_clock_and_open_hands_may_be_given_as_text(server):
    def create(**body):
        created = server.http.post("/api/games", json={"game": "empire", **body}).json()
        return server.http.get(f"/api/games/{created['id']}?ui").json()

    clock = create(seats=["human", "friend"], clock={"minutes": "5", "increment": "2"})["clock"]
    assert (clock["minutes"], clock["increment"]) == (5, 2)
    assert create(seats=["human", "human"], open_hands="yes")["ui"]["open_hands"] is True


@pytest.mark.parametrize("content", ["", "null", "[]", "{", "[" * 9000, b"\xff", '{"\\ud800":1}'])
def test_a_body_that_is_no_object_is_refused(server, content):
    refusal = server.http.post("/api/games", content=content, headers=JSON)
    assert (refusal.status_code, refusal.json()["detail"]) == (422, NO_OBJECT)


@pytest.mark.parametrize("headers", [{}, {"Content-Type": "text/plain; application/json"}])
def test_a_body_of_a_type_that_another_site_could_send_is_refused(server, headers):
    body = json.dumps({"game": "spires", "seats": ["human", "human"]})
    assert (
        server.http.post("/api/games", content=body, headers=headers).json()["detail"] == NO_OBJECT
    )


def test_values_out_of_range_are_refused(server):
    host, over = server.create(seats=["human", "friend"]), server.create()
    server.http.post(
        f"/api/games/{over.id}/resign", headers={"Authorization": f"Bearer {over.token}"}
    ).raise_for_status()
    refusals = [
        host.post("/moves", revision=True, move="c3"),
        host.post("/join", invite="x" * 201),
        host.spectator.post("/join", invite=host.invite, key="x" * 201),
        over.post("/branch", moves=-1, seat=0, level="easy"),
        over.post("/branch", moves=0, seat=-1, level="easy"),
        over.post("/offer", "/api/ui/games", answer="now"),
        server.http.post("/api/ui/qr", json={"link": "x" * 501}),
        server.http.post("/api/ui/summaries", json={"games": dict.fromkeys(map(str, range(101)))}),
        server.http.post("/api/ui/catalog/spires/puzzles/0", json={"played": ["c3"] * 21}),
    ]
    assert [refusal.status_code for refusal in refusals] == [422] * len(refusals)


def test_a_name_that_was_cut_in_the_middle_of_an_emoji_is_mended(server):
    body = {"game": "rise", "seats": ["human", "human"], "players": [{"name": "Ada\ud83d"}]}
    created = server.http.post("/api/games", content=json.dumps(body), headers=JSON).json()
    assert server.table(created["id"]).setup.names[0] == "Ada"


def test_openapi_describes_every_body_and_answer_from_the_models(server):
    described = server.http.get("/openapi.json")
    paths, schemas = described.json()["paths"], described.json()["components"]["schemas"]
    assert set(re.findall(r"#/components/schemas/(\w+)", described.text)) == set(schemas)
    assert set(schemas["GameState"]["properties"]) == set(models.GameState.__annotations__)
    assert schemas["TimeControl"]["properties"]["increment"]["description"] == "Seconds."
    assert schemas["Join"]["properties"]["invite"]["maxLength"] == 200
    assert schemas["Move"]["required"] == ["move", "revision"] and not schemas["Join"]["required"]
    create, resign = paths["/api/games"]["post"], paths["/api/games/{id}/resign"]["post"]
    assert "NewGame" in str(create["requestBody"]) and "Created" in str(create["responses"]["201"])
    assert (create["requestBody"]["required"], resign["requestBody"]["required"]) == (True, False)
    assert (resign["security"], set(resign["responses"])) == ([{"seat": []}], {"200", "4XX"})
    assert [parameter["name"] for parameter in resign["parameters"]] == ["id", "seat"]


@pytest.mark.parametrize("game", GAMES)
def test_the_rules_are_the_first_unless_named_and_a_rematch_keeps_them(server, game):
    newest = GAMES[game].newest_rules
    for options, rules in ({}, 1), ({"rules": newest}, newest):
        player = server.create(game, options=options)
        player.post("/resign")
        rematch = replace(player, id=player.post("/rematch").json()["id"])
        assert player.game()["options"]["rules"] == rematch.game()["options"]["rules"] == rules


@pytest.mark.parametrize("release", ["0.1", "v0002", "v0003"])
def test_every_stored_set_up_is_read_whole_and_written_as_it_was(tmp_path, release):
    file = shutil.copy(ROOT / "tests" / "stored" / release / "games.sqlite3", tmp_path)
    with closing(sqlite3.connect(file)) as stored:
        texts = [text for (text,) in stored.execute("SELECT data FROM games")]
    assert texts
    for text in texts:
        assert fits(json.loads(text), json.loads(msgspec.json.encode(read_data(text))))


def test_with_open_hands_the_page_is_answered_with_the_next_players_view(server):
    player = server.create("empire", options={"first": 0}, open_hands=True)
    first = player.game()["to_move"]
    answer = player.post("/moves?ui", revision=1, move=player.moves()[0]).json()
    assert answer["ui"]["viewer"] == answer["to_move"] != first
