"""`serve --share`, with a stand-in that behaves as cloudflared's source says."""

import json
import os
import signal
import subprocess
import sys

import httpx
import psutil
import pytest
from websockets.exceptions import InvalidStatus

from tests.kit import COMMAND, run
from tests.server.hosting.hosts import Club
from tests.server.wires import command_after, new_game_from
from tests.servers import eventually, heard

TUNNEL = "https://four-odd-words-here.trycloudflare.com"
# It gets its address at once and connects later, over TCP only. After that it does as `then` says.
STAND_IN = f"""#!{sys.executable}
import json, os, pathlib, sys, time
here = pathlib.Path(__file__).parent
flag = lambda name: sys.argv[sys.argv.index(name) + 1] if name in sys.argv else None
say = lambda line: print("2026-01-01T00:00:00Z", line, file=sys.stderr, flush=True)
config = pathlib.Path(flag("--config")).read_text()
seen = dict(pid=os.getpid(), url=flag("--url"), config=config, variables=list(os.environ))
say("INF Requesting new quick Tunnel on trycloudflare.com...")
say("INF |  {TUNNEL}   |")
say("WRN ICMP proxy feature is disabled")
while flag("--protocol") != "http2" or (here / "offline").exists():
    say('ERR Serve tunnel error error="dial tcp: i/o timeout"')
    say("INF Retrying connection in up to 2s")
    time.sleep(0.1)
(here / "seen").write_text(json.dumps(seen))
say("INF Registered tunnel connection connIndex=0 protocol=http2")
while not (here / "fail").exists():
    time.sleep(0.1)
say('ERR Connection terminated error="edge is gone"')
"""


def with_program(folder, script=STAND_IN):
    (folder / "cloudflared").write_text(script)
    (folder / "cloudflared").chmod(0o755)
    return {"PATH": f"{folder}{os.pathsep}{os.environ['PATH']}"}


def seen_by_tunnel(folder):
    return json.loads((folder / "seen").read_text())


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def share_flags(folder):
    return ["serve", "--share", "--no-open", "--port", "0", "--db", f"sqlite:///{folder}/a.db"]


def test_share_uses_the_tunnel_says_what_is_exposed_and_keeps_its_guards(serve, tmp_path):
    server = serve("--share", "--proxies", "10.9.8.7", env=with_program(tmp_path))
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


def test_a_shared_club_keeps_its_password(tmp_path):
    with Club(tmp_path / "club", "gull", "--share", env=with_program(tmp_path)) as club:
        assert TUNNEL in club.output and "Only those who have" in club.output
        assert "Anyone with that address" not in club.output
        # The tunnel's visitors come from this computer, and are strangers all the same.
        with httpx.Client(base_url=club.url, trust_env=False) as visitor:
            visitor.headers.update(
                {"X-Forwarded-For": "198.51.100.7", "X-Forwarded-Proto": "https"}
            )
            assert visitor.get("/metrics").status_code == 401
            assert "Secure" in visitor.post("/", data={"password": "gull"}).headers["Set-Cookie"]


def test_share_explains_a_missing_or_failing_program(tmp_path):
    flags = share_flags(tmp_path)
    assert "Install it with" in run(*flags, env={"PATH": str(tmp_path)}).stderr
    failing = (
        "#!/bin/sh\necho 'failed to request quick Tunnel:"
        ' Post "https://api.trycloudflare.com/tunnel"\' >&2'
    )
    assert (
        "could not open a tunnel: failed to request"
        in run(*flags, env=with_program(tmp_path, failing)).stderr
    )


def test_the_tunnel_publishes_only_this_server_and_its_later_errors_are_shown(serve, tmp_path):
    server = serve("--share", env=with_program(tmp_path) | {"TUNNEL_NAME": "office"})
    seen = seen_by_tunnel(tmp_path)
    assert (json.loads(seen["config"]), seen["url"]) == ({}, server.url)
    assert "TUNNEL_NAME" not in seen["variables"]
    (tmp_path / "fail").touch()
    eventually(lambda: "The tunnel has closed" in server.output)
    assert "edge is gone" in server.output and "ICMP" not in server.output


def test_a_tunnel_that_never_connects_is_not_announced_and_its_error_is(tmp_path):
    (tmp_path / "offline").touch()
    impatient = command_after(
        "from clifftop.server.hosting import tunnel; tunnel._START_SECONDS = 4"
    )
    ended = subprocess.run(
        [*impatient, *share_flags(tmp_path)],
        env=os.environ | with_program(tmp_path),
        capture_output=True,
        text=True,
    )
    assert (ended.returncode, ended.stderr.count("\n")) == (2, 1)
    assert ended.stderr.count("i/o timeout") == 1 and TUNNEL not in ended.stdout


@pytest.mark.parametrize("workers", ["1", "2"])
def test_closing_the_terminal_stops_the_server_and_the_tunnel(serve, tmp_path, workers):
    server = serve(
        "--share",
        "--workers",
        workers,
        env=with_program(tmp_path),
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL),
    )
    os.killpg(server.pid, signal.SIGHUP)
    assert server.process.wait(60) == 0
    assert has_ended(seen_by_tunnel(tmp_path)["pid"])
    assert "Traceback" not in server.output and "has closed" not in server.output


def test_under_nohup_both_carry_on_until_the_whole_group_is_killed(serve, tmp_path):
    server = serve(
        "--share",
        env=with_program(tmp_path),
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_IGN),
    )
    tunnel = seen_by_tunnel(tmp_path)["pid"]
    os.killpg(server.pid, signal.SIGHUP)
    assert server.create(seats=["easy", "human"]).wait_for_turn()["log"]
    assert not has_ended(tunnel)
    eventually(lambda: any(os.getsid(each.pid) == each.pid for each in server.bot_processes()))
    os.killpg(server.pid, signal.SIGKILL)
    assert eventually(lambda: has_ended(tunnel))


def test_a_stop_while_the_tunnel_is_connecting_ends_it(tmp_path):
    (tmp_path / "offline").touch()
    command, environment = [*COMMAND, *share_flags(tmp_path)], os.environ | with_program(tmp_path)
    with subprocess.Popen(command, env=environment) as server:
        children = psutil.Process(server.pid).children
        eventually(lambda: any("--multiprocessing-fork" in each.cmdline() for each in children()))
        tunnel = next(each for each in children() if "tunnel" in each.cmdline())
        server.terminate()
    assert eventually(lambda: has_ended(tunnel.pid))
