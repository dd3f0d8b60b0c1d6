"""Tournaments from the first entry to the final standings, on a real server."""

import csv
import io
import random
from collections import Counter
from itertools import combinations, groupby

import pytest
from websockets.exceptions import ConnectionClosed

from clifftop.server import limits
from tests.server.club.cups import finish, opened, request_for
from tests.server.club.members import (
    let_all_move,
    members,
    move_once,
    news_socket,
    refusal,
    sign_up,
)
from tests.servers import heard

ANY_TIME = {"minutes": 600, "increment": 2}


def pairs(state):
    boards = (board for boards in state["rounds"] for board in boards)
    return [(each["first"], each["second"]) for each in boards if each["second"] is not None]


def sides(state, row):
    return [pair.index(row) for pair in pairs(state) if row in pair]


def rated_games(player):
    return sum(each["games"] for each in player.ratings().values())


@pytest.mark.parametrize("system", ["round robin", "swiss"])
@pytest.mark.parametrize(
    ("game", "options", "clock"),
    [
        ("spires", {"rules": 2, "talents": "draft"}, ANY_TIME),
        ("rise", {"variant": "towers", "start": "long"}, {"days": 2}),
        ("empire", {"rules": 2, "difficulty": "beginner"}, ANY_TIME),
    ],
)
def test_each_game_is_played_with_its_options_clock_byes_and_alternate_sides(
    server, system, game, options, clock
):
    cup = opened(server, "ABC", system=system, game=game, options=options, clock=clock, rated=True)
    for played in range(3):
        (seats,) = cup.begin()
        if game != "empire":  # whose record is kept until the end
            assert f", round {played + 1}\nResult: *" in seats[0].get("/record").text
        for number, seat in enumerate(seats):
            shown, player = seat.game(), cup.holder(seat)
            assert (shown["you"], shown["status"]) == ([number], "playing")
            assert (shown["game"], shown["tournament"]) == (game, cup.id)
            assert shown["options"].items() >= options.items()
            assert shown["options"].get("first", 0) == 0
            assert shown["clock"].items() >= clock.items()
            assert shown["seats"][number]["name"] == player.title
            assert player.games()[0]["id"] == seat.id
        finish(seats)
    state = cup.state()
    assert (state["status"], state["next_round_in"]) == ("over", None)
    assert [sorted(sides(state, row)) for row in range(3)] == [[0, 1]] * 3
    # Only a Swiss gives a point for a bye.
    level = (1, 2 if system == "swiss" else 1)
    assert {(each["place"], each["points"]) for each in state["standings"]} == {level}
    assert [rated_games(each) for each in cup.players.values()] == [2] * 3


@pytest.mark.parametrize("listed", [False, True])
def test_a_seat_is_its_players_alone_and_the_game_cannot_be_called_off(server, listed):
    cup = opened(server, "AB", listed=listed)
    (seats,) = cup.begin()
    first, second = seats
    for outsider in (cup.organiser.seat(first.id), first.spectator):
        assert outsider.game()["you"] == []
        assert outsider.post("/join").status_code == (409 if listed else 403)
        assert outsider.send(first.moves()[0]).status_code == 403
        assert outsider.post("/cancel").status_code == 403
    assert second.send(first.moves()[0]).status_code == 403
    assert "Ask its organiser" in first.post("/cancel").json()["detail"]
    lobby = server.http.get("/api/lobby").json()
    assert first.id not in [each["id"] for each in lobby["games"]]
    assert (first.id in [each["id"] for each in lobby["running"]]) == listed
    for viewer in (server.http, cup.organiser, cup.holder(first)):
        known = [each["id"] for each in viewer.get("/api/tournaments").json()["tournaments"]]
        assert (cup.id in known) == (listed or viewer is not server.http)
    assert cup.holder(first).on_another_device().seat(first.id).game()["you"] == [0]
    # A rematch is a friendly game.
    finish(seats)
    before = cup.state()
    again = first.post("/rematch", answer="now").raise_for_status().json()["id"]
    finish([cup.holder(seat).seat(again) for seat in reversed(seats)])
    assert cup.state() == before and rated_games(cup.holder(first)) == 0


def test_only_the_organiser_starts_rules_takes_out_and_ends(server):
    cup = opened(server, "ABCD")
    ann, bob, *_ = cup.players.values()
    assert refusal(cup.post("rounds", ann, round=1)) == (403, "Only the organiser can do that.")
    seats, _ = cup.begin()
    before = cup.state()
    for route, body in {
        "rounds": {"round": 2},
        "ruling": {"game": seats[0].id, "winner": "first"},
        "withdraw": {"player": bob.id},
        "end": {},
    }.items():
        assert refusal(cup.post(route, ann, **body)) == (403, "Only the organiser can do that.")
        assert server.http.post(f"{cup.path}/{route}", json=body).status_code == 403
    assert server.http.post(f"{cup.path}/enter").status_code == 403
    assert server.http.post("/api/tournaments", json=request_for()).status_code == 403
    friendly = cup.organiser.create()
    assert cup.post("ruling", game=friendly.id, winner="first").status_code == 404
    assert cup.post("withdraw", player=cup.organiser.id).status_code == 404
    assert [cup.post("rounds", round=n).status_code for n in (0, 1, 2, 3)] == [409, 200, 409, 409]
    assert cup.state() == before

    cup.do("withdraw", ann)
    cup.do("withdraw", player=bob.id)
    assert [cup.standing(each)["barred"] for each in (ann, bob)] == [False, True]
    assert cup.do("end")["ending"]
    for seats in cup.games():
        finish(seats)
    assert (cup.state()["status"], cup.state()["round"]) == ("over", 1)
    for route in ("enter", "withdraw"):
        assert refusal(cup.post(route)) == (409, "That tournament has ended.")


def test_before_the_start_people_come_and_go_and_it_can_be_cancelled(server):
    cup = opened(server, "ABC", system="round robin", listed=True)
    ann, bob, cy = cup.players.values()
    assert cup.enter(ann)["players"] == 3
    cup.do("withdraw", ann)
    assert [each["title"][0] for each in cup.do("withdraw", player=bob.id)["standings"]] == ["C"]
    assert ann.read("/api/players/{me}/export")["tournaments"] == []
    assert "removed you" in cup.post("enter", bob).json()["detail"]
    assert refusal(cup.post("rounds", round=1)) == (409, "A tournament needs at least two players.")
    assert cup.enter(ann)["players"] == 2
    assert cup.do("end")["status"] == "cancelled"
    assert cup.id not in [each["id"] for each in cy.read("/api/tournaments")["tournaments"]]


def test_a_latecomer_plays_from_the_next_round_until_it_is_too_late(server):
    swiss, robin = opened(server, "ABCD"), opened(server, "ABCD", system="round robin")
    late, later = members(server, "Late", "Later")
    for cup, why in ((swiss, "the last round has begun"), (robin, "once it is half over")):
        games = cup.begin()
        assert cup.enter(late)["takes_newcomers"] and len(cup.games()) == 2
        for _ in range(2):
            for seats in games:
                finish(seats)
            games = cup.begin()
            assert late.token in [seat.token for seats in games for seat in seats]
        assert not cup.state()["takes_newcomers"]
        assert why in cup.post("enter", later).json()["detail"]


def test_one_who_withdraws_finishes_their_game_and_may_come_back(server):
    cup = opened(server, "ABCD", system="round robin")
    seats, others = cup.begin()
    leaver = cup.holder(seats[0])
    cup.do("withdraw", leaver)
    finish(seats)
    finish(others, None)
    state = cup.state()
    assert [each["points"] for each in state["standings"]] == [1.5, 1.5, 1, 0]
    assert cup.standing(leaver)["withdrawn"] and state["walkovers"] == [[0, 2], [1, 2]]
    (seats,) = cup.begin()
    assert leaver not in map(cup.holder, seats)
    assert cup.enter(leaver)["walkovers"] == []
    finish(seats)
    while cup.state()["status"] == "running":
        for seats in cup.begin():
            finish(seats)
    assert sorted(map(sorted, pairs(cup.state()))) == list(map(list, combinations(range(4), 2)))


def test_coming_back_never_leaves_a_swiss_without_a_pairing(server):
    cup = opened(server, "AB", rounds=5)
    ann, bob = cup.players.values()
    cy, di = members(server, "Cy", "Di")
    for coming, going in (([cy], bob), ([di], cy), ([bob, cy], ann)):
        (seats,) = cup.begin()
        cup.do("withdraw", going)
        for player in coming:
            cup.enter(player)
        finish(seats)
    # Ann has met them all, and with her there would be no bye to give.
    assert "would have to meet twice" in cup.post("enter", ann).json()["detail"]
    assert len(cup.begin()) == 1


def test_a_deleted_player_gives_up_and_a_deleted_organiser_stops_nothing_that_has_begun(server):
    cup = opened(server, "ABCD", system="round robin", pause=0, rated=True)
    unbegun = cup.organiser.post("/api/tournaments", **request_for()).json()["id"]
    seats, others = cup.begin()
    leaver, rival = map(cup.holder, let_all_move(seats))
    for player in (leaver, cup.organiser):
        player.post("/api/players/{me}/delete").raise_for_status()
    assert cup.outcome(seats[0]) == ([0, 1], "played") and rated_games(rival) == 1
    assert (cup.standing(leaver)["title"], cup.state()["organiser"]) == (None, None)
    assert rival.read(f"/api/tournaments/{unbegun}")["status"] == "cancelled"
    finish(others)
    for number in (2, 3):
        cup.wait(lambda state, number=number: state["round"] == number)
        finish(*cup.games())
    assert cup.state()["status"] == "over"
    assert "Deleted player" in server.http.get(f"{cup.path}/standings.csv").text


@pytest.mark.parametrize("game", ["spires", "rise", "empire"])
def test_a_no_show_loses_unrated_and_is_not_paired_again(server, game):
    cup = opened(server, "AB", game=game, clock=ANY_TIME, grace=1, rated=True)
    cup.do("rounds", round=1)
    state = cup.wait(lambda state: state["status"] == "over")
    winner, absent = state["standings"]
    ((board,),) = state["rounds"]
    assert (winner["points"], winner["withdrawn"], board["how"]) == (1, False, "absent")
    assert (absent["points"], absent["withdrawn"]) == (0, True)
    seat = cup.players[absent["player"]].seat(board["game"])
    assert seat.game()["you"] == [server.table(seat.id).state.to_move]
    assert seat.game()["result"] == {"winner": 1 - seat.game()["you"][0], "reason": "absent"}
    assert [rated_games(each) for each in cup.players.values()] == [0, 0]


def test_a_ruling_stops_a_running_game_or_corrects_the_points_and_never_changes_a_rating(server):
    cup = opened(server, "ABCD", rated=True, rounds=1)
    running, played = cup.begin()
    finish(played)
    ratings = [each.ratings() for each in cup.players.values()]
    assert sum(map(bool, ratings)) == 2

    with let_all_move(running)[0].socket() as live:
        assert cup.do("ruling", game=running[0].id, winner="second")["status"] == "over"
        assert heard(live, lambda game: game["result"])["result"] == {
            "winner": 1,
            "reason": "ruled",
        }
    assert running[0].post("/resign").is_client_error
    assert cup.outcome(running[0]) == ([0, 1], "ruled")

    for winner, points in {"second": [0, 1], "draw": [0.5, 0.5], "neither": [0, 0]}.items():
        cup.do("ruling", game=played[0].id, winner=winner)
        assert cup.outcome(played[0]) == (points, "ruled")
        assert [cup.standing(cup.holder(seat))["points"] for seat in played] == points
    assert played[0].game()["result"] == {"winner": 0, "reason": "resigned"}
    assert [each.ratings() for each in cup.players.values()] == ratings


def test_whoever_follows_it_hears_of_entries_rounds_and_results(server):
    cup = opened(server, "A")
    bob = sign_up(server, "Bob")
    for change in (
        lambda: cup.enter(bob),
        cup.begin,
        lambda: bob.post("/api/players/{me}/delete"),
    ):
        with news_socket(server, f"{cup.path}/live") as live:
            heard(live, kind="news")
            before = cup.state()
            change()
            assert heard(live, kind="news") and cup.state() != before
    with (
        news_socket(server, "/api/tournaments/nowhere/live") as live,
        pytest.raises(ConnectionClosed),
    ):
        heard(live, kind="news")


def test_names_stay_text_in_the_spreadsheet(server):
    as_written = {
        "=1+1": "'=1+1",
        "+SUM(A1)": "'+SUM(A1)",
        "-2": "'-2",
        "@x": "'@x",
        "\t＝1": "'＝1",
        "007": "'007",
        "TRUE": "'TRUE",
        "May 5": "'May 5",
        "a;=1+1": "a;'=1+1",
        'Zoë "Z", Jr\n鷗': 'Zoë "Z", Jr 鷗',
        "May": "May",
    }
    cup = opened(server, as_written, rounds=1)
    seats, *_ = cup.begin()
    finish(seats, None)
    answer = server.http.get(f"{cup.path}/standings.csv")
    assert answer.headers["Content-Type"] == "text/csv; charset=utf-8"
    assert answer.headers["Content-Disposition"].startswith("attachment")
    assert answer.content.startswith(b"\xef\xbb\xbf")
    text = io.StringIO(answer.content.decode("utf-8-sig"), newline="")
    heads, *rows = csv.reader(text, quoting=csv.QUOTE_NONNUMERIC)
    assert heads[:6] == ["Name", "Place", "Points", "Buchholz", "Sonneborn–Berger", "Wins"]
    assert heads[6:] == ["Round 1 rival", "Round 1 seat", "Round 1 points"]
    assert sorted(row[0] for row in rows) == sorted(as_written.values())
    assert {row[6] for row in rows} == {*as_written.values(), "Bye"} - {"May"}
    assert rows[0] == ["May", 1, 1, 0, 0, 0, "Bye", "", 1]
    assert rows[1] == ["'=1+1", 2, 0.5, 0.5, 0.25, 0, "'007", 1, 0.5]
    assert {row[8] for row in rows[3:]} == {""}


def test_a_request_that_makes_no_sense_is_refused_with_its_cause(server):
    organiser = sign_up(server, "Organiser")
    for body, cause in [
        ({"name": " \n"}, "needs a name"),
        ({"name": "x" * 61}, "at most 60"),
        ({"game": "chess"}, "chess"),
        ({"system": "knockout"}, "system"),
        ({"options": {"seed": 1}}, "seed cannot be chosen"),
        ({"options": {"talents": "nobody"}}, "nobody"),
        ({"game": "empire", "options": {"players": 3}}, "3"),
        ({"clock": {"minutes": 0}}, "minutes"),
        ({"rounds": limits.SWISS_ROUNDS + 1}, "rounds must be from 1 to 20"),
        ({"rounds": 0}, "rounds must be from 1 to 20"),
        ({"system": "round robin", "rounds": 3}, "as many rounds"),
        ({"pause": -1}, "pause"),
        ({"grace": 0}, "grace"),
        ({"grace": 1e9}, "grace"),
    ]:
        status, detail = refusal(organiser.post("/api/tournaments", **request_for(**body)))
        assert status == 422 and cause in detail, body
    assert organiser.read("/api/players/{me}/export")["tournaments"] == []
    for path in ("nowhere", "%00", "A" * 16, f"{'A' * 16}/standings.csv"):
        assert organiser.get(f"/api/tournaments/{path}").status_code == 404

    for _ in range(limits.TOURNAMENTS_PER_ORGANISER):
        last = organiser.post("/api/tournaments", **request_for()).raise_for_status().json()
    assert "End one first" in organiser.post("/api/tournaments", **request_for()).text
    organiser.post(f"/api/tournaments/{last['id']}/end")
    assert organiser.post("/api/tournaments", **request_for()).status_code == 201


def test_a_full_tournament_takes_nobody_until_a_place_is_freed(server):
    cup = opened(server, map(str, range(limits.ENTRANTS["round robin"])), system="round robin")
    extra = sign_up(server, "Extra")
    assert refusal(cup.post("enter", extra)) == (409, "That tournament is full.")
    cup.do("withdraw", player=next(iter(cup.players)))
    assert cup.enter(extra)["players"] == limits.ENTRANTS["round robin"]


def test_64_players_play_a_swiss_to_the_end(server):
    cup, rng = opened(server, map(str, range(64)), pause=0, clock=ANY_TIME), random.Random(64)
    won = Counter()
    cup.begin()
    for number in range(1, 7):
        cup.wait(lambda state, number=number: state["round"] == number)
        for seats in cup.games():
            winner = rng.choice([0, 0, 1, 1, None])
            move_once(seats)
            for side, seat in enumerate(seats):
                won[cup.holder(seat).id] += 0.5 if winner is None else winner == side
                if winner != side:
                    seat.post("/draw" if winner is None else "/resign").raise_for_status()
    state = cup.state()
    standings, met = state["standings"], pairs(state)
    assert (state["status"], len(set(map(frozenset, met)))) == ("over", 6 * 32)
    assert {each["player"]: each["points"] for each in standings} == won
    for row, each in enumerate(standings):
        own = sides(state, row)
        assert len(own) == 6 and 2 <= sum(own) <= 4
        assert max(len(list(run)) for _, run in groupby(own)) <= 2
        rivals = [sum(pair) - row for pair in met if row in pair]
        assert each["tie_breaks"][0] == sum(standings[rival]["points"] for rival in rivals)
    marks = [(each["points"], each["tie_breaks"]) for each in standings]
    assert marks == sorted(marks, reverse=True)


def test_namesakes_are_numbered_at_their_board_as_in_the_standings(server):
    cup = opened(server, ["Namesake"] * 3, system="round robin")
    for _ in range(3):
        (seats,) = cup.begin()
        shown = [seat["name"] for seat in seats[0].game()["seats"]]
        assert shown == [cup.holder(seat).title for seat in seats]
        seats[0].post("/resign").raise_for_status()
