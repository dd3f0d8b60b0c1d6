"""A table's life around the moves: names, cancelling, leaving, and looking back."""

import asyncio
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from clifftop.core.events import Forfeit
from clifftop.core.records.reader import read_record
from clifftop.games import GAMES, find
from clifftop.server import seating, views
from clifftop.server import table as table_module
from clifftop.server.clock import Clock
from clifftop.server.errors import Stale
from clifftop.server.setup import FRIEND, Seat, Setup
from clifftop.server.store import database, statements
from clifftop.server.table import Table
from clifftop.server.tables import retried
from tests.empire.positions import arranged
from tests.kit import ROOT, random_game, record_of
from tests.servers import heard

every_game = pytest.mark.parametrize("game", GAMES)
CANCELLED = {"winner": None, "reason": "cancelled"}


def setup_of(game, *names, **more):
    seats = tuple(Seat(FRIEND, f"token {n}", name) for n, name in enumerate(names))
    return Setup(game, GAMES[game].read_options({}, len(seats)), seats, **more)


@pytest.mark.parametrize(
    ("given", "shown"),
    [
        (["Sam", "Sam", "Sam"], ["Sam", "Sam (2)", "Sam (3)"]),
        (["Sam", "SAM", "Ｓam\u200b"], ["Sam", "SAM (2)", "Ｓam\u200b (3)"]),
        (["Sam (2)", "Sam", "Sam"], ["Sam (2)", "Sam", "Sam (3)"]),
        (["Tide", None], ["Tide", "Tide (2)"]),
    ],
)
def test_no_two_seats_read_alike(given, shown):
    assert setup_of("empire", *given).names == shown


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


@every_game
@pytest.mark.parametrize(("minutes", "patience"), [(1, 45), (10, 150)])
def test_a_timed_game_is_cancelled_when_a_seat_lets_its_first_turn_go(game, minutes, patience):
    table, now = seating.new_table(setup_of(game, "A", "B", clock=Clock.of(minutes, 0, 2)), 7), 7
    while not table.clock_runs:
        assert table.due(now) == now + patience
        assert table.timed_out(now + patience - 1) is table
        assert table.timed_out(now + patience).result == CANCELLED
        table = table.after(table.state.moves()[0], now := now + 20)
    assert table.timed_out(now + minutes * 60).events[-1] == Forfeit(table.to_move, "time")


def test_only_a_timed_invite_lapses_after_a_day():
    untimed = replace(setup_of("rise", "A", "B"), seats=(Seat(FRIEND, "token"), Seat(FRIEND)))
    timed = seating.new_table(replace(untimed, clock=Clock.of(3, 2, 2)), 7)
    assert (seating.new_table(untimed, 7).due(7), timed.due(7)) == (None, 7 + 24 * 3600)
    assert timed.timed_out(7 + 24 * 3600).result == CANCELLED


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
        assert "no such game" in heard(live, kind="error")["detail"]


def test_a_change_that_keeps_losing_is_given_up():
    attempts = []

    async def lose():
        attempts.append(None)
        raise Stale

    with pytest.raises(Stale):
        asyncio.run(retried(lose))
    assert len(attempts) == 10


@every_game
def test_looking_back_replays_only_a_few_events_however_long_the_game(game, monkeypatch):
    states, moves = max(
        (random_game(game, 5, 400, level) for level in ("random", "easy")), key=lambda g: len(g[1])
    )
    table = Table.replayed("", 1, replace(setup_of(game, "A", "B"), seed="5"), moves)
    applied, apply = [], table_module.apply
    monkeypatch.setattr(table_module, "apply", lambda *move: applied.append(1) or apply(*move))
    for count, state in enumerate(states):
        applied.clear()
        assert table.state_after(count) == state
        assert len(applied) < 32
    applied.clear()
    assert [entry["move"] for entry in views.log_json(table, None, len(moves))] == moves[-1:]
    assert len(applied) <= 32 < len(moves)


def test_undo_replays_only_a_few_events_and_leaves_what_a_whole_replay_would(monkeypatch):
    record = read_record((ROOT / "tests/stored/0.1/rise-long.txt").read_bytes(), find).record
    setup, moves = (
        replace(setup_of("rise", "A", "B"), options=record.options, seed="0"),
        record.events,
    )
    table = Table.replayed("", 1, setup, moves)
    applied, apply = [], table_module.apply
    monkeypatch.setattr(table_module, "apply", lambda *move: applied.append(1) or apply(*move))
    undone = table.undone()
    assert len(applied) < 150 < len(moves)
    assert undone == Table.replayed("", 1, setup, moves[: len(undone.events)])
