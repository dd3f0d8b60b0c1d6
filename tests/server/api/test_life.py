"""A game's life around the moves, through a server: names, cancelling, leaving and clearing."""

import asyncio
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from clifftop.api.calls import retried
from clifftop.games import GAMES
from clifftop.server.store import database, statements
from clifftop.table.errors import Stale
from tests.empire.positions import arranged
from tests.kit import record_of
from tests.servers import heard

every_game = pytest.mark.parametrize("game", GAMES)
CANCELLED = {"winner": None, "reason": "cancelled"}


@every_game
def test_two_sams_are_told_apart_in_the_seats_the_log_and_the_record(server, game):
    host = server.create(game, ["human", "friend"], players=[{"name": "Sam"}])
    seen = host.invited(name="Sam").post("/resign").json()
    assert [seat["name"] for seat in seen["seats"]] == ["Sam", "Sam (2)"]
    assert seen["log"][-1]["text"] == "Sam (2) resigned."
    assert "Sam (2)" in host.get("/record").text
    again = replace(host, id=host.post("/rematch").json()["id"]).game()
    assert again["seats"][again["you"][0]]["name"] == "Sam"


def test_a_resignation_that_opened_the_record_to_a_hidden_hand_is_not_undone(server):
    state = arranged("0,0a:0:1 1,0a:1:1", "", "b.ward", phase="action")
    player = server.load(record_of("empire", [], position=state))
    player.post("/resign", seat=0).raise_for_status()
    assert "b.ward" in player.get("/record").text
    assert player.undo().status_code == 409


def test_playing_on_cannot_show_a_hidden_hand_on_a_shared_device(server):
    def play_on(player):
        return player.post("/branch", moves=0, seat=2, level="easy").status_code

    hidden = server.create("empire", ["human"] * 3)
    assert play_on(hidden) == 403
    assert play_on(server.create("empire", ["human"] * 3, open_hands=True)) == 201
    for _ in range(2):
        hidden.post("/resign").raise_for_status()
    assert play_on(hidden) == 201


def test_an_unused_invite_is_cancelled_by_its_host_and_a_guest_only_leaves(server):
    host = server.create("empire", ["human", "friend", "friend"], players=[{"birthday": "02-29"}])
    guest = host.invited()
    assert host.spectator.post("/cancel").status_code == 403
    left = guest.post("/cancel").json()
    assert (left["status"], left["you"], left["seats"][1]["open"]) == ("waiting", [], True)
    game = host.post("/cancel").json()
    assert (game["status"], game["result"], "invite" in game) == ("over", CANCELLED, False)
    refusal = host.spectator.post("/join", invite=host.invite)
    assert (refusal.status_code, refusal.json()["detail"]) == (409, "That game was cancelled.")
    assert server.table(host.id).setup.seats[0].birthday is None


@every_game
@pytest.mark.parametrize("everybody_moves", [False, True])
def test_a_game_can_be_cancelled_until_everybody_has_moved(server, game, everybody_moves):
    players, movers = server.online(game), set()
    while len(movers) < 1 + everybody_moves:
        mover = next(player for player in players if player.moves())
        mover.play(mover.moves()[0])
        movers.add(mover)
    assert players[0].post("/cancel").status_code == (409 if everybody_moves else 200)
    seen = players[1].game()
    assert seen["result"] == (None if everybody_moves else CANCELLED)
    if not everybody_moves:
        assert [seat["score"] for seat in seen["seats"]] == [0, 0]
        assert (players[0].moves(), players[1].moves()) == ([], [])
        assert players[1].post("/resign").json() == {"detail": "The game is over."}


def test_the_server_cancels_it_unasked(server):
    host, _ = server.online(clock={"minutes": 3})
    with closing(sqlite3.connect(server.file, timeout=30)) as file, file:
        file.execute(
            "UPDATE games SET revision = revision + 1, due = due - 45,"
            """ data = replace(data, '"patience":45.0', '"patience":0') WHERE id = ?""",
            [host.id],
        )
    with host.socket() as live:
        assert heard(live, lambda game: game["result"])["result"] == CANCELLED


def test_one_who_resigns_at_a_table_of_three_is_listed_as_out(server):
    players = server.online("empire", 3)
    players[1].post("/resign")
    assert (players[1].summary()["out"], players[1].game(ui=1)["ui"]["out"]) == ([1], [1])


def test_a_game_that_another_server_cleared_is_gone_from_this_ones_memory(serve):
    server = serve()
    players = [server.create() for _ in range(3)]
    with closing(sqlite3.connect(server.file, timeout=30)) as file, file:
        file.execute("DELETE FROM games")
    responses = (
        players[0].post("/resign"),
        players[1].post("/moves", revision=1, move="c3"),
        players[2].get(),
    )
    assert [response.status_code for response in responses] == [404] * 3


def test_the_sockets_of_a_cleared_game_are_told(serve):
    player = serve().create()
    engine = database.connect(database.read_url(player.server.db))
    with player.socket() as live, engine.connect() as connection:
        heard(live)
        statements.delete_games(connection, [player.id], float("inf"))
        connection.commit()
        assert "game was not found" in heard(live, kind="error")["detail"]


def test_a_change_that_keeps_losing_is_given_up():
    attempts = []

    async def lose():
        attempts.append(None)
        raise Stale

    with pytest.raises(Stale):
        asyncio.run(retried(lose))
    assert len(attempts) == 10
