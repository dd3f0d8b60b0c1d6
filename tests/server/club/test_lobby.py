"""Listed games, challenges, and what players say to each other."""

from functools import partial

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from clifftop.games import GAMES
from tests.server.club.members import at_once, members, news_socket, refusal, seated, sign_up
from tests.servers import Player, heard


def lobby(server, host):
    """The lists that the game is in, and what they say of it."""
    lists = server.http.get("/api/lobby").json()
    return {name: game for name, games in lists.items() for game in games if game["id"] == host.id}


def challenges(member):
    return [each["id"] for each in member.read("/api/ui/players/{me}/news")["challenges"]]


@pytest.mark.parametrize("game", GAMES)
def test_a_listed_game_is_joined_with_no_invite_and_can_then_be_watched(server, game):
    _, ada, ben = members(server, "Ada", "Ada", "Ben")
    unlisted, host = ada.create(game), ada.create(game, listed=True, rated=True, clock={"days": 2})
    assert lobby(server, unlisted) == {}
    assert ben.seat(unlisted.id).post("/join").status_code == 403
    listed = lobby(server, host)["games"]
    assert (listed["game"], listed["clock"], listed["rated"]) == (game, {"days": 2}, True)
    assert listed["options"] == host.game()["options"]
    assert [seat["name"] for seat in listed["seats"]] == [ada.title, None]

    assert ben.seat(host.id).post("/join").json()["seat"] == 1
    assert list(lobby(server, host)) == ["running"]
    assert host.game()["clock"]["left"] == [2 * 24 * 3600] * 2
    with host.spectator.socket() as watching:
        assert heard(watching)["view"] == server.table(host.id).state.view(None)
    host.post("/resign").raise_for_status()
    assert lobby(server, host) == {}


def test_a_guests_table_is_listed_for_as_long_as_it_has_a_free_seat(server):
    host = server.create("empire", ["human", "friend", "friend"], listed=True)
    joined = server.http.post(f"/api/games/{host.id}/join").json()
    assert [s["name"] is None for s in lobby(server, host)["games"]["seats"]] == [0, 0, 1]
    Player(server, host.id, joined["token"]).post("/cancel").raise_for_status()
    assert [s["name"] is None for s in lobby(server, host)["games"]["seats"]] == [0, 1, 1]
    host.post("/cancel").raise_for_status()
    assert (lobby(server, host), host.spectator.post("/join").status_code) == ({}, 409)
    alone = {"game": "rise", "seats": ["human", "easy"], "listed": True}
    assert server.http.post("/api/games", json=alone).status_code == 422


def test_the_lobbys_socket_tells_of_each_change_but_not_to_another_site(server):
    with news_socket(server) as live:
        heard(live, kind="news")
        host = server.create(seats=["human", "friend"], listed=True)
        heard(live, lambda _: lobby(server, host), kind="news")
        host.invited()
        heard(live, lambda _: "running" in lobby(server, host), kind="news")
    with pytest.raises(InvalidStatus, match="403"):
        connect(f"ws://127.0.0.1:{server.port}/api/lobby/live", origin="null", proxy=None)


def test_of_all_who_reach_for_the_last_seat_one_gets_it(server):
    host, *rivals = members(server, *"ABCDEF")
    table = host.create(listed=True)
    seats = [*(each.seat(table.id) for each in rivals), table.spectator, table.spectator]
    answers = at_once(*(partial(seat.post, "/join") for seat in seats))
    assert sorted(each.status_code for each in answers) == [200, *[409] * 6]
    assert [len(each.games()) for each in rivals] == [each.is_success for each in answers[:5]]


def test_a_challenge_keeps_its_seat_for_one_player_who_may_decline(server):
    ada, ben, cy = members(server, "Ada", "Ben", "Cy")
    declined, taken = ada.create(challenge=ben.id), ada.create(challenge=ben.id, listed=True)
    assert (challenges(ben), challenges(cy), ben.games()) == ([taken.id, declined.id], [], [])
    assert lobby(server, taken) == {}
    for other in (cy.seat(taken.id), taken.spectator):
        assert "kept for somebody else" in refusal(other.post("/join", invite=taken.invite))[1]
        assert other.post("/cancel").status_code == 403
    assert ben.seat(declined.id).post("/cancel").json()["result"]["reason"] == "cancelled"
    assert ben.seat(taken.id).post("/join").json()["seat"] == 1
    assert (challenges(ben), [each["id"] for each in ben.games()]) == ([], [taken.id])

    of_three = ada.create("empire", ["human", "friend", "friend"], challenge=ben.id)
    assert cy.join(of_three).game()["you"] == [2]
    of_three.post("/cancel").raise_for_status()
    assert challenges(ben) == []


def test_a_player_who_sits_down_or_gets_up_with_their_socket_open_is_counted_so(server):
    def present(game):
        return [seat["connected"] for seat in game["seats"]], game["spectators"]

    ada, ben = members(server, "Ada", "Ben")
    host = ada.create("empire", ["human", "friend", "friend"], listed=True)
    with ben.seat(host.id).socket() as live:
        assert present(heard(live)) == ([False] * 3, 1)
        ben.join(host)
        assert present(heard(live, lambda game: game["you"])) == ([False, True, False], 0)
        ben.seat(host.id).post("/cancel").raise_for_status()
        assert present(heard(live, lambda game: not game["you"])) == ([False] * 3, 1)


def test_a_challenge_is_from_one_player_to_another(server):
    ada, body = sign_up(server, "Ada"), {"game": "rise", "seats": ["human", "friend"]}
    assert server.http.post("/api/games", json=body | {"challenge": ada.id}).status_code == 403
    statuses = [ada.post("/api/games", **body, challenge=who) for who in (ada.id, "x" * 16, "\0")]
    assert ([each.status_code for each in statuses], ada.games()) == ([422, 404, 404], [])


@pytest.mark.parametrize("game", GAMES)
def test_phrases_and_a_draw_reach_the_rival_and_the_record_reads_back(server, game):
    host, rival = seats = seated(members(server, "Ada", "Ben"), game)
    mover = seats[host.game()["to_move"]]
    seen = mover.get("/moves").json()
    for route in ("/say", "/draw"):
        assert host.spectator.post(route, phrase="luck").status_code == 403
    assert host.post("/say", phrase="draw").status_code == 422
    with rival.socket() as live:
        host.post("/say", phrase="luck").raise_for_status()
        said = heard(live, lambda game: game["said"])["said"]
        assert said == [{"seat": 0, "phrase": "luck", "text": "Good luck!", "moves": 0}]
        mover.post("/moves", revision=seen["revision"], move=seen["moves"][0]).raise_for_status()
        host.post("/draw").raise_for_status()
        heard(live, lambda game: game["draw_offers"] == [0])
    assert rival.post("/draw", agree=False).json()["draw_offers"] == []
    rival.post("/draw").raise_for_status()
    drawn = host.post("/draw").json()
    assert (drawn["status"], drawn["result"]) == ("over", {"winner": None, "reason": "agreed"})
    assert server.load(host.get("/record").text).game(seat=0)["view"] == drawn["view"]
