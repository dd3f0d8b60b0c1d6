"""Which games count, what they do to ratings, and where that is shown."""

from functools import partial

import pytest

from clifftop.games import GAMES
from clifftop.server.club.ratings import START, SURE_AFTER
from tests.kit import random_game
from tests.server.club.members import (
    at_once,
    let_all_move,
    members,
    refusal,
    seated,
    sign_up,
    won,
)


def gains(players, game):
    return [each.ratings()[game]["rating"] - START for each in players]


def offer(seat):
    return seat.post("/offer", "/api/ui/games", answer="yes").raise_for_status().json()["id"]


@pytest.mark.parametrize(
    ("game", "expected"),
    [
        *((game, [111, -111]) for game in GAMES),
        ("empire", [121, -60, -60]),
        ("empire", [117, -39, -39, -39]),
    ],
)
def test_a_rated_game_moves_that_games_rating_of_everybody_at_the_table(server, game, expected):
    players = members(server, *"ABCD"[: len(expected)])
    seats = won(players, game, rated=True)
    for player, gain in zip(players, expected, strict=True):
        assert player.ratings() == {game: {"rating": START + gain, "games": 1, "unsure": True}}
    changes = seats[0].get("/ratings", "/api/ui/games").json()
    assert {each["player"]: each["gain"] for each in changes} == {
        player.id: gain for player, gain in zip(players, expected, strict=True)
    }


def test_a_game_that_is_played_out_or_lost_on_time_counts(server):
    players = members(server, "Ada", "Ben")
    seats, (states, moves) = seated(players, rated=True), random_game("spires", 1, level="easy")
    for revision, (state, move) in enumerate(zip(states, moves, strict=False), 2):
        seats[state.to_move].post("/moves", revision=revision, move=move).raise_for_status()
    assert gains(players, "spires")[states[-1].result.winner] == 111

    players = members(server, "Cy", "Di")
    first, second = seated(players, rated=True, clock={"minutes": 0.001})
    first.play("b2", "b4")
    second.play("d2", "d4")
    assert first.wait(lambda game: game["result"])["result"] == {"winner": 1, "reason": "time"}
    assert gains(players, "spires") == [-111, 111]


def test_a_draw_brings_ratings_together_and_beats_whoever_was_out(server):
    players = members(server, "Ada", "Ben", "Cy")
    won(players[:2], rated=True)
    for seat in let_all_move(seated(players[:2], rated=True)):
        seat.post("/draw").raise_for_status()
    ahead, behind = gains(players[:2], "spires")
    assert 0 < ahead == -behind < 111

    seats = let_all_move(seated(players, "empire", rated=True))
    for seat, route in zip(seats, ("/resign", "/draw", "/draw"), strict=True):
        seat.post(route).raise_for_status()
    assert gains(players, "empire") == [-60, 30, 30]


@pytest.mark.parametrize("game", GAMES)
def test_a_game_counts_only_if_it_was_rated_and_every_seat_has_moved(server, game):
    players = members(server, "Ada", "Ben")
    won(players, game)
    for route in ("/resign", "/draw", "/cancel"):
        seats = seated(players, game, rated=True)
        first = seats[mover := seats[0].game()["to_move"]]
        while moves := first.moves():
            first.play(moves[0])
        seats[1 - mover].post(route).raise_for_status()
        first.post(route)
        assert first.game()["status"] == "over"
    assert [each.ratings() for each in players] == [{}, {}]


def test_nobody_is_rated_against_themselves_a_guest_or_the_computer(server):
    ada = sign_up(server, "Ada")
    for seats in (
        ["human", "human"],
        ["human", "easy"],
        ["human", "friend", "easy"],
        ["human", "human", "friend"],
    ):
        status, detail = refusal(ada.post("/api/games", game="empire", seats=seats, rated=True))
        assert (status, "rated game" in detail) == (422, True)
    body = {"game": "rise", "seats": ["human", "friend"], "rated": True}
    assert server.http.post("/api/games", json=body).status_code == 403
    host = ada.create(rated=True)
    assert host.spectator.post("/join", invite=host.invite).status_code == 403
    assert ada.on_another_device().join(host).game()["you"] == [0]
    assert host.game()["status"] == "waiting"


def test_endings_that_race_or_are_repeated_count_once(server):
    players = members(server, "Ada", "Ben")
    seats = let_all_move(seated(players, rated=True))
    endings = [partial(seat.post, route) for seat in seats for route in ("/resign", "/draw")]
    at_once(*endings * 3)
    seats[0].post("/say", phrase="game").raise_for_status()
    offer(seats[0])
    assert [each.ratings()["spires"]["games"] for each in players] == [1, 1]
    (score,) = players[0].read("/api/ui/players/{me}/profile")["rivals"]
    assert score["wins"] + score["draws"] + score["losses"] == 1


def test_a_rematch_is_rated_only_if_everybody_has_said_yes_to_it(server):
    ada, ben = players = members(server, "Ada", "Ben")
    first = won(players, rated=True)
    offer(first[0])
    agreed = offer(first[1])
    second = let_all_move([ben.seat(agreed), ada.seat(agreed)])
    assert second[0].post("/resign").json()["rated"]
    unasked = second[1].post("/rematch").json()["id"]
    third = let_all_move([ada.seat(unasked), ben.seat(unasked)])
    assert not third[1].post("/resign").json()["rated"]
    assert [each.ratings()["spires"]["games"] for each in players] == [2, 2]


def test_the_leaderboard_and_a_profile(server):
    def leaders():
        ours = {each.id for each in (ada, ben, cy)}
        listed = server.http.get("/api/leaderboard/rise").json()["players"]
        return [(each["name"], each["unsure"]) for each in listed if each["id"] in ours]

    ada, ben, cy = members(server, "Ada", "Ben", "Cy")
    played = [won([cy, ada], "rise", rated=True)[0].id]
    played += [won([ada, ben], "rise", rated=True)[0].id for _ in range(SURE_AFTER - 1)]
    assert leaders() == [("Ada", False), ("Cy", True), ("Ben", True)]
    played.append(won([ada, ben], "rise", rated=True)[0].id)
    assert leaders() == [("Ada", False), ("Ben", False), ("Cy", True)]
    assert server.http.get("/api/leaderboard/chess").status_code == 422

    private = won([ben, ada])[0].id
    own, public = (each.read(f"/api/ui/players/{ada.id}/profile") for each in (ada, cy))
    assert [each["id"] for each in own["history"]["games"]] == [private, *played[::-1]]
    assert [each["id"] for each in public["history"]["games"]] == played[::-1]
    rivals = [(each["name"], each["wins"], each["losses"]) for each in public["rivals"]]
    assert rivals == [("Ben", SURE_AFTER, 1), ("Cy", 0, 1)]
    rating, plotted = START, [START]
    for game in public["history"]["games"][::-1]:
        plotted.append(rating := rating + game["gain"])
    assert [point for _, point in public["plots"]["rise"]] == plotted
    assert public["ratings"]["rise"]["rating"] == rating

    for _ in range(9):
        seated([ada, ben])[0].post("/resign").raise_for_status()
    history = partial(ada.read, "/api/ui/players/{me}/history")
    assert [each["id"] for each in history(**{"from": history()["next"]})["games"]] == played[:1]
