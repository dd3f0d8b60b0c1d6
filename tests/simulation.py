"""The server's real queues and pacing, on a clock that jumps and with processes that pretend."""

import asyncio
import selectors
from dataclasses import replace

from clifftop.api import jobs
from clifftop.games import GAMES
from clifftop.server.bots import engines, pool
from clifftop.server.bots.guests import AT_ONCE
from clifftop.server.live.computer import Computer
from clifftop.table.setup import HUMAN, Seat, Setup
from clifftop.table.table import Table

GUEST = "bot:Guest"


class _Jumping(selectors.DefaultSelector):
    now = 0.0

    def select(self, timeout=None):
        assert timeout is not None, "it would wait for ever"
        self.now += timeout
        return []


class _Loop(asyncio.SelectorEventLoop):
    def __init__(self):
        self.clock, self.spent = _Jumping(), 0.0
        super().__init__(self.clock)

    def time(self):
        return self.clock.now

    async def run_in_executor(self, executor, work, *arguments):
        self.spent = 0.0
        answer = work(*arguments)
        await asyncio.sleep(self.spent)
        return answer


class Simulation:
    """Stands in for the store and the guests too. `thought(state)` is a job's cost in seconds."""

    def __init__(self, monkeypatch, thought, rate_limit=True):
        self.thought, self.loading, self.offered = thought, 2.0, {GUEST: None}
        self.jobs, self.broken = [], {}  # each job as it starts; the error that a job raises
        self.games, self._played, self._guest_room = {}, {}, asyncio.Semaphore(AT_ONCE)
        simulation = self

        class Worker:
            def __init__(self):
                self.warmed, self.is_sound = {None}, True

            def run(self, call, seconds):
                return simulation._pretend(*call)

            def stop(self):
                pass

        monkeypatch.setattr(pool, "_Worker", Worker)
        monkeypatch.setattr(engines, "usable_cores", lambda: 2)
        self.engines = engines.Engines(1, rate_limit)
        self.computer = Computer(self, self.engines, self)

    def run(self, story):
        with asyncio.Runner(loop_factory=_Loop) as runner:
            return runner.run(story)

    def start(self, state, kind, address="player", rival=HUMAN):
        """Asks for one move by `kind`. The future is the time at which it is played."""
        seats = tuple(Seat(kind if n == state.to_move else rival) for n in range(state.players))
        setup = Setup(state.game, GAMES[state.game].read_options({}), seats, position=str(state))
        table = Table.replayed(f"game-{len(self._played)}", 1, setup, ())
        with self.computer.admitted(table, address):
            self.games[table.id] = table
        self._played[table.id] = asyncio.get_running_loop().create_future()
        self.computer.consider(table, address)
        return self._played[table.id]

    async def delay(self, state, kind, **how):
        asked = now()
        return round(await self.start(state, kind, **how) - asked, 6)

    async def get(self, game_id):
        return self.games[game_id]

    def now(self):
        return 0

    async def commit(self, table, played, is_move):
        if error := self.broken.get("store"):
            raise error
        self._played[table.id].set_result(now())
        return replace(table, revision=table.revision + 1, state=None)

    async def choose(self, kind, seat, seen):
        async with self._guest_room:
            await asyncio.sleep(self.thought(seen))
        return seen.moves()[0]

    def _pretend(self, job, *arguments):
        loop = asyncio.get_running_loop()
        self.jobs.append((job, now()))
        if job in self.broken:
            raise self.broken[job]
        if job in (jobs.prepare, jobs.wake):
            loop.spent = self.loading
        elif arguments:
            loop.spent = self.thought(arguments[0])
        return arguments[0].moves()[0] if job is jobs.choose else None


def now():
    return asyncio.get_running_loop().time()
