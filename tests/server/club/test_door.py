"""The club's password, on a real server."""

import os
import re
import subprocess
import sys
import unicodedata

import httpx
import psutil
import pytest
from starlette.routing import WebSocketRoute
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from clifftop.server import limits
from clifftop.server.http.app import create_app
from clifftop.server.settings import Settings
from tests.kit import ROOT
from tests.server.club.members import sign_up
from tests.server.hosting.hosts import Club
from tests.servers import heard

PASSWORD = "Möwe & 鷗 = 100%+"


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    # That flag must not lift the limit on guesses.
    with Club(tmp_path_factory.mktemp("club"), PASSWORD, "--no-rate-limit") as server:
        yield server
    assert not re.search("Traceback|ERROR|Möwe", server.output), server.output


def visitor(server, headers=None):
    return httpx.Client(base_url=server.url, headers=headers, timeout=120, trust_env=False)


def knock(client, password=PASSWORD, **more):
    return client.post("/", data={"password": password}, **more)


def open_socket(server, path, headers):
    return connect(server.url.replace("http", "ws") + path, additional_headers=headers, proxy=None)


def test_a_stranger_gets_nothing_from_any_route_or_socket_even_with_a_token(club):
    ann = sign_up(club, "Ann")
    game, routes = ann.create(), create_app(Settings(club.db)).routes
    build = re.search(r"static/(\w+)/", club.http.get("/").text)[1]
    blanks = {"id": game.id, "build": build, "name": "shell/main.js"}
    tokens = {
        "Authorization": f"Bearer {ann.token}",
        "Cookie": f"clifftop-player={ann.token}; clifftop-club=guess",
    }
    stranger, asked, sockets = visitor(club, tokens), set(), 0
    for route in routes:
        path = re.sub(r"\{(\w+).*?\}", lambda blank: blanks.get(blank[1], "1"), route.path)
        if isinstance(route, WebSocketRoute):
            with pytest.raises(InvalidStatus, match="401"):
                open_socket(club, path, tokens)
            sockets += 1
        else:
            asked |= {(method, path) for method in route.methods}
    assert sockets >= 3 and {"/healthz", "/metrics", "/openapi.json"} < {path for _, path in asked}
    for method, path in asked | {("GET", "/nowhere"), ("OPTIONS", "/api/games"), ("PUT", "/")}:
        answer = stranger.request(method, path)
        assert (answer.status_code, answer.headers["Cache-Control"]) == (401, "no-store"), path
        assert method == "HEAD" or "This club has a password" in answer.text
        assert "Set-Cookie" not in answer.headers
    with pytest.raises(InvalidStatus, match="401"):
        open_socket(club, "/", {})


def test_the_form_gives_a_cookie_that_opens_routes_and_sockets(club):
    guest = visitor(club)
    for body in (b"", b"password=", b"password=%ff\xff", b"password=" + b"x" * limits.BODY_BYTES):
        refused = guest.post("/", content=body)
        assert refused.status_code == 401 and "That password is wrong" in refused.text
    assert not guest.cookies
    let_in = knock(guest, f" {unicodedata.normalize('NFD', PASSWORD)} ")
    assert (let_in.status_code, let_in.headers["Location"]) == (303, "./")
    cookie, *attributes = let_in.headers["Set-Cookie"].split("; ")
    assert {"HttpOnly", "SameSite=lax"} < set(attributes) and "Secure" not in attributes
    for path in ("/", "/manifest.webmanifest", "/notifications.js", "/api/lobby"):
        assert guest.get(path).status_code == 200
    with open_socket(club, f"/api/games/{club.create().id}/live", {"Cookie": cookie}) as live:
        live.send('{"token": null}')
        assert heard(live)["status"] == "playing"
    with open_socket(club, "/api/lobby/live", club.password_header) as live:
        assert heard(live, kind="news")
    # As curl sends it.
    assert visitor(club, {"Clifftop-Password": PASSWORD.encode()}).get("/healthz").is_success


def test_an_address_that_guesses_is_stopped_but_its_members_and_others_are_not(club):
    guesser, member = (visitor(club, {"X-Forwarded-For": "198.51.100.1"}) for _ in range(2))
    allowed = limits.WRONG_PASSWORDS.at_once
    assert {knock(member).status_code for _ in range(allowed + 1)} == {303}
    guesses = (guesser.get("/healthz", headers={"Clifftop-Password": "no"}) for _ in range(999))
    count, stopped = next(each for each in enumerate(guesses) if each[1].status_code != 401)
    assert count >= allowed and stopped.status_code == 429 and "Retry-After" in stopped.headers
    # A guess that has been regained meanwhile is used up by the next wrong one.
    pairs = ((knock(guesser, "no"), knock(guesser)) for _ in range(5))
    assert any(
        wrong.status_code == right.status_code == 429 and "Too many wrong" in right.text
        for wrong, right in pairs
    )
    assert member.get("/api/lobby").status_code == 200
    assert knock(visitor(club, {"X-Forwarded-For": "198.51.100.2"})).status_code == 303


def test_the_containers_health_check_gets_past_the_door(club):
    def check(password):
        variables = {"CLIFFTOP_PORT": str(club.port), "CLIFFTOP_PASSWORD": password}
        command = [sys.executable, ROOT / "deploy" / "health.py"]
        return subprocess.run(command, env=os.environ | variables, capture_output=True, text=True)

    assert check(PASSWORD).returncode == 0
    assert (failed := check("")).returncode == 1 and failed.stderr.startswith("401")


def test_a_cookie_holds_in_other_processes_until_the_password_changes(club, tmp_path):
    guest = visitor(club)
    knock(guest)

    def status_at(server):
        return guest.get(f"{server.url}/api/lobby", headers={"Connection": "close"}).status_code

    with Club(tmp_path / "same", PASSWORD, "--workers", "2", db=club.db) as same:
        assert {status_at(same) for _ in range(20)} == {200}
        family = [parent := psutil.Process(same.pid), *parent.children()]
        assert not any("Möwe" in word for each in family for word in each.cmdline())
    with Club(tmp_path / "changed", "tern", db=club.db) as changed:
        assert status_at(changed) == 401
