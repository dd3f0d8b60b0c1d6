"""Clients that send too much, too little or too slowly, or that stop reading."""

import re
import socket
from contextlib import ExitStack, suppress

import pytest

from clifftop.server import limits
from tests.kit import random_game, record_of
from tests.server.wires import UPGRADE, Limited, dial, head, held, until_closed
from tests.servers import eventually, heard

CHUNKED = "Transfer-Encoding: chunked\r\n"
HEALTH = head("GET /healthz")
SHARE = 12
# Windows' select() takes 512 sockets, and its other loop cannot be trusted to keep listening.
AS_ON_WINDOWS = """
import selectors, sys
sys.platform, real = "win32", sys.platform
from clifftop.server import limits
sys.platform = real

class Select(selectors.PollSelector):
    def select(self, timeout=None):
        if len(self.get_map()) > 512:
            raise ValueError("too many file descriptors in select()")
        if len(self.get_map()) > 500:
            print("Nearly full", flush=True)
        return super().select(timeout)

selectors.DefaultSelector = Select
"""


def limited(tmp_path_factory, *flags, **changes):
    with Limited(tmp_path_factory.mktemp("server"), *flags, **changes) as server:
        yield server
    assert "Traceback" not in server.output, server.output


@pytest.fixture(scope="module")
def hasty(tmp_path_factory):
    yield from limited(
        tmp_path_factory,
        REQUEST_SECONDS=4,
        UNREAD_SECONDS=1,
        IDLE_SECONDS=7,
        PIPELINED_REQUESTS=1000,
    )


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    yield from limited(tmp_path_factory, CONNECTIONS_PER_ADDRESS=SHARE, REQUEST_SECONDS=600)


@pytest.fixture
def wires():
    with ExitStack() as stack:
        yield lambda *arguments: stack.enter_context(dial(*arguments))


def is_served(wire, request=HEALTH):
    wire.sendall(request)
    return wire.recv(1024).startswith(b"HTTP/1.1 200")


def opened_socket(wire, player, more=""):
    wire.sendall(head(f"GET /api/games/{player.id}/live", UPGRADE + more))
    assert wire.recv(1024).startswith(b"HTTP/1.1 101")
    wire.sendall(b"\x81\x82\0\0\0\0{}")
    return wire


def flood(wire, piece):
    """Whether the server hangs up within 50 MB."""
    try:
        for _ in range(50_000_000 // (len(piece) * 1000)):
            wire.sendall(piece * 1000)
    except ConnectionError:
        return True
    return False


@pytest.mark.parametrize(
    ("start", "piece"),
    [
        (HEALTH[:-2], b"X-More: yes\r\n"),
        (HEALTH[:-2] + b"X-More: ", b"y"),
        (b"GET /", b"a"),
        (b"", b"\r\n"),
        (HEALTH + HEALTH[:-2], b"X-More: yes\r\n"),
        (head("POST /api/records", CHUNKED) + b"1\r\na\r\n0\r\n", b"X-Trailer: yes\r\n"),
        (head("POST /api/records", CHUNKED) + b"1;", b"a"),
        (b"", HEALTH),
    ],
    ids=["lines", "value", "path", "blanks", "second", "trailers", "extension", "pipeline"],
)
def test_a_request_without_end_is_cut_off(server, wires, start, piece):
    assert flood(wires(server, start), piece)


def test_headers_are_served_up_to_the_stated_size_and_refused_past_it(server, wires):
    def of_size(size):
        return head("GET /healthz", f"X: {'y' * (size - len(HEALTH) - 5)}\r\n")

    wire = wires(server)
    assert is_served(wire, of_size(limits.HEADER_BYTES))
    answer = until_closed(wires(server, of_size(limits.HEADER_BYTES + 1)))
    assert answer.startswith(b"HTTP/1.1 431") and b"the limit is 32 kB" in answer


def test_pipelined_requests_are_answered_up_to_the_stated_number(server, wires):
    last = head("GET /healthz", "Connection: close\r\n")
    wire = wires(server, HEALTH * (limits.PIPELINED_REQUESTS - 1) + last)
    assert until_closed(wire).count(b"200 OK") == limits.PIPELINED_REQUESTS


def test_half_a_request_or_none_is_closed_in_time_while_a_socket_stays(hasty, wires):
    player = hasty.create()
    too_long = head("POST /api/games", "Content-Length: 20000\r\n")
    starts = {
        b"": [],
        b"\r\n": [],
        HEALTH[:-2]: [b"408"],
        head("POST /api/games", "Content-Length: 10\r\n") + b"{": [b"408"],
        head("POST /api/records", CHUNKED) + b"1\r\na\r\n": [b"408"],
        HEALTH: [b"200"],
        HEALTH + HEALTH[:-2]: [b"200", b"408"],
        too_long: [b"413"],
    }
    with player.socket() as live:
        waiting = {start: wires(hasty, start) for start in starts}
        # Its body arrives after its answer, and then it idles.
        late = wires(hasty, too_long)
        assert b"413" in late.recv(1024)
        late.sendall(b" " * 20000)
        for start, wire in waiting.items():
            assert re.findall(rb"HTTP/1.1 (\d+)", until_closed(wire)) == starts[start], start
        assert b"408" not in until_closed(late)
        player.play("c3")
        assert heard(live, lambda game: game["log"])


def test_a_slow_drip_does_not_put_off_the_deadline(hasty, wires):
    starts = (HEALTH[:-2] + b"X: ", head("POST /api/records", "Content-Length: 99999\r\n"))
    dripping = [wires(hasty, start) for start in starts]

    def drip():
        for wire in dripping:
            with suppress(ConnectionError):
                wire.sendall(b"y")
        return not held(hasty, *dripping)

    eventually(lambda: held(hasty, *dripping))
    assert eventually(drip, 30)


def test_a_client_that_stops_reading_answers_is_dropped(hasty, wires):
    puzzles = "/api/ui/catalog/spires/puzzles"
    # More than the kernel will buffer.
    assert len(hasty.http.get(puzzles).content) * 400 > 10_000_000
    deaf = wires(hasty, head(f"GET {puzzles}") * 400)
    deaf.recv(1)
    eventually(lambda: not held(hasty, deaf))
    with pytest.raises(ConnectionResetError):
        while deaf.recv(65536):
            pass


def test_a_socket_that_stops_reading_is_dropped_and_leaves_its_game(tmp_path, wires):
    with Limited(tmp_path, UNREAD_SECONDS=1, UNREAD_BYTES=10**9) as server:
        deaf = opened_socket(wires(server), server.create())
        # Each ping is answered, which fills the kernel's buffers sooner than a game would.
        with suppress(ConnectionError):
            deaf.sendall((b"\x89\xfd\0\0\0\0" + b"p" * 125) * 50_000)
        eventually(lambda: not held(server, deaf))
        assert eventually(lambda: "clifftop_sockets 0.0" in server.http.get("/metrics").text)
    assert "Traceback" not in server.output


@pytest.mark.parametrize(
    ("start", "piece"),
    [(b"", b"\x89\xfd\0\0\0\0" + b"p" * 125), (b"\x01\x80\0\0\0\0", b"\x00\x80\0\0\0\0")],
    ids=["pings", "empty parts"],
)
def test_a_socket_cannot_pile_up_frames(server, wires, start, piece):
    wire = opened_socket(wires(server), server.create())
    wire.sendall(start)
    assert flood(wire, piece)


def test_an_address_keeps_its_newest_connections_and_its_sockets(small, wires):
    neighbour = wires(small, b"", "127.0.0.3")
    live = opened_socket(wires(small, b"", "127.0.0.2"), small.create())
    idle = [wires(small, b"", "127.0.0.2") for _ in range(3 * SHARE)]
    assert is_served(idle[-1])
    eventually(lambda: held(small, *idle) == idle[1 - SHARE :])
    assert held(small, live) and is_served(neighbour)


def test_sockets_use_up_the_connections_of_an_address(small, wires):
    player, visitor = small.create(), "X-Forwarded-For: 198.51.100.1\r\n"
    for _ in range(SHARE):
        opened_socket(wires(small), player, visitor)
    answer = until_closed(wires(small, head("GET /healthz", visitor)))
    assert answer.startswith(b"HTTP/1.1 429") and b"from your" in answer


def test_behind_a_proxy_each_visitor_has_a_share_of_their_own(small, wires):
    def half_sent(visitor):
        more = f"X-Forwarded-For: {visitor}\r\nContent-Length: 2\r\n"
        return wires(small, head("POST /api/ui/summaries", more))

    players = [half_sent(f"203.0.113.{n}") for n in range(3 * SHARE)]
    greedy = [half_sent("198.51.100.2") for _ in range(3 * SHARE)]
    silent = [wires(small) for _ in range(3 * SHARE)]
    assert is_served(wires(small), head("GET /healthz", "X-Forwarded-For: 198.51.100.3\r\n"))
    eventually(lambda: len(held(small, *greedy)) == len(held(small, *silent)) == SHARE)
    assert held(small, *players) == players


def test_no_rate_limit_lifts_the_limit_of_an_address(server, wires):
    idle = [wires(server, b"", "127.0.0.2") for _ in range(limits.CONNECTIONS_PER_ADDRESS + 5)]
    assert is_served(idle[-1]) and is_served(idle[0])


def test_on_windows_the_server_stays_within_select_and_outlives_resets(tmp_path, wires):
    with Limited(tmp_path, "--no-rate-limit", setup=AS_ON_WINDOWS, REQUEST_SECONDS=600) as server:
        player = server.create()
        with player.socket() as live:
            for _ in range(20):
                with dial(server) as rude:
                    rude.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, b"\1\0\0\0\0\0\0\0")
            idle = [wires(server) for _ in range(600)]
            assert is_served(idle[-1])
            eventually(lambda: "Nearly full" in server.output)
            player.play("c3")
            assert heard(live, lambda game: game["log"])
    assert "Traceback" not in server.output


def cut_short(body):
    """Ways to promise more than `body`, as headers and what follows them."""
    chunk = b"%x\r\n%b\r\n" % (len(body), body) if body else b""
    longer = f"Content-Length: {len(body) + 10}\r\n"
    other_protocol = "Connection: Upgrade\r\nUpgrade: h2c\r\n"
    return [
        (longer, body),
        (longer + "Expect: 100-continue\r\n", body),
        (longer + other_protocol, body),
        (CHUNKED, chunk),
        (CHUNKED, chunk + b"0\r\n"),
        (CHUNKED, chunk + b"not a size\r\n"),
        (CHUNKED + other_protocol, chunk),
    ]


def send_and_leave(server, request):
    with dial(server, request) as wire:
        # By this answer, the server has begun on the other request.
        server.http.get("/healthz")
        with suppress(OSError):
            wire.shutdown(socket.SHUT_WR)
        until_closed(wire)


@pytest.mark.parametrize("game", ["spires", "rise", "empire"])
def test_a_request_that_is_cut_off_does_nothing(hasty, game):
    def games_created():
        return re.findall(r"games_created_total.*", hasty.http.get("/metrics").text)

    player = hasty.online(game)[0]
    before, created = player.game()["revision"], games_created()
    seat = f"Authorization: Bearer {player.token}\r\n"
    for more, body in cut_short(b""):
        send_and_leave(hasty, head(f"POST /api/games/{player.id}/resign", seat + more) + body)
    record = record_of(game, random_game(game, 0, limit=6)[1]).encode()
    for more, body in cut_short(record):
        send_and_leave(hasty, head("POST /api/records", more) + body)
    assert (player.game()["revision"], games_created()) == (before, created)
    assert hasty.load(record) and games_created() != created
    assert player.post("/resign").json()["status"] == "over"
