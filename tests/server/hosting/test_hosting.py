import subprocess
import sys
from contextlib import ExitStack
from types import SimpleNamespace

import httpx
import psutil
import pytest
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from clifftop.core.errors import InvalidInput
from clifftop.server import limits
from clifftop.server.hosting import addresses, launch
from tests.kit import ROOT, run
from tests.server.hosting.hosts import nginx
from tests.server.wires import Limited, new_game_from
from tests.servers import Player, eventually, free_port, heard


def test_sockets_are_limited_for_each_address(serve):
    player = serve().create()
    with ExitStack() as sockets:
        for _ in range(limits.SOCKETS_PER_ADDRESS):
            heard(sockets.enter_context(player.socket()))
        assert "Too many" in heard(sockets.enter_context(player.socket()), kind="error")["detail"]


def test_an_ipv6_household_counts_as_one_address():
    assert (
        limits.address_key("2001:db8::1")
        == limits.address_key("2001:db8::2")
        != limits.address_key("2001:db8:1::1")
    )


@pytest.mark.parametrize(
    ("proxies", "trusted", "stranger"),
    [
        ("127.0.0.1,::1", "127.0.0.1", "127.0.0.2"),
        ("::1, 10.1.2.3/8", "10.200.0.1", "11.0.0.1"),
        ("::ffff:192.168.0.0/112", "192.168.7.7", "192.169.0.1"),
    ],
)
def test_a_proxy_is_trusted_as_ipv4_and_as_ipv6(proxies, trusted, stranger):
    hosts = ProxyHeadersMiddleware(None, addresses.read_proxies(proxies)).trusted_hosts
    assert trusted in hosts and f"::ffff:{trusted}" in hosts
    assert stranger not in hosts and f"::ffff:{stranger}" not in hosts


def test_a_proxy_that_is_no_address_is_refused():
    with pytest.raises(InvalidInput, match="nginx"):
        addresses.read_proxies("127.0.0.1,nginx")


def test_players_behind_a_proxy_are_told_apart_on_a_dual_stack_socket(tmp_path):
    # What --host :: gives, but on loopback alone.
    setup = (
        "import socket; from clifftop.server.hosting import addresses;"
        "addresses.listen = lambda host, port: socket.create_server("
        "('::ffff:127.0.0.1', port), family=socket.AF_INET6, dualstack_ipv6=True);"
        "from clifftop.server import limits;"
        "limits.NEW_GAMES = limits.NEW_GAMES._replace(at_once=1, seconds=600)"
    )
    with Limited(tmp_path, setup=setup) as server:
        visitors = ("198.51.100.1", "198.51.100.1", "198.51.100.2")
        assert [new_game_from(server, each).status_code for each in visitors] == [201, 429, 201]


def test_the_documented_proxy_recipe_works_with_settings_from_the_environment(serve, tmp_path):
    port = free_port()
    server = serve(env={"CLIFFTOP_PUBLIC_URL": f"http://127.0.0.1:{port}/"})
    with nginx(tmp_path, port, server):
        server.url = f"http://127.0.0.1:{port}"
        server.http = httpx.Client(base_url=server.url, trust_env=False)
        assert server.http.get("/api/ui/catalog").json()["shared_url"] == server.url
        host, friend = server.online()
        with friend.socket(origin=server.url) as live:
            host.play("c3")
            assert heard(live, lambda game: game["log"])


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
        assert "clifftop_sockets 12.0" in server.http.get("/metrics").text
        for worker in psutil.Process(server.pid).children():
            if any(each.raddr for each in worker.net_connections()):
                worker.kill()
        eventually(lambda: "clifftop_sockets 0.0" in server.http.get("/metrics").text)
        assert 'clifftop_moves_total{game="spires"} 2.0' in server.http.get("/metrics").text
    assert server.kill() == []


def test_a_backup_made_while_serving_can_be_served(serve, tmp_path):
    server = serve()
    player = server.create()
    player.play("c3")
    assert "Copied 1 game from" in run("backup", tmp_path / "copy.db", "--db", server.db).stdout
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
    launch._announce(addresses.own_url(everywhere), addresses.network_url(everywhere), None)
    printed = capsys.readouterr().out
    assert all(
        words in printed
        for words in ("http://127.0.0.1:8000", "home network: http://192.168.1.20:8000", "█")
    )
