"""The HTTP contract, and Undo."""

import re
from concurrent.futures import ThreadPoolExecutor

import msgspec
import pytest

from clifftop.core.records.reader import read_record
from clifftop.games import GAMES, find
from clifftop.table.models import GameState
from tests.empire.positions import arranged
from tests.kit import random_game, record_of
from tests.servers import heard

every_game = pytest.mark.parametrize("game", GAMES)
ABOUT_TO_WIN = "00000/00000/00300/02000/00000 b2,e1 a5,e5 e -,-"


@every_game
def test_a_whole_game_against_easy_and_its_record(server, game):
    player, bot = server.create(game, ["human", "easy"]), GAMES[game].bot("random", 1)
    while not player.wait_for_turn()["result"] and len(server.table(player.id).events) < 40:
        msgspec.convert(player.play(bot.choose(server.table(player.id).state)), GameState)
    player.post("/resign")
    final, log = player.game(), player.get("/log", **{"from": 1}).json()["log"]
    replay = read_record(player.get("/record").content, find)
    assert (final["status"], final["to_move"], player.moves()) == ("over", None, [])
    assert replay.states[-1].view(0) == final["view"]
    assert [entry["number"] for entry in log] == list(range(1, len(replay.states)))
    assert log[-20:] == final["log"]


def test_moves_in_another_notation_are_kept_in_ours(server):
    player = server.create(seats=["human", "human"])
    for move in ("PB4 PD2", "PD4 PB2", "B4>C3^C4"):
        game = player.play(move)
    assert [entry["move"] for entry in game["log"]] == ["b4", "d2", "d4", "b2", "b4-c3+c4"]


def test_a_move_is_checked_in_the_stated_order(server):
    host = server.create(seats=["human", "friend"])
    assert host.spectator.post("/moves", revision=99, move="?").status_code == 403
    assert host.post("/moves", revision=1, move="?").status_code == 409
    friend = host.invited()
    assert friend.post("/moves", revision=1, move="?").status_code == 409
    assert (friend.send("?").status_code, friend.moves()) == (403, [])
    assert [host.send(move).status_code for move in ("?", "b4-c3+c4", "forfeit 1 time")] == [
        422
    ] * 3
    assert host.game()["revision"] == 2


@every_game
def test_one_move_from_two_tabs_is_made_once(server, game):
    player = server.create(game)
    revision, move = player.game()["revision"], player.moves()[0]
    with ThreadPoolExecutor(6) as pool:
        answers = pool.map(
            lambda _: player.post("/moves", revision=revision, move=move).status_code, range(6)
        )
    assert sorted(answers) == [200] + [409] * 5
    assert player.game()["revision"] == revision + 1


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ({"game": "chess"}, "no game"),
        ({"options": {"seed": 1}}, "seed"),
        ({"seed": 1}, "seed"),
        ({"options": {"talents": ["mason"]}}, "talents"),
        ({"seats": ["human"]}, "2 players"),
        ({"seats": ["human", "brutal"]}, "no level"),
        ({"seats": ["friend", "hard"]}, "needs at least two people"),
        ({"game": "empire", "options": {"players": 3}}, "2 seats"),
        ({"game": "empire", "options": {"layout": "row"}}, "layout"),
        ({"game": "empire", "players": [{"birthday": "02-30"}]}, "birthday"),
        ({"players": [{"name": "x" * 31}]}, "30 characters"),
        ({"clock": {"minutes": 5}}, "online"),
        ({"position": "nonsense"}, "position"),
        ({"seats": None}, "seats"),
    ],
)
def test_a_bad_game_is_refused_in_words(server, body, words):
    response = server.http.post(
        "/api/games", json={"game": "spires", "seats": ["human", "human"]} | body
    )
    assert response.status_code == 422
    assert words in response.json()["detail"]


def test_every_document_and_worker_has_the_policy_and_the_pages_parts_go_without(server):
    (sheet,) = re.findall(r'rel="stylesheet" href="([^"]+)"', server.http.get("/").text)
    files = "/" + sheet.removesuffix("styles/all.css")
    parts = [f"/{sheet}", f"{files}shell/main.js", f"{files}fonts/nunito-latin.woff2"]
    workers = ["notifications.js", "standalone/worker.js", "standalone/service-worker.js"]
    others = [files + name for name in ("index.html", "icons/icon.svg", "missing.js", *workers)]
    for path in (*parts, *others, "/", "/notifications.js", "/api/ui/catalog"):
        headers = server.http.get(path).headers
        assert headers["X-Content-Type-Options"] == "nosniff", path
        for policy in ("Content-Security-Policy", "Referrer-Policy"):
            assert (policy in headers) == (path not in parts), path


def test_odd_requests_get_plain_answers(server):
    json = {"Content-Type": "application/json"}
    for response, status in (
        (server.http.get("/api/games/nope"), 404),
        (server.http.get("/api/games/%00"), 404),
        (server.http.get("/static/old/shell/main.js"), 404),
        (server.http.post("/api/games", content="{", headers=json), 422),
        (
            server.http.post("/api/games", content='{"game":"\\ud800","seats":[]}', headers=json),
            422,
        ),
        (server.http.post("/api/games", content="x" * 20_000), 413),
        (server.http.post("/api/games", content=iter([b"x" * 9000] * 2)), 413),
        (server.http.post("/api/records", content="x" * 300_000), 413),
        (server.create().get(seat=5), 403),
    ):
        assert (response.status_code, type(response.json()["detail"])) == (status, str)


def test_openapi_describes_the_public_routes_only(server):
    paths = server.http.get("/openapi.json").json()["paths"]
    assert {"/healthz", "/api/games", "/api/games/{id}/moves", "/api/games/{id}/record"} <= set(
        paths
    )
    assert not [path for path in paths if "/ui" in path]


def test_the_socket_sends_the_game_each_change_and_pings(server):
    player = server.create()
    with player.spectator.socket() as live:
        assert heard(live)["you"] == []
        revision = player.play("c3")["revision"]
        assert heard(live)["revision"] == revision
        assert heard(live, kind="ping") == {"type": "ping"}


def test_a_name_stays_text_in_the_log_and_the_record(server):
    player = server.create(players=[{"name": "{1} <img src=x>\n=1+1"}])
    assert player.play("c3")["log"][0]["text"] == "{1} <img src=x> =1+1 placed a builder on c3."
    assert read_record(player.get("/record").content, find).names[0] == "{1} <img src=x> =1+1"


def test_undo_takes_back_a_turn_with_the_computers_reply(server):
    player = server.create(
        seats=["human", "easy"], position="00000/00000/00000/00000/00000 b2,b4 d2,d4 e -,-"
    )
    before = player.game()
    player.play("b2-a1+a2")
    replied = player.wait_for_turn()
    after = player.undo().json()
    assert (after["view"], after["log"], after["revision"]) == (
        before["view"],
        [],
        replied["revision"] + 1,
    )
    assert player.undo().status_code == 409


def test_an_undo_while_the_computer_thinks_drops_its_answer(server):
    player = server.create(
        seats=["human", "hard"], position="00000/00000/00000/00000/00000 b2,b4 d2,d4 e -,-"
    )
    player.play("b2-a1+a2")
    while player.undo().status_code != 200:
        pass
    player.play("b4-a5+a4")
    assert [
        (entry["seat"], entry["move"])[: 2 - entry["seat"]]
        for entry in player.wait_for_turn()["log"]
    ] == [(0, "b4-a5+a4"), (1,)]


def test_an_undo_to_the_computers_turn_makes_it_move(server):
    player = server.create(
        seats=["hard", "human"], position="00000/00000/00000/00000/00000 b2,b4 d2,d4 e -,-"
    )
    player.post("/resign")
    player.undo().raise_for_status()
    game = player.wait_for_turn()
    assert (game["to_move"], len(game["log"])) == (1, 1)


def test_an_undo_after_the_winning_move_opens_the_game_everywhere(server):
    player = server.create(seats=["human", "easy"], position=ABOUT_TO_WIN)
    assert player.play("b2-c3")["result"] == {"winner": 0, "reason": "climbed"}
    game = player.undo().json()
    (summary,) = server.http.post(
        "/api/ui/summaries", json={"games": {player.id: player.token}}
    ).json()
    assert (game["status"], game["result"], summary["status"], summary["result"]) == (
        "playing",
        None,
    ) * 2
    assert game["seats"][0]["score"] == 0


def test_undo_in_rise_takes_back_a_first_action_or_a_whole_turn(server):
    player = server.create("rise")
    player.play("place 0,0", "tile 1,0", "tile 2,0")
    assert [len(player.undo().json()["log"]) for _ in range(2)] == [2, 0]


@pytest.mark.parametrize(
    ("hands", "moves", "words"),
    [
        (("y.settle", ""), ["draw yellow"], "a card was drawn"),
        (("y.settle", ""), ["discover"], "a tile was turned up"),
        (
            ("r.topple y.settle", "b.ward"),
            ["build 0,0a", "play topple 1,0a", "allow"],
            "an attack was answered",
        ),
    ],
)
def test_undo_in_empire_stops_at_a_reveal_and_says_why(server, hands, moves, words):
    player = server.load(
        record_of("empire", moves, position=arranged("0,0a:0:1 1,0a:1:2", *hands, phase="action"))
    )
    refusal = player.undo()
    assert (refusal.status_code, words in refusal.json()["detail"]) == (409, True)


def test_undo_in_empire_passes_over_a_step_that_made_itself(server):
    player = server.load(
        record_of("empire", [], position=arranged("0,0a:0:1 1,0a:1:1", phase="action"))
    )
    assert [entry["move"] for entry in player.play("build 0,0a")["log"]] == ["build 0,0a", "end"]
    assert player.undo().json()["log"] == []


@every_game
def test_a_hint_is_a_legal_move_with_its_taps_and_a_reason(server, game):
    player = server.load(record_of(game, random_game(game, 0, 10, "easy")[1]))
    hint = player.get("/hint").json()
    assert hint["move"] in player.moves()
    assert hint["ui"]["taps"] and hint["reason"].startswith("This ")
    assert "{" not in hint["reason"]


def test_playing_on_keeps_what_was_known_and_deals_the_rest_afresh(server):
    states, moves = random_game("empire", 0, 60, "easy")
    at = next(n for n in range(40, 60) if states[n].to_move == 0 and len(states[n].moves()) > 1)
    old = server.load(record_of("empire", moves))
    old.post("/resign")
    new = server.table(old.post("/branch", moves=at, seat=0, level="easy").json()["id"])
    assert new.state.view(0) == states[at].view(0)
    assert new.state.decks != states[at].decks


def test_a_turn_with_millions_of_outcomes_is_listed_and_tapped_in_parts(server):
    position = "00000/00000/00000/00000/00000 b4,d2 b2,d4 e banker[30],-"
    listed = server.create(position=position).get("/moves").json()
    assert (len(listed["moves"]), listed["partial"]) == (5000, True)

    def steps(taps, position=position):
        return server.http.post(
            "/api/ui/catalog/spires/steps", json={"position": position, "taps": taps}
        )

    assert steps([0, 0, 0, 0]).json()[0]["prompt"].startswith("You have 29 builds.")
    for refused in (steps([99]), steps([-1]), steps(["a"]), steps([], f"{position} time:e")):
        assert refused.status_code == 422
