"""Rematches: offering, declining, and what carries over."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace

import pytest

from clifftop.games import GAMES


def finished(server, game="spires", count=2, **body):
    players = server.online(game, count, **body)
    for player in players[1:]:
        player.post("/resign").raise_for_status()
    return players


def answer(player, word):
    return player.post("/offer", "/api/ui/games", answer=word)


def moved_to(player, response):
    return replace(player, id=response.raise_for_status().json()["id"])


@pytest.mark.parametrize("game", GAMES)
def test_an_offer_seats_nobody_until_it_is_accepted(server, game):
    host, friend = finished(server, game)
    assert answer(host, "yes").json() == {"id": host.id}
    offer = friend.summary()["rematch"]
    assert (offer["by"], offer["status"]) == (0, "offered")
    assert (friend.game()["rematch"], friend.game()["rematch_offer"]) == (None, {"by": 0})
    assert replace(friend, id=offer["id"]).get().status_code == 404
    assert answer(host, "start").status_code == 409
    new = moved_to(friend, answer(friend, "yes"))
    assert (new.id, new.game()["status"], new.game()["you"]) == (offer["id"], "playing", [0])
    assert host.summary()["rematch"]["status"] == "playing"


@pytest.mark.parametrize("refuser", [0, 1], ids=["withdrawn", "declined"])
def test_an_offer_that_is_refused_is_gone_and_can_be_made_again(server, refuser):
    players = host, friend = finished(server)
    answer(host, "yes")
    answer(players[refuser], "no").raise_for_status()
    assert friend.game()["rematch_offer"] is None
    assert answer(friend, "yes").json() == {"id": friend.id}
    assert moved_to(host, answer(host, "yes")).game()["status"] == "playing"


@pytest.mark.parametrize("last_word", [(2, "no"), (1, "start")], ids=["declines", "has left"])
def test_a_table_goes_on_without_one_who(server, last_word):
    players = finished(server, "empire", 3, options={"layout": "valley", "first": 2})
    colours = [seat["colour"] for seat in players[0].game()["seats"]]
    for player in players[:2]:
        assert answer(player, "yes").json() == {"id": player.id}
    answer(players[last_word[0]], last_word[1]).raise_for_status()
    host, _, absent = (replace(p, id=p.game()["rematch"]["id"]).game() for p in players)
    assert [(seat["colour"], seat["score"]) for seat in host["seats"]] == [
        (colours[1], 0),
        (colours[0], 1),
    ]
    assert (host["status"], host["options"]["players"], absent["you"]) == ("playing", 2, [])
    assert answer(players[2], "yes").status_code == 409


def test_the_public_route_begins_at_once_and_a_rival_who_was_not_asked_can_decline(server):
    host, friend = finished(server)
    new = moved_to(host, host.post("/rematch"))
    assert replace(friend, id=new.id).moves()
    answer(friend, "no").raise_for_status()
    assert new.game()["result"] == {"winner": None, "reason": "cancelled"}
    assert [seat["score"] for seat in new.game()["seats"]] == [0, 1]


def test_the_public_route_accepts_an_offer_from_the_page(server):
    host, friend = finished(server)
    answer(host, "yes")
    begun = friend.post("/rematch").json()
    assert (host.game()["rematch"], host.game()["rematch_offer"], begun["by"]) == (begun, None, 0)
    assert replace(friend, id=begun["id"]).moves()


def test_the_public_route_does_not_seat_one_who_has_declined(server):
    host, friend = finished(server)
    answer(host, "yes")
    answer(friend, "no")
    assert host.post("/rematch").status_code == 409
    assert moved_to(friend, friend.post("/rematch")).moves()


def test_playing_again_after_the_rematch_is_over_goes_on_with_the_series(server):
    first = server.create(seats=["human", "easy"])
    first.post("/resign")
    second = moved_to(first, first.post("/rematch"))
    assert first.post("/rematch").json()["id"] == second.id
    second.post("/resign")
    third = moved_to(first, first.post("/rematch"))
    game = third.game()
    assert third.id not in (first.id, second.id)
    assert (game["status"], [seat["score"] for seat in game["seats"]]) == ("playing", [0, 2])


@pytest.mark.parametrize(
    ("start", "talents"),
    [
        ({"options": {"talents": "mason,-"}}, "-,mason"),
        ({"position": "00000/00000/00000/00000/00000 b4,d2 d4,b2 e mason,porter"}, "porter,mason"),
    ],
)
def test_a_chosen_talent_stays_with_its_player(server, start, talents):
    player = server.create(seats=["human", "easy"], **start)
    player.post("/resign")
    game = moved_to(player, player.post("/rematch")).game()
    assert (game["options"]["talents"], game["view"]["talents"][game["you"][0]]) == (
        talents,
        "mason",
    )


def test_requests_that_arrive_at_once_at_two_servers_store_one_game(serve):
    one = serve()
    two = serve(db=one.db)
    players = [player.at(server) for player in finished(one) for server in (one, two)]
    with ThreadPoolExecutor(4) as pool:
        ids = set(pool.map(lambda player: player.post("/rematch").json()["id"], players))
    with closing(sqlite3.connect(one.file)) as database:
        stored = {game_id for (game_id,) in database.execute("SELECT id FROM games")}
    assert (len(ids), stored) == (1, ids | {players[0].id})
