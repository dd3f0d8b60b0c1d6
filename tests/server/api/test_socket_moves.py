"""Moves over a game's WebSocket. They are refused and stored as those of the route are."""

import json
import sqlite3
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosedError

from clifftop.games import GAMES
from clifftop.server import limits
from tests.server.club.members import members, seated
from tests.servers import heard


def send(live, revision, move):
    live.send(json.dumps({"type": "move", "revision": revision, "move": move}))


def refused(live):
    message = heard(live, kind="refused")
    assert message.keys() == {"type", "status", "detail"}
    return message["status"], message["detail"]


def after(live, revision):
    return heard(live, lambda game: game["revision"] > revision)


@pytest.mark.parametrize("game", GAMES)
def test_each_move_is_stored_and_then_told_to_everybody_in_their_own_view(server, game):
    seats = seated(members(server, "Ada", "Ben"), game)
    viewers = [*seats, seats[0].spectator]
    with viewers[0].socket() as one, viewers[1].socket() as two, viewers[2].socket() as three:
        state = heard(one)
        for _ in range(12):
            revision, mover = state["revision"], state["to_move"]
            send((one, two)[mover], revision, seats[mover].moves()[-1])
            for viewer, live in zip(viewers, (one, two, three), strict=True):
                state = after(live, revision)
                assert state["revision"] == revision + 1 == server.table(viewer.id).revision
                fetched = viewer.game()
                for key in fetched.keys() - {"seats", "spectators"}:
                    assert state[key] == fetched[key], key


def test_a_refusal_is_the_routes_own_and_leaves_the_socket_open(server):
    def check(seat, revision, move, status):
        answer = seat.post("/moves", revision=revision, move=move)
        with seat.socket() as live:
            for _ in range(2):
                send(live, revision, move)
                assert refused(live) == (status, answer.json()["detail"])
        assert answer.status_code == status

    host = server.create(seats=["human", "friend"])
    check(host.spectator, 9, "?", 403)
    check(host, 1, "b2", 409)
    rival = host.invited()
    for revision in (1, 3, -1, 10**30):
        check(rival, revision, "?", 409)
    check(rival, 2, "?", 403)
    for move in ("?", "", "b2-b3+b4", "x" * 300):
        check(host, 2, move, 422)
    over = rival.post("/resign").json()
    check(host, over["revision"], "b2", 403)
    assert (over["revision"], host.game()["revision"]) == (3, 3)


def test_a_bad_message_is_refused_and_an_unknown_one_is_ignored(server):
    player, move = server.create(), '{"type": "move", "revision": %s, "move": %s}'
    wrong = {
        '{"type": "move", "move": "b2"}': "revision",
        move % ('"1"', '"b2"'): "revision",
        move % ("true", '"b2"'): "revision",
        move % (1, "null"): "move",
        move % (1, '"\\ud800"'): "",
        **dict.fromkeys(("", "b2", "[]", "null", "[" * 1000, b"\xff"), "JSON object"),
    }
    with player.socket() as live:
        for message, words in wrong.items():
            live.send(message)
            status, detail = refused(live)
            assert (status, words in detail) == (422, True), message
        live.send('{"type": "wave", "revision": 1, "move": "a1"}')
        live.send(b'{"type": "move", "revision": 1, "move": "b2", "later": {}}')
        while (answer := json.loads(live.recv(60)))["type"] == "ping":
            pass
        assert [entry["move"] for entry in answer["log"]] == ["b2"]
        with pytest.raises(ConnectionClosedError, match="1009"):
            send(live, 2, "b3" + " " * limits.SOCKET_MESSAGE_BYTES)
            after(live, 2)
    assert player.game()["revision"] == 2


def test_one_move_from_two_tabs_is_made_once(server):
    player = server.create()
    with player.socket() as one, player.socket() as two:
        for live, move in ((one, "b2"), (two, "d4")):
            send(live, 1, move)
        (made,) = player.wait(lambda game: game["log"])["log"]
        assert refused(two if made["move"] == "b2" else one)[0] == 409
    assert player.game()["revision"] == 2


def test_moves_may_be_sent_ahead_and_the_computer_answers_them(server):
    player = server.create(seats=["human", "easy"])
    with player.socket() as live:
        send(live, 1, "b2")
        send(live, 2, "b4")
        log = heard(live, lambda game: len(game["log"]) == 4)["log"]
    assert [entry["move"] for entry in log[:2]] == ["b2", "b4"]


def test_nothing_is_acknowledged_before_it_is_stored_and_few_moves_may_wait(server):
    player = server.create()
    with player.socket() as live, closing(sqlite3.connect(server.file, timeout=30)) as database:
        heard(live)
        database.execute("BEGIN IMMEDIATE")
        for _ in range(limits.WAITING_MOVES + 1):
            send(live, 1, "b2")
        while (answer := json.loads(live.recv(60)))["type"] == "ping":
            pass
        assert (answer["type"], answer["status"]) == ("refused", 429)
        database.rollback()
        assert after(live, 1)["revision"] == 2
        assert {refused(live)[0] for _ in range(limits.WAITING_MOVES - 1)} == {409}
        send(live, 2, "b4")
        assert len(after(live, 2)["log"]) == 2


def test_a_seat_that_is_given_up_cannot_be_played_from_its_open_socket(server):
    host = server.create("empire", ["human", "friend", "friend"])
    leaver = host.invited()
    with leaver.socket() as live:
        assert heard(live)["you"] == [1]
        leaver.post("/cancel").raise_for_status()
        for _ in range(2):
            host.invited()
        started = heard(live, lambda game: game["status"] == "playing")
        send(live, started["revision"], "pass")
        assert (started["you"], refused(live)) == ([], (403, "You are not playing in this game."))
