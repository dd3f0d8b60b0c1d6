"""No server analyses the position of an online game that is being played on any of them."""

import sqlite3
from contextlib import closing

import pytest
import sqlalchemy as sa

from clifftop.games import GAMES
from clifftop.server.store import database, statements
from tests.kit import rng
from tests.servers import Server


@pytest.fixture(scope="module")
def servers(tmp_path_factory):
    folder = tmp_path_factory.mktemp("two")
    with Server(folder / "first") as first, Server(folder / "second", db=first.db) as second:
        yield first, second


def played_on(players, count):
    """The position after so many more moves."""
    choices = rng()
    for _ in range(count):
        mover = next(player for player in players if player.moves())
        mover.play(choices.choice([move for move in mover.moves() if "jump" not in move]))
    return players[0].server.table(players[0].id).state


def analysis(server, state, spelling=str):
    body = {"position": spelling(state)}
    return server.http.post(f"/api/ui/catalog/{state.game}/analysis", json=body).status_code


@pytest.mark.parametrize("game", GAMES)
def test_a_server_that_never_loaded_the_game_refuses_each_position_at_once(servers, game):
    players = servers[0].online(game)
    for count in (7, 1):
        state = played_on(players, count)
        assert [analysis(server, state) for server in reversed(servers)] == [403, 403]
    assert analysis(servers[1], state, lambda state: f"  {state}\n") == 403


def test_the_refusal_outlasts_a_restart_and_ends_with_the_position_or_the_game(servers):
    first, second = servers
    players = first.online(options={"supply": "unlimited"})
    assert analysis(second, played_on(players, 6)) == 200
    earlier, state = played_on(players, 1), played_on(players, 1)
    second.stop()
    second.start()
    assert (analysis(second, state), analysis(second, earlier)) == (403, 200)
    players[0].post("/resign")
    assert analysis(second, state) == 200


@pytest.mark.parametrize("game", ["spires", "rise"])
def test_a_copy_of_the_position_gets_no_hint_and_no_review(servers, game):
    state = played_on(servers[0].online(game), 11)
    copy = servers[1].create(game, position=str(state))
    assert copy.get("/hint").status_code == 403
    body = {"position": str(state), "move": copy.moves()[0]}
    assert servers[1].http.post(f"/api/ui/catalog/{game}/review", json=body).status_code == 403


def test_a_game_on_one_device_may_be_analysed(servers):
    assert analysis(servers[1], played_on([servers[0].create()], 9)) == 200


def test_the_check_is_one_lookup_in_an_index(servers):
    engine, asked = database.connect(database.read_url(servers[0].db)), []
    sa.event.listen(engine, "before_cursor_execute", lambda *call: asked.append(call[2:4]))
    with engine.connect() as connection:
        assert not statements.is_live(connection, "nowhere")
    engine.dispose()
    ((query, parameters),) = asked
    with closing(sqlite3.connect(servers[0].file)) as stored:
        ((*_, plan),) = stored.execute(f"EXPLAIN QUERY PLAN {query}", parameters)
    assert "USING INDEX games_live_position (live_position=?)" in plan
