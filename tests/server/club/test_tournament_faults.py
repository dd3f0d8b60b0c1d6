"""A tournament through crashes and races, on SQLite and on PostgreSQL."""

import time
from dataclasses import replace

import pytest

from clifftop.server import limits
from clifftop.server.club import players
from clifftop.server.club.tournaments import running, shelf
from clifftop.server.store import database
from tests.server.club.cups import finish, opened, request_for
from tests.server.club.members import at_once, let_all_move, move_once
from tests.server.store.test_postgres import started


@pytest.fixture(params=["SQLite", "PostgreSQL"])
def db(request, tmp_path):
    if request.param == "SQLite":
        yield f"sqlite:///{tmp_path / 'games.db'}"
    else:
        with started() as cluster:
            yield cluster.url


def test_each_round_is_paired_once_through_kills_and_results_at_once(db, serve):
    one = serve(db=db)
    cup = opened(one, "ABCD", system="round robin", pause=0, rated=True, clock={"minutes": 600})
    done, going = cup.begin()
    finish(done)
    moves = move_once(going)["log"]
    before = cup.state()
    one.kill()
    one.start()
    assert (cup.state(), going[0].game()["log"]) == (before, moves)

    # This kill comes just before the next round is paired, or just after.
    finish(going)
    one.kill()
    one.start()
    cup.wait(lambda state: state["round"] == 2)

    # Both servers also look for rounds that are due, and the organiser asks both for the next.
    other = serve(db=db)
    here, there = map(let_all_move, cup.games())
    resigned = at_once(lambda: here[0].post("/resign"), lambda: there[0].at(other).post("/resign"))
    begun = at_once(
        lambda: cup.post("rounds", round=3),
        lambda: cup.post("rounds", cup.organiser.at(other), round=3),
    )
    assert [answer.status_code for answer in resigned + begun] == [200] * 4

    # Whichever comes first, the ruling has the last word, and the rating follows the game.
    disputed, last = map(let_all_move, cup.games())
    finish(last)
    ruled, _ = at_once(
        lambda: cup.post("ruling", game=disputed[0].id, winner="draw"),
        lambda: disputed[0].at(other).post("/resign"),
    )
    assert (ruled.status_code, cup.outcome(disputed[0])) == (200, ([0.5, 0.5], "ruled"))
    state = replace(cup, organiser=cup.organiser.at(other)).state()
    assert (state["status"], list(map(len, state["rounds"]))) == ("over", [2, 2, 2])
    assert sum(each["points"] for each in state["standings"]) == 6
    assert [len(each.games()) for each in cup.players.values()] == [3] * 4
    rated = sum(each.ratings()["spires"]["games"] for each in cup.players.values())
    assert rated == (10 if disputed[0].game()["result"]["reason"] == "ruled" else 12)
    assert "Traceback" not in one.output + other.output

    # As when a request was let in just before its player was deleted.
    url = database.read_url(db)
    with database.changing(url) as (connection, _), pytest.raises(players.NoSuchPlayer):
        running.enter(connection, cup.id, "A" * 16)

    opening = (
        player.post("/api/tournaments", **request_for())
        for player in cup.players.values()
        for _ in range(limits.TOURNAMENTS_PER_ORGANISER)
    )
    count, refused = next(each for each in enumerate(opening) if each[1].status_code != 201)
    assert (count, refused.status_code) == (limits.NEW_TOURNAMENTS.at_once, 429)

    # Long afterwards, only what was played to its end, or is still being played, is kept.
    slow = opened(other, "EF", clock={"days": 14})
    slow.begin()
    with database.changing(url) as (connection, _):
        shelf.clear(connection, time.time() + 60)
    player = next(iter(cup.players.values()))
    assert [each["id"] for each in player.read("/api/tournaments")["tournaments"]] == [cup.id]
    assert slow.state()["status"] == "running"
