"""Everybody reads their own language, and programs read the same keys in all of them."""

import json
from dataclasses import replace

import pytest

from clifftop.api import languages as negotiation
from clifftop.games import GAMES
from tests import languages
from tests.languages import TAG, english_in, is_whole, pseudo
from tests.server.wires import dial, head, until_closed
from tests.servers import Server, heard

every_game = pytest.mark.parametrize("game", GAMES)
ASKED = {"Accept-Language": TAG}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("languages")
    with Server(folder, "--no-rate-limit", env=languages.locales(folder)) as speaking:
        yield speaking
    assert "Traceback" not in speaking.output, speaking.output


def abroad(player):
    return replace(player, language=TAG)


def without_words(game):
    log = [(entry["number"], entry["seat"], entry["move"]) for entry in game["log"]]
    return game | {"log": log, "seats": [seat | {"name": ""} for seat in game["seats"]]}


@pytest.mark.parametrize(
    ("header", "language"),
    [
        (None, "en"),
        ("", "en"),
        ("*", "en"),
        ("fr", "en"),
        ("EN-xa", "en-xa"),
        ("fr, en-XA;q=0.8, en;q=0.5", "en-xa"),
        ("en;q=0.5, en-XA ; Q=0.9", "en-xa"),
        ("en-GB, en-XA", "en"),
        ("en-XA;q=0", "en"),
        ("en;q=nan, ;;, ../x, en-XA;q=0.001", "en-xa"),
    ],
)
def test_the_language_is_the_best_that_the_header_accepts(server, header, language):
    headers = {} if header is None else {"Accept-Language": header}
    answer = server.http.get("/api/ui/messages", headers=headers)
    assert answer.json()["language"] == language
    assert bool(answer.json()["messages"]) == (language != "en")
    assert "Accept-Language" in answer.headers["Vary"]


def test_the_page_gets_the_catalogue_with_its_contexts_and_plurals(server):
    catalogue = server.http.get("/api/ui/messages", headers=ASKED).json()
    messages, forms = catalogue["messages"], catalogue["plural_forms"]
    assert (messages["side\x04Ember"], "" in messages) == ([pseudo("Ember")], False)
    assert messages["The game has only {count} move."] == [
        pseudo(f"The game has only {{count}} {ending}")
        for ending in ("move.", "moves.²", "moves.³")
    ]
    assert (forms[:6], len(forms)) == ([2, 0, 1, 1, 1, 2], 200)
    assert negotiation.page_messages("en")["plural_forms"][:3] == [1, 0, 1]


@every_game
def test_two_people_at_one_table_each_read_their_own(server, game):
    host, friend = server.online(game, players=[{"name": "Ada"}])
    with host.socket() as english, friend.socket(language=TAG) as foreign:
        abroad(friend).post("/resign")
        own, other = (heard(live, lambda game: game["result"]) for live in (english, foreign))
    assert own["log"][-1]["text"] == "Tide resigned."
    assert other["log"][-1]["text"] == pseudo("{player} resigned.").format(player=pseudo("Tide"))
    assert [seat["name"] for seat in other["seats"]] == ["Ada", pseudo("Tide")]
    assert abroad(host).get("/log").json()["log"] == abroad(host).game()["log"] == other["log"]
    assert abroad(host).summary()["seats"][1]["name"] == pseudo("Tide")
    assert without_words(abroad(host).game()) == without_words(host.game())
    assert abroad(host).get("/record").text == host.get("/record").text
    assert host.get().headers["Vary"] == "Accept-Language"


def test_a_socket_follows_its_header_unless_its_greeting_names_a_language(server):
    player = abroad(server.create())
    for greeting, name in ({}, pseudo("Ember")), ({"language": "en"}, "Ember"):
        with player.socket(**greeting) as live:
            assert heard(live)["seats"][0]["name"] == name
    with replace(player, id="none", language=None).socket(language=TAG) as live:
        assert is_whole(heard(live, kind="error")["detail"])


@every_game
def test_the_log_the_prompts_the_lessons_and_the_catalog_are_translated(server, game):
    player = abroad(server.create(game))
    player.play(player.moves()[0])
    seen = player.game(ui=1)
    lessons = server.http.get(f"/api/ui/catalog/{game}/lessons", headers=ASKED).json()
    (facts,) = (
        each
        for each in server.http.get("/api/ui/catalog", headers=ASKED).json()["games"]
        if each["name"] == game
    )
    texts = [
        *(entry["text"] for entry in seen["log"]),
        *(choice["prompt"] for choice in seen["ui"]["steps"]),
        *(text for lesson in lessons for text in (lesson["title"], *lesson["asks"])),
        *(facts["title"], *facts["sides"], *(level["title"] for level in facts["levels"])),
    ]
    assert [text for text in texts if text and not text.startswith(languages.OPEN)] == []


def test_a_hint_is_in_the_readers_language_and_its_move_is_not(server):
    position = "00000/00000/00300/02000/00000 b2,e1 a5,e5 e -,-"
    hint = abroad(server.create(position=position)).get("/hint").json()
    assert (hint["move"], is_whole(hint["reason"]), english_in(hint["reason"])) == (
        "b2-c3",
        True,
        [],
    )


def test_every_kind_of_refusal_is_one_whole_message(server):
    player, ask = abroad(server.create()), server.http.request

    def new(**body):
        body = {"game": "empire", "seats": ["human", "friend"]} | body
        return ask("POST", "/api/games", json=body, headers=ASKED)

    refusals = [
        ask("GET", "/nowhere", headers=ASKED),
        ask("PUT", "/api/games", headers=ASKED),
        ask("GET", "/api/games/none", headers=ASKED),
        ask("GET", "/static/old/main.js", headers=ASKED),
        ask("POST", "/api/games", content="x" * 20_000, headers=ASKED),
        ask("POST", "/api/games", content="{", headers=ASKED),
        new(seats=3),
        new(clock={}),
        new(clock={"minutes": 0}),
        new(players=[{"name": "x" * 31}]),
        new(players=[{"birthday": "02-30"}]),
        new(players=[{"colour": "?"}]),
        player.get("/log", **{"from": "x"}),
        player.get("/frames", "/api/ui/games"),
        player.get(seat=5),
        player.spectator.post("/resign"),
        player.post("/moves", revision=9, move="c3"),
        player.send("?"),
        player.undo(),
    ]
    details = [refusal.json()["detail"] for refusal in refusals]
    assert [detail for detail in details if not detail.startswith(languages.OPEN)] == []
    assert [detail for detail in details if not detail.endswith(languages.CLOSE)] == []
    assert {refusal.headers["Vary"] for refusal in refusals} == {"Accept-Language"}


def test_so_is_one_that_comes_before_any_route(server):
    request = head("GET /healthz", f"Accept-Language: {TAG}\r\nA: b\r\nLong: {'x' * 33_000}\r\n")
    with dial(server, request[: 32 * 1024]) as wire:
        status, _, body = until_closed(wire).partition(b"\r\n\r\n")
    assert status.startswith(b"HTTP/1.1 431") and is_whole(json.loads(body)["detail"])


def test_words_from_a_bot_process_get_the_tables_names(server):
    position = "00000/00000/00300/02000/00000 a5,e5 b2,e1 e -,-"
    player = abroad(server.create(position=position, players=[None, {"name": "Bo"}]))
    warning = player.post("/warning", "/api/ui/games", revision=1, move="a5-a4+a5").json()[
        "warning"
    ]
    assert (is_whole(warning), english_in(warning)) == (True, ["Bo"])
