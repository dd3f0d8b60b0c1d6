import os
import re
import shutil
import subprocess
import sys
from contextlib import ExitStack
from types import SimpleNamespace

import httpx
import pytest
from websockets.exceptions import InvalidStatus

from clifftop.server import addresses, hosting, limits
from clifftop.server.engines import Engines
from clifftop.server.errors import Refusal
from tests.kit import ROOT, needs, run
from tests.servers import Player, eventually, free_port, heard

TUNNEL = "https://four-odd-words-here.trycloudflare.com"
# Prints what the real one does: see RunQuickTunnel in its source.
STAND_IN = f"""#!{sys.executable}
import sys, time
assert sys.argv[1:4] == ["tunnel", "--no-autoupdate", "--url"] and "//127.0.0.1:" in sys.argv[4]
for line in ("Requesting new quick Tunnel on trycloudflare.com...", "+--+", "|  {TUNNEL}   |"):
    print("2026-01-01T00:00:00Z INF", line, file=sys.stderr, flush=True)
time.sleep(600)
"""


def with_program(folder, script):
    (folder / "cloudflared").write_text(script)
    (folder / "cloudflared").chmod(0o755)
    return {"PATH": f"{folder}{os.pathsep}{os.environ['PATH']}"}


def new_game_from(server, address):
    body = {"game": "rise", "seats": ["human", "human"]}
    return server.http.post("/api/games", json=body, headers={"X-Forwarded-For": address})


def test_share_uses_the_tunnel_says_what_is_exposed_and_keeps_its_guards(serve, tmp_path):
    server = serve("--share", env=with_program(tmp_path, STAND_IN))
    assert (
        TUNNEL in server.output
        and "Anyone with that address" in server.output
        and "█" in server.output
    )
    assert server.http.get("/api/ui/catalog").json()["shared_url"] == TUNNEL
    player = server.create()
    with player.socket(origin=TUNNEL) as live:
        assert heard(live)
    with pytest.raises(InvalidStatus), player.socket(origin="https://other.trycloudflare.com"):
        pass
    # Whatever a visitor claims to be, the tunnel adds their true address last.
    refused = next(
        r
        for n in range(999)
        if (r := new_game_from(server, f"10.0.0.{n % 250}, 198.51.100.7")).status_code != 201
    )
    assert (refused.status_code, "Retry-After" in refused.headers) == (429, True)
    assert new_game_from(server, "198.51.100.8").status_code == 201
    assert server.kill() == []


def test_share_explains_a_missing_or_failing_program(tmp_path):
    flags = ("serve", "--share", "--port", 0, "--db", f"sqlite:///{tmp_path}/a.db")
    assert "Install it with" in run(*flags, env={"PATH": str(tmp_path)}).stderr
    failing = (
        "#!/bin/sh\necho 'failed to request quick Tunnel:"
        ' Post "https://api.trycloudflare.com/tunnel"\' >&2'
    )
    assert (
        "could not open a tunnel: failed to request"
        in run(*flags, env=with_program(tmp_path, failing)).stderr
    )


def test_sockets_are_limited_for_each_address(serve):
    player = serve().create()
    with ExitStack() as sockets:
        for _ in range(limits.SOCKETS_PER_ADDRESS):
            heard(sockets.enter_context(player.socket()))
        assert "Too many" in heard(sockets.enter_context(player.socket()), kind="error")["detail"]


def test_a_full_queue_of_thinking_refuses_more():
    engines = Engines(1)
    engines.count(limits.QUEUED_THINKING)
    with pytest.raises(Refusal, match="too much"):
        engines.check_room()
    engines.count(-limits.QUEUED_THINKING)


def test_an_ipv6_household_counts_as_one_address():
    assert (
        limits.address_key("2001:db8::1")
        == limits.address_key("2001:db8::2")
        != limits.address_key("2001:db8:1::1")
    )


def test_the_documented_proxy_recipe_works_with_settings_from_the_environment(serve, tmp_path):
    nginx, port = (
        needs(shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin"), "nginx"),
        free_port(),
    )
    server = serve(env={"CLIFFTOP_PUBLIC_URL": f"http://127.0.0.1:{port}/"})
    recipe = re.search(
        r"```nginx\n(.*?)```", (ROOT / "docs" / "hosting.md").read_text("utf-8"), re.S
    )[1]
    folders = "".join(
        f"{kind}_temp_path {tmp_path}/{kind};"
        for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    site = f"server {{ listen 127.0.0.1:{port}; {recipe.replace(':8000', f':{server.port}')} }}"
    (tmp_path / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {tmp_path}/pid;"
        f" events {{}} http {{ access_log off; {folders} {site} }}"
    )
    with subprocess.Popen([nginx, "-e", "stderr", "-c", tmp_path / "nginx.conf"]) as proxy:
        try:
            eventually((tmp_path / "pid").exists)
            server.url = f"http://127.0.0.1:{port}"
            server.http = httpx.Client(base_url=server.url, trust_env=False)
            assert server.http.get("/api/ui/catalog").json()["shared_url"] == server.url
            host, friend = server.online()
            with friend.socket(origin=server.url) as live:
                host.play("c3")
                assert heard(live, lambda game: game["log"])
        finally:
            proxy.terminate()


def test_several_workers_share_sqlite_and_their_metrics(serve):
    server = serve("--workers", "2", "--no-rate-limit")
    host, friend = server.online()
    with ExitStack() as stack:
        sockets = [stack.enter_context(friend.socket()) for _ in range(12)]
        for move in ("b2", "b4"):
            server.http.headers["Connection"] = "close"
            revision = host.play(move)["revision"]
            assert all(
                heard(live, lambda game, wanted=revision: game["revision"] == wanted)
                for live in sockets
            )
        assert 'clifftop_moves_total{game="spires"} 2.0' in server.http.get("/metrics").text
    assert server.kill() == []


def test_a_backup_made_while_serving_can_be_served(serve, tmp_path):
    server = serve()
    player = server.create()
    player.play("c3")
    assert "Copied 1 games" in run("backup", tmp_path / "copy.db", "--db", server.db).stdout
    assert "never overwrites" in run("backup", tmp_path / "copy.db", "--db", server.db).stderr
    assert player.at(serve(db=f"sqlite:///{tmp_path}/copy.db")).game() == player.game()


def test_a_guest_bot_is_listed_and_plays_and_one_that_raises_shows_why(serve, tmp_path):
    (tmp_path / "mine.py").write_text(
        "class First:\n def choose(self, s): return s.moves()[0]\nclass"
        " Broken:\n def choose(self, s): return 1 / 0\n"
    )
    server = serve("--bot", f"{tmp_path}/mine.py:First", "--bot", f"{tmp_path}/mine.py:Broken")
    assert "bot:First" in server.http.get("/api/ui/catalog").text
    assert [
        entry["move"]
        for entry in server.create(seats=["bot:First", "human"]).wait_for_turn()["log"]
    ] == ["a1", "b1"]
    assert server.create(seats=["bot:Broken", "human"]).wait_for_turn()["result"]["winner"] == 1
    assert all(
        words in server.output for words in ("ZeroDivisionError", "Position: 00000/", "Seed: ")
    )


@pytest.mark.parametrize("game", ["spires", "empire"])
def test_the_example_bot_plays_a_person_from_an_invite_link(server, game):
    host = server.create(game, ["human", "friend"])
    link = f"{server.url}/#/join/{host.id}/{host.invite}"
    with subprocess.Popen(
        [sys.executable, ROOT / "examples" / "online_bot.py", link],
        stdout=subprocess.PIPE,
        text=True,
    ) as bot:
        while (
            not (seen := host.wait_for_turn())["result"]
            and sum(entry["seat"] for entry in seen["log"]) < 4
        ):
            host.play(host.moves()[0])
        host.post("/resign")
        assert "I won" in bot.communicate(timeout=60)[0]
    assert Player(server, host.id, None).game()["seats"][1]["name"] == "Example bot"


def test_the_home_network_address_is_announced_with_its_qr_code(monkeypatch, capsys):
    monkeypatch.setattr(addresses, "_home_address", lambda: "192.168.1.20")
    everywhere, loopback = (
        SimpleNamespace(getsockname=lambda h=h: (h, 8000)) for h in ("0.0.0.0", "127.0.0.1")
    )
    assert addresses.network_url(loopback) is None
    hosting._announce(
        addresses.own_url(everywhere), addresses.network_url(everywhere), None, "", False
    )
    printed = capsys.readouterr().out
    assert all(
        words in printed
        for words in ("http://127.0.0.1:8000", "home network: http://192.168.1.20:8000", "█")
    )
