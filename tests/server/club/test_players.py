"""Players: their names, devices and games, and their export and deletion."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial

import httpx
import pytest

from clifftop.core.records.reader import read_record
from clifftop.games import GAMES, find
from clifftop.server import limits
from clifftop.server.club import accounts
from clifftop.server.store import database
from tests.server.club.members import (
    Member,
    all_stored,
    at_once,
    in_database,
    let_all_move,
    members,
    move_once,
    refusal,
    seated,
    sign_in,
    sign_up,
    won,
)
from tests.servers import Player, heard

JSON = {"Content-Type": "application/json"}


def claim(member, *seats):
    held = {seat.id: seat.token for seat in seats}
    return member.post("/api/players/{me}/games", games=held).raise_for_status().json()["games"]


def found(server, start):
    players = server.http.get("/api/players", params={"name": start}).json()["players"]
    return [each["title"] for each in players]


def scores(member):
    rivals = member.read("/api/ui/players/{me}/profile")["rivals"]
    return {each["name"]: (each["wins"], each["draws"], each["losses"]) for each in rivals}


@pytest.mark.parametrize("game", GAMES)
def test_a_players_token_opens_their_seats_and_no_others(server, game):
    ada, ben, cy = members(server, "Ada", "Ben", "Cy")
    public = server.http.get(f"/api/players/{ada.id}").json()
    assert public == {"id": ada.id, "name": "Ada", "title": ada.title, "ratings": {}}
    host = ada.create(game, players=[{"name": "Somebody else"}])
    assert ada.games() == [{"id": host.id, "game": game, "status": "waiting", "your_turn": False}]
    seats = [host, ben.join(host)]
    state = seats[1].game()
    seen = [(seat["name"], seat["player"]) for seat in state["seats"]]
    assert seen == [(ada.title, ada.id), (ben.title, ben.id)]
    assert (state["you"], cy.seat(host.id).game()["you"]) == ([1], [])
    assert cy.seat(host.id).post("/resign").status_code == 403
    for _ in range(3):
        turns = [each.games()[0]["your_turn"] for each in (ada, ben)]
        assert turns == [seat == state["to_move"] for seat in range(2)]
        state = move_once(seats)
    host.post("/resign").raise_for_status()
    following = host.post("/rematch").json()["id"]
    listed = [(each["id"], each["status"]) for each in ben.games()]
    assert (listed, cy.games()) == ([(following, "playing"), (host.id, "over")], [])


def test_games_on_one_device_records_and_branches_are_the_players_too(server):
    ada = sign_up(server, "Ada")
    local = ada.create(seats=["human", "human"])
    local.play("b2", "b4")
    assert len(local.undo().json()["log"]) < 2
    headers = {"Authorization": f"Bearer {ada.token}"}
    opened = server.http.post("/api/records", content=local.get("/record").text, headers=headers)
    branch = local.post("/branch", moves=0, seat=0, level="easy")
    ids = [branch.json()["id"], opened.json()["id"], local.id]
    assert [each["id"] for each in ada.games()] == ids
    assert [ada.seat(each).game()["you"] for each in ids] == [[0], [0, 1], [0, 1]]


def test_what_is_private_needs_that_players_own_token(server):
    ada, ben = members(server, "Ada", "Ben")
    one_seat = ada.post("/api/games", game="rise", seats=["human", "friend"]).json()["token"]
    own = f"/api/players/{ada.id}"
    for token in (ben.token, one_seat, "wrong", f"player-{'x' * 32}"):
        other = replace(ada, token=token)
        answers = [
            *(other.get(f"{own}/{route}") for route in ("games", "devices", "export")),
            *(other.post(f"{own}/{route}") for route in ("links", "recovery", "delete")),
            other.post(f"{own}/games", games={}),
            other.get("/api/ui/players/{me}/news"),
            other.revoke(ada.device()),
        ]
        assert {each.status_code for each in answers} == {403}
    assert server.http.get(f"{own}/games").status_code == 403
    assert ben.revoke(ada.device()).status_code == 404
    for nobody in ("x" * 16, "%00"):
        assert server.http.get(f"/api/players/{nobody}").status_code == 404


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("", "cannot be empty"),
        (" \n\u200b\u3164", "cannot be empty"),
        ("x" * 31, "at most 30"),
        (5, "must be text"),
    ],
)
def test_a_name_that_cannot_be_is_refused(server, name, words):
    status, detail = refusal(server.http.post("/api/players", json={"name": name}))
    assert (status, words in detail) == (422, True)


@pytest.mark.parametrize(
    ("given", "kept"),
    [
        ("<img src=x>", "<img src=x>"),
        ("'); DROP TABLE players;--", "'); DROP TABLE players;--"),
        ("%_{name}", "%_{name}"),
        ("a\nSeed: 1\0\u202e", "a Seed: 1"),
        ("🏰" * 29 + "\ud83c", "🏰" * 29),
    ],
)
def test_a_name_stays_text(server, given, kept):
    made = server.http.post("/api/players", content=json.dumps({"name": given}), headers=JSON)
    member = Member(server, **made.json())
    assert (member.name, member.title in found(server, member.title)) == (kept, True)
    seat = member.join(server.create(seats=["human", "friend"]))
    assert read_record(seat.get("/record").content, find).names[1] == kept


def test_players_whose_names_look_alike_get_a_number_and_can_be_found_by_it(server):
    names = ["Quax (3)", "Quax", "QUAX", "Qu\u0430x\ufe0f", "Quax (2)"]
    titles = ["Quax (3)", "Quax", "QUAX (2)", "Qu\u0430x\ufe0f (4)", "Quax (2) (2)"]
    assert [each.title for each in members(server, *names)] == titles
    assert sorted(found(server, "quax")) == sorted(titles)
    crowd = at_once(*[partial(sign_up, server, "Q" * 30)] * 22)
    assert len({each.title for each in crowd}) == 22
    assert len(found(server, "qq")) == 20
    assert found(server, last := f"{'Q' * 30} (22)") == [last]


def test_a_name_that_is_only_respelled_keeps_its_number(server):
    first, _ = members(server, "mcwren", "Mcwren")
    with database.changing(database.read_url(server.db)) as (connection, _):
        assert accounts.rename(connection, first.id, "McWren")["title"] == "McWren"


def test_a_players_games_come_in_pages_newest_first(server):
    ada = sign_up(server, "Ada")
    made = [ada.create("rise").id for _ in range(52)]
    first = ada.read("/api/players/{me}/games")
    second = ada.read("/api/players/{me}/games", **{"from": first["next"]})
    assert (len(first["games"]), second["next"]) == (50, None)
    assert [each["id"] for each in first["games"] + second["games"]] == made[::-1]
    for wrong in (-1, "x", 10**30):
        assert ada.get("/api/players/{me}/games", **{"from": wrong}).status_code == 422


def test_a_link_adds_one_device_and_only_for_a_while(server):
    ada = sign_up(server, "Ada", device="Phone")
    host, code = ada.create(), ada.link()
    assert sign_in(server, code, device="x" * 61).status_code == 422
    assert server.http.post("/api/ui/links", json={"code": code}).json()["id"] == ada.id
    tries = at_once(*[partial(sign_in, server, code, device="Laptop")] * 4)
    assert sorted(each.status_code for each in tries) == [201, 403, 403, 403]
    laptop = replace(ada, **next(each.json() for each in tries if each.is_success))
    assert (laptop.id, laptop.seat(host.id).game()["you"]) == (ada.id, [0])
    devices = laptop.read("/api/players/{me}/devices")["devices"]
    assert [(d["label"], d["current"]) for d in devices] == [("Phone", False), ("Laptop", True)]

    replaced, expired, revoked = ada.link(), ada.link(), laptop.link()
    in_database(server, "UPDATE links SET expires = expires - 601 WHERE device = ?", ada.device())
    ada.revoke(laptop.device()).raise_for_status()
    for code in (replaced, expired, revoked, ada.token, ""):
        assert server.http.post("/api/ui/links", json={"code": code}).status_code == 403
        assert sign_in(server, code).status_code == 403


def test_the_recovery_code_is_read_as_typed_and_never_locks_a_player_out(server):
    ada = sign_up(server, "Ada")
    sloppy = f" {ada.recovery.lower().replace('-', ' ').replace('0', 'o').replace('1', 'l')}\n"
    for _ in range(limits.DEVICES_PER_PLAYER):
        latest = replace(ada, **sign_in(server, sloppy).raise_for_status().json())
    devices = latest.read("/api/players/{me}/devices")["devices"]
    assert (len(devices), latest.id) == (limits.DEVICES_PER_PLAYER, ada.id)
    assert ada.get("/api/players/{me}/games").status_code == 403
    renewed = latest.post("/api/players/{me}/recovery").json()["recovery"]
    assert [sign_in(server, code).status_code for code in (ada.recovery, renewed)] == [403, 201]


def test_a_revoked_device_loses_its_token_its_seats_and_its_open_sockets(server):
    ada = sign_up(server, "Ada")
    lost = ada.on_another_device()
    made = lost.post("/api/games", game="empire", seats=["human", "friend"]).json()
    (one_seat := Player(server, **made)).invited()
    own, kept = lost.seat(one_seat.id), ada.seat(one_seat.id)
    with one_seat.socket() as first, own.socket() as second, kept.socket() as third:
        assert [heard(live)["you"] for live in (first, second, third)] == [[0]] * 3
        ada.revoke(lost.device()).raise_for_status()
        for live in (first, second):
            assert "signed out" in heard(live, kind="error")["detail"]
        for seat in (one_seat, own):
            assert (seat.game()["you"], seat.post("/resign").status_code) == ([], 403)
        assert lost.post("/api/games", game="rise", seats=["human", "easy"]).status_code == 403
        kept.post("/resign").raise_for_status()
        assert heard(third, lambda game: game["result"])["you"] == [0]


def test_a_browsers_games_become_the_players_but_never_both_sides_of_one(server):
    ada, ben, cy = members(server, "Ada", "Ben", "Cy")
    finished, running = let_all_move(server.online()), server.online("rise")
    finished[1].post("/resign").raise_for_status()
    waiting, local = server.create("empire", ["human", "friend"]), server.create()
    seen = running[0].get("/moves").json()
    held = [finished[0], running[0], waiting, local]
    wrong = [Player(server, "x" * 16, "gone"), Player(server, "\0", "no id")]
    assert claim(ada, *held, *wrong) == claim(ada, *held) == sorted(seat.id for seat in held)
    assert claim(ada, finished[1]) == claim(cy, *held) == []
    assert claim(cy, replace(running[1], token="wrong")) == []
    assert claim(ben, finished[1]) == claim(ben, finished[1]) == [finished[1].id]
    assert (scores(ada), scores(ben)) == ({"Ben": (1, 0, 0)}, {"Ada": (0, 0, 1)})
    assert (len(ada.games()), ada.ratings()) == (4, {})

    laptop = ada.on_another_device()
    move = {"revision": seen["revision"], "move": seen["moves"][0]}
    played = laptop.seat(running[0].id).post("/moves", **move).json()
    assert (played["log"][0]["text"][:4], running[0].game()["you"]) == ("Ada ", [0])
    assert laptop.seat(waiting.id).post("/cancel").json()["result"]["reason"] == "cancelled"
    many = {str(number): "" for number in range(101)}
    assert ada.post("/api/players/{me}/games", games=many).status_code == 422


def test_the_cookie_gives_the_token_back_and_starts_a_home_screen_app(server):
    ada = sign_up(server, "Ada")
    with httpx.Client(base_url=server.url, trust_env=False) as browser:
        assert browser.get("/session").json() == {"player": None}
        assert "#" not in browser.get("/manifest.webmanifest").json()["start_url"]
        headers = {"Authorization": f"Bearer {ada.token}"}
        cookie = browser.get("/session", headers=headers).headers["set-cookie"]
        assert {"HttpOnly", "SameSite=lax", "Max-Age=34560000"} <= set(cookie.split("; "))
        assert "Secure" not in cookie
        restored = browser.get("/session")
        assert restored.json()["player"]["token"] == ada.token
        assert restored.headers["cache-control"] == "no-store"
        # Another site could make a browser send the cookie, so it opens nothing else.
        assert browser.post(f"/api/players/{ada.id}/delete").status_code == 403

        starts = {browser.get("/manifest.webmanifest").json()["start_url"] for _ in range(2)}
        (code,) = (start.removeprefix("./#/app/") for start in starts)
        assert code not in all_stored(server)
        app = replace(ada, **sign_in(server, code).json())
        assert (app.id, sign_in(server, code).status_code) == (ada.id, 403)
        over_https = browser.get("/session", headers={"X-Forwarded-Proto": "https"})
        assert "Secure" in over_https.headers["set-cookie"]
        browser.get("/session", headers=headers)
        app.revoke(ada.device()).raise_for_status()
        assert browser.get("/session").json() == {"player": None}


def test_the_database_and_the_log_hold_no_secret_of_a_player(server):
    ada, ben = members(server, "Ada", "Ben")
    made = ada.post("/api/games", game="rise", seats=["human", "friend"]).json()
    joined = ben.seat(made["id"]).post("/join", invite=made["invite"]).json()
    secrets = [ada.token, ada.on_another_device().token, ada.link(), made["invite"]]
    secrets += [made["token"], joined["token"], ada.recovery, ada.recovery.replace("-", "")]
    kept = all_stored(server) + server.output
    assert ada.id in kept
    assert [secret for secret in secrets if secret[-20:] in kept] == []


def test_an_export_has_all_of_a_players_games_but_no_secret(server):
    ada, ben = members(server, "Ada", "Ben")
    finished, running = won([ada, ben], "empire", rated=True)[0], seated([ada, ben], "empire")[0]
    ada.create()
    answer = ada.get("/api/players/{me}/export")
    export = answer.json()
    assert (export["clifftop_player"], export["name"], len(export["devices"])) == (1, "Ada", 1)
    assert (export["ratings"], export["rivals"][0]["id"]) == (ada.ratings(), ben.id)
    assert [(each["status"], each["record"]) for each in export["games"]] == [
        ("over", finished.get("/record").text),
        ("playing", None),
        ("waiting", None),
    ]
    for secret in (ada.token, ada.recovery, server.table(running.id).setup.seed):
        assert secret not in answer.text


def test_a_deleted_player_leaves_no_trace_but_their_rivals_games(server):
    gone, ben, cy = members(server, "Perdita", "Ben", "Cy")
    finished = won([gone, ben], rated=True)[1]
    running = let_all_move(seated([gone, ben], "rise", rated=True))[1]
    of_three = let_all_move(seated([cy, ben, gone], "empire", rated=True))
    unplayed, listed = seated([ben, gone])[0], gone.create(listed=True).spectator
    challenge, local = ben.create(challenge=gone.id), gone.create(seats=["human", "human"])
    gone.join(waiting := cy.create("empire", ["human", "friend", "friend"]))
    rating, link = ben.ratings()["spires"], gone.link()

    with gone.seat(running.id).socket() as own, running.socket() as rivals:
        assert heard(own) and heard(rivals)
        gone.post("/api/players/{me}/delete").raise_for_status()
        assert "signed out" in heard(own, kind="error")["detail"]
        told = heard(rivals, lambda game: game["result"] and not game["seats"][0]["player"])
    assert told["result"] == {"winner": 1, "reason": "resigned"}
    assert "Perdita" not in json.dumps(told) + finished.get("/record").text
    assert [text for text in ("Perdita", gone.id) if text in all_stored(server)] == []
    assert [gone.get("/api/players/{me}").status_code, local.get().status_code] == [404, 404]
    assert {sign_in(server, code).status_code for code in (link, gone.recovery)} == {403}

    assert (ben.ratings()["spires"], scores(ben)) == (rating, {})
    assert ben.ratings()["rise"]["rating"] > 1500
    assert {each.game()["result"]["reason"] for each in (unplayed, listed, challenge)} == {
        "cancelled"
    }
    assert [seat["open"] for seat in waiting.game()["seats"]] == [False, True, True]
    assert of_three[1].post("/resign").json()["result"]["winner"] == 0
    assert cy.ratings()["empire"]["rating"] > 1500 > ben.ratings()["empire"]["rating"]


def test_what_a_player_begins_while_they_are_being_removed_goes_with_them(server):
    gone, ben = members(server, "Miranda", "Ben")
    table, guest = ben.create(listed=True), server.create()
    requests = (
        partial(gone.post, "/api/games", game="rise", seats=["human", "friend"], listed=True),
        partial(gone.post, "/api/games", game="rise", seats=["human", "human"]),
        partial(gone.seat(table.id).post, "/join"),
        partial(gone.post, "/api/players/{me}/games", games={guest.id: guest.token}),
        partial(ben.post, "/api/games", game="rise", seats=["human", "friend"], challenge=gone.id),
    )
    with ThreadPoolExecutor() as pool, database.changing(database.read_url(server.db)) as (host, _):
        accounts.remove(host, gone.id)
        answers = [pool.submit(request) for request in requests]
        time.sleep(0.5)  # in which they are let in, and wait for the lock
    assert [each.result().text for each in answers if each.result().is_server_error] == []
    assert [text for text in ("Miranda", gone.id) if text in all_stored(server)] == []
