"""The study board's analysis gives way to games, on a server and on the static site."""

import asyncio
import os
import pickle
from types import SimpleNamespace

import clifftop
from clifftop.api import jobs
from clifftop.server.bots.engines import Engines
from clifftop.standalone import engines as standalone
from clifftop.standalone.native.timer import Abandoned

START = clifftop.new("spires")


def priority(*_):
    return os.getpid(), os.nice(0)


def test_on_a_server_it_has_processes_of_its_own_at_the_lowest_priority(monkeypatch):
    async def nothing_to_load(self, state):
        return None

    async def ask():
        engines = Engines(1, rate_limit=True)
        try:
            hint = await engines.search("", priority, START)
            monkeypatch.setattr(jobs, "best_lines", priority)
            return hint, await engines.search("", priority, START)
        finally:
            engines.close()

    monkeypatch.setattr(Engines, "_engine_for", nothing_to_load)
    (hints, usual), (analyses, lowest) = asyncio.run(ask())
    assert hints != analyses and usual < lowest == 19


class Worker:
    """The page and the engines' worker. A job runs until it is finished or abandoned."""

    def __init__(self):
        self.running, self.started = {}, []

    async def ask(self, name, number, pack, work, replaced):
        if replaced in self.running:
            self.running.pop(replaced).set_result(Abandoned())
        self.started.append(pickle.loads(work)[0])
        self.running[number] = asyncio.get_running_loop().create_future()
        outcome = await self.running[number]
        return SimpleNamespace(to_bytes=lambda: pickle.dumps(outcome))

    async def finish(self, answer):
        for _ in range(10):
            await asyncio.sleep(0)
        (number,) = self.running
        self.running.pop(number).set_result((answer, 0))


def test_in_a_browser_a_move_interrupts_it_and_it_goes_on_afterwards():
    async def play():
        engines = standalone.Engines(worker)
        analysis = asyncio.create_task(engines.search(jobs.best_lines, START, 5))
        move = asyncio.create_task(engines.choose(START, "hard", live=True))
        await worker.finish("the move")
        await worker.finish("the lines")
        return (await move)[0], (await analysis)[0]

    worker = Worker()
    assert asyncio.run(play()) == ("the move", "the lines")
    assert worker.started == [jobs.best_lines, jobs.choose, jobs.best_lines]
