"""No address can keep the computer from the others, and nothing is retried in a tight loop."""

import asyncio
import json
import re
import signal
import socket
from contextlib import ExitStack, suppress
from itertools import pairwise

import pytest

import clifftop
from clifftop.api import jobs
from clifftop.api.errors import Unavailable
from clifftop.games import GAMES
from clifftop.server import limits
from clifftop.server.bots.pool import JobFailed
from clifftop.server.bots.shares import RoundRobin
from clifftop.table.errors import Refusal, Stale
from tests.servers import eventually
from tests.simulation import GUEST, Simulation, now

FLOOD, JOB = 260, 0.1
SHARE = limits.QUEUED_THINKING_PER_ADDRESS
SPIRES = clifftop.parse("spires", "00000/00000/00000/00000/00000 b2,b4 d2,d4 e -,-")
ASKS = {
    "search": lambda engines, address: engines.search(address, jobs.hint, SPIRES),
    "check": lambda engines, address: engines.check(address, jobs.warning, SPIRES),
    "compute": lambda engines, address: engines.compute(address, str, SPIRES),
}


def flood(simulation, address="flooder"):
    """Every kind of request, and games between computers at every kind of level."""
    for _ in range(FLOOD):
        for kind in ("hard", "easy", GUEST):
            with suppress(Refusal):
                simulation.start(SPIRES, kind, address, rival=kind)
    asked = (ask(simulation.engines, address) for ask in ASKS.values() for _ in range(FLOOD))
    return asyncio.gather(*asked, return_exceptions=True)


@pytest.mark.parametrize("rate_limit", [True, False])
@pytest.mark.parametrize("game", GAMES)
def test_live_games_start_and_answer_as_fast_as_ever_in_a_flood(monkeypatch, game, rate_limit):
    simulation, state = Simulation(monkeypatch, lambda _: JOB, rate_limit), clifftop.new(game)
    kinds = ["random", "easy", "normal", "hard", GUEST]

    async def story():
        async def delays():
            return [await simulation.delay(state, kind, address="flooder") for kind in kinds]

        await delays()
        await simulation.engines.prepare(GAMES["spires"], "base")
        quiet, flooding = await delays(), flood(simulation)
        await asyncio.sleep(JOB)
        assert (await delays(), flooding.done()) == (quiet, False)

    simulation.run(story())


@pytest.mark.parametrize("rate_limit", [True, False])
@pytest.mark.parametrize("kind", ASKS)
def test_another_visitor_waits_for_one_job_of_each_queue_at_most(monkeypatch, kind, rate_limit):
    simulation = Simulation(monkeypatch, lambda _: JOB, rate_limit)
    simulation.loading = 0

    async def story():
        flooding = flood(simulation)
        await asyncio.sleep(2.5 * JOB)
        asked = now()
        await ASKS[kind](simulation.engines, "visitor")
        # The flooder's requests, the flooder's games, and then its own.
        assert now() - asked < 3 * JOB
        served = sum(not isinstance(answer, Refusal) for answer in await flooding)
        assert served == len(ASKS) * (SHARE if rate_limit else limits.QUEUED_THINKING // 2)

    simulation.run(story())


def test_many_live_games_of_one_address_take_turns_with_those_of_another(monkeypatch):
    simulation = Simulation(monkeypatch, lambda _: JOB)
    simulation.loading = 0

    async def story():
        for _ in range(limits.QUEUED_THINKING):
            simulation.start(SPIRES, "hard", "flooder")
        with pytest.raises(Refusal, match="is busy"):
            simulation.start(SPIRES, "hard", "flooder")
        await asyncio.sleep(JOB / 2)
        assert await simulation.delay(SPIRES, "hard") < 2 * JOB

    simulation.run(story())


def test_a_request_that_is_dropped_never_runs_and_gives_back_its_place(monkeypatch):
    simulation = Simulation(monkeypatch, lambda _: JOB)

    async def story():
        asked = [ASKS["check"](simulation.engines, "fickle") for _ in range(SHARE)]
        waiting = asyncio.gather(*asked, return_exceptions=True)
        await asyncio.sleep(JOB / 2)
        waiting.cancel()
        await asyncio.wait([waiting])
        await ASKS["check"](simulation.engines, "fickle")
        return waiting.exception()

    simulation.run(story())
    assert [started for _, started in simulation.jobs] == [0, JOB]


def test_a_turn_that_comes_as_its_waiter_goes_is_passed_on():
    async def story():
        turns = RoundRobin(1)
        await turns.acquire("a")
        going, staying = (asyncio.create_task(turns.acquire(owner)) for owner in "bc")
        await asyncio.sleep(0)
        turns.release("a")
        going.cancel()
        for _ in range(3):
            await asyncio.sleep(0)
        return going.cancelled(), staying.done()

    assert asyncio.run(story()) == (True, True)


@pytest.mark.parametrize(
    ("part", "error", "lines"),
    [
        (jobs.prepare, JobFailed("No engine."), 1),
        (jobs.choose, JobFailed("No move."), 1),
        (jobs.choose, OSError("No process."), 1),
        ("store", Unavailable("No disk."), 0),
    ],
)
def test_what_fails_is_told_once_and_tried_ever_less_often(monkeypatch, caplog, part, error, lines):
    simulation = Simulation(monkeypatch, lambda _: 0)
    simulation.loading, simulation.broken[part] = 0, error

    async def story():
        played = simulation.start(SPIRES, "hard")
        (table,) = simulation.games.values()
        # As an open page and the sweep do.
        simulation.engines.on_ready = lambda: simulation.computer.is_compiling_for(table)
        while now() < 200:
            await asyncio.sleep(0.5)
            simulation.computer.consider(table)
        tried = [at for job, at in simulation.jobs if job is part or job is jobs.choose]
        assert [round(b - a) for a, b in pairwise(tried)] == [1, 2, 4, 8, 16, 32, 60, 60]
        assert [table.id in line and str(error) in line for line in caplog.messages] == [
            True
        ] * lines
        simulation.broken.clear()
        assert round(await played) == 243

    simulation.run(story())


def test_an_answer_that_lost_to_another_change_is_not_tried_again(monkeypatch):
    simulation = Simulation(monkeypatch, lambda _: 0)
    simulation.broken["store"] = Stale()

    async def story():
        simulation.start(SPIRES, "easy")
        await asyncio.sleep(100)

    simulation.run(story())
    assert [job for job, _ in simulation.jobs].count(jobs.choose) == 1


def stalled(server):
    """Its processes are suspended, so that whatever is asked of them waits."""
    eventually(lambda: len(server.bot_processes()) >= 2)
    for process in server.bot_processes():
        process.suspend()
    return server


def waiting(server):
    return float(
        re.search(r"^clifftop_thinking\S* (\S+)", server.http.get("/metrics").text, re.M)[1]
    )


def analyse(server, sockets, address):
    body = json.dumps({"position": str(SPIRES)})
    sent = sockets.enter_context(socket.create_connection(("127.0.0.1", server.port), 60))
    sent.sendall(
        "POST /api/ui/catalog/spires/analysis HTTP/1.1\r\nHost: localhost\r\n"
        f"X-Forwarded-For: {address}\r\nContent-Type: application/json\r\n"
        f"Content-Length: {len(body)}\r\n\r\n{body}".encode()
    )
    return sent


def status(sent):
    return int(sent.makefile("rb").readline().split()[1])


def test_a_server_holds_an_address_to_its_share_and_drops_what_nobody_waits_for(serve):
    server, headers = stalled(serve()), {"X-Forwarded-For": "198.51.100.1"}

    def new_game(*seats):
        body = {"game": "spires", "seats": seats}
        return server.http.post("/api/games", json=body, headers=headers).status_code

    with ExitStack() as sockets:
        for _ in range(SHARE):
            analyse(server, sockets, "198.51.100.1")
        eventually(lambda: waiting(server) == SHARE)
        assert status(analyse(server, sockets, "198.51.100.1")) == 503
        analyse(server, sockets, "198.51.100.2")
        eventually(lambda: waiting(server) == SHARE + 1)
    eventually(lambda: waiting(server) == 0)
    assert [new_game("hard", "hard") for _ in range(SHARE + 1)] == [201] * SHARE + [503]
    assert new_game("human", "hard") == 201
    assert "Traceback" not in server.output


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_stop_answers_the_analyses_that_wait_and_says_so_in_one_line(serve, stop):
    server = stalled(serve())
    before = server.output
    with ExitStack() as sockets:
        asked = [analyse(server, sockets, "198.51.100.1") for _ in range(20)]
        eventually(lambda: waiting(server) == 20)
        server.process.send_signal(stop)
        assert [status(sent) for sent in asked] == [503] * 20
    assert server.process.wait(60) == 0
    (line,) = server.output.removeprefix(before).splitlines()
    assert line.endswith("Stopping, so requests waiting for the computer are refused: 20.")


def test_a_game_whose_guest_is_gone_is_named_once_and_gets_no_rematch(monkeypatch, caplog):
    simulation = Simulation(monkeypatch, lambda _: 0)

    async def story():
        await simulation.start(SPIRES, GUEST)
        (table,) = simulation.games.values()
        simulation.offered.clear()
        for _ in range(100):
            await asyncio.sleep(1)
            simulation.computer.consider(table)
        with pytest.raises(Refusal, match="no longer offers Guest"):
            simulation.start(SPIRES, GUEST)
        return table.id

    game_id = simulation.run(story())
    assert caplog.messages == [
        f"Game {game_id} waits for {GUEST}, which is not offered. Serve with its --bot again."
    ]
