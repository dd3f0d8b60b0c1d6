import socket
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from clifftop.games import GAMES
from clifftop.server import limits
from tests.servers import eventually, heard

every_game = pytest.mark.parametrize("game", GAMES)


def play_some(players, count):
    for _ in range(count):
        mover = next(player for player in players if player.moves())
        mover.play(mover.moves()[0])


def test_of_two_who_accept_at_once_one_gets_the_seat_and_the_host_keeps_theirs(server):
    host = server.create(seats=["friend", "human"])
    assert host.post("/join", invite=host.invite).json() == {"seat": 1, "token": host.token}
    assert host.spectator.post("/join", invite="guess").status_code == 403
    assert host.spectator.game()["status"] == "waiting"
    assert "invite" not in host.spectator.game()
    with ThreadPoolExecutor(4) as pool:
        statuses = pool.map(
            lambda _: host.spectator.post("/join", invite=host.invite).status_code, range(4)
        )
    assert sorted(statuses) == [200, 409, 409, 409]


def test_a_repeated_join_with_a_key_gets_the_same_seat(server):
    host = server.create("empire", ["human", "friend", "friend"])
    assert host.invited(key="mine") == host.invited(key="mine") != host.invited(key="yours")
    assert host.invited(key="mine").game()["you"] == [1]


@every_game
def test_undo_hints_warnings_review_and_playing_on_are_off_while_it_runs(server, game):
    players = server.online(game, options={"start": "long"} if game == "rise" else {})
    play_some(players, 8)
    mover = next(player for player in players if player.moves())
    revision = mover.game()["revision"]
    refused = (
        mover.undo(),
        mover.get("/hint"),
        mover.post("/branch", moves=1, seat=0, level="hard"),
        mover.get("/study", "/api/ui/games"),
        mover.post("/warning", "/api/ui/games", revision=revision, move=mover.moves()[0]),
        server.http.post(
            f"/api/ui/catalog/{game}/analysis", json={"position": str(server.table(mover.id).state)}
        ),
    )
    assert [response.status_code for response in refused] == [403] * 6
    mover.post("/resign")
    assert mover.get("/study", "/api/ui/games").status_code == 200


def test_birthdays_choose_who_starts_and_are_erased_unseen(server):
    today = time.strftime("%m-%d")
    host = server.create("empire", ["human", "friend", "easy"], players=[{"colour": "plum"}])
    game = host.invited(birthday=today, colour="plum").game()
    assert game["options"]["first"] == 1
    assert len({seat["colour"] for seat in game["seats"]}) == 3
    assert "birthday" not in str(game)
    assert [seat.birthday for seat in server.table(host.id).setup.seats] == [None] * 3


def test_no_byte_sent_to_one_empire_seat_holds_a_secret_of_another(server):
    spy, rival = server.online(
        "empire", options={"first": 1, "even_start": False, "layout": "springs"}
    )
    sent = []
    with spy.socket(ui=True) as live:
        while len(server.table(spy.id).state.hand(1)) < 2:
            mover = spy if spy.moves() else rival
            moves = mover.moves()
            mover.play("end" if "end" in moves else moves[0])
        revision = spy.game()["revision"]
        heard(live, lambda game: sent.append(str(game)) or game["revision"] == revision)
    table = server.table(spy.id)
    responses = [
        spy.get(ui=1),
        spy.get("/log"),
        spy.get("/moves"),
        spy.get(seat=1),
        spy.get("/record"),
        spy.send("play ward"),
    ]
    responses += [spy.get("/frames", "/api/ui/games", first=0), spy.spectator.get(ui=1)]
    everything = " ".join([*sent, *(response.text for response in responses)])
    assert spy.get("/record").status_code == 403
    for secret in (table.setup.seed, rival.token, table.setup.seats[1].token, "decks="):
        assert secret not in everything
    ever_seen = {card.kind for s in table.states() for card in (*s.hand(0), *sum(s.piles, ()))} | {
        "ward"
    }
    for card in table.state.hand(1):
        assert card.kind in ever_seen or card.kind not in everything.lower().replace('"settle"', "")


def test_tokens_are_stored_hashed_and_never_logged(server):
    host, friend = server.online()
    stored = b"".join(path.read_bytes() for path in server.file.parent.iterdir())
    assert not [
        secret for secret in (host.token, host.invite, friend.token) if secret.encode() in stored
    ]


def test_you_see_who_is_connected_and_it_does_not_raise_the_revision(server):
    host, friend = server.online()
    with host.socket() as live:
        assert [seat["connected"] for seat in heard(live)["seats"]] == [True, False]
        with friend.socket(), host.spectator.socket():
            heard(live, lambda game: game["seats"][1]["connected"] and game["spectators"] == 1)
        assert heard(live, lambda game: not game["seats"][1]["connected"])["revision"] == 2


def test_a_rematch_swaps_sides_keeps_the_score_and_deals_anew(server):
    host, friend = server.online(options={"talents": "dealt"})
    assert host.post("/rematch").status_code == 409
    friend.post("/resign")
    new_id = host.post("/rematch").json()["id"]
    assert friend.post("/rematch").json() == {"id": new_id, "by": 0}
    game = type(host)(server, new_id, host.token).game()
    assert (game["you"], [seat["score"] for seat in game["seats"]]) == ([1], [0, 1])
    assert server.table(new_id).setup.seed != server.table(host.id).setup.seed


def test_a_clock_runs_from_a_seats_second_turn_and_the_server_calls_the_flag(server):
    host, friend = server.online(clock={"minutes": 0.03, "increment": 0})
    assert host.play("b2", "b4")["clock"]["left"] == pytest.approx([1.8, 1.8])
    assert friend.play("d2", "d4")["clock"]["running"]
    assert host.wait(lambda game: game["result"])["result"] == {"winner": 1, "reason": "time"}


def test_an_increment_is_added_when_the_turn_passes(server):
    players = server.online(
        "rise", clock={"minutes": 10, "increment": 1000}, options={"start": "long"}
    )
    play_some(players, 4)
    assert players[0].game()["clock"]["left"][0] < 600
    play_some(players, 1)
    assert players[0].game()["clock"]["left"][0] > 1400


def test_at_a_table_of_three_the_others_play_on(server):
    players = server.online("empire", 3, clock={"minutes": 0.1})
    play_some(players, 2)
    while not players[0].game()["clock"]["running"]:
        play_some(players, 1)
    game = players[0].wait(lambda game: any(player["out"] for player in game["view"]["players"]))
    assert (game["status"], game["view"]["players"][game["to_move"]]["out"]) == ("playing", False)


def test_a_socket_from_another_site_is_refused(server):
    player = server.create()
    with (
        pytest.raises(InvalidStatus, match="403"),
        player.socket(origin="https://elsewhere.example"),
    ):
        pass
    with player.socket(origin=server.url) as live:
        assert heard(live)["id"] == player.id


def test_a_bad_or_long_first_message_closes_the_socket_with_the_reason(server):
    player = server.create()
    with player.socket(token=5) as live:
        assert "first message" in heard(live, kind="error")["detail"]
    with (
        player.socket(padding="x" * limits.SOCKET_MESSAGE_BYTES) as live,
        pytest.raises(ConnectionClosed, match="1009"),
    ):
        live.recv(30)


def test_a_client_that_stops_reading_holds_up_nobody(server):
    player = server.create()
    with socket.socket() as deaf, player.socket() as live:
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        deaf.connect(("127.0.0.1", server.port))
        upgrade = (
            "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version:"
            " 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA=="
        )
        deaf.sendall(
            f"GET /api/games/{player.id}/live HTTP/1.1\r\nHost: here\r\n{upgrade}\r\n\r\n".encode()
        )
        eventually(lambda: b"101" in deaf.recv(1024))
        deaf.sendall(b"\x81\x82\0\0\0\0{}")
        for _ in range(150):
            player.play("c3")
            revision = player.undo().json()["revision"]
        assert heard(live, lambda game: game["revision"] == revision)
