"""Runs the compiled engine on a state of the rules."""

import functools
import random
import time
from typing import Any

import numpy as np
from numpy.typing import NDArray

from clifftop.core.bots import Analysis, Budget
from clifftop.core.progress import Progress
from clifftop.engine.native.jit import compile_for
from clifftop.engine.native.limits import NO_LIMIT
from clifftop.engine.native.memory import Record
from clifftop.engine.nnue.network import Network
from clifftop.games.empire.engine import bridge, pieces, policy, race, tuning
from clifftop.games.empire.engine.codes import NONE
from clifftop.games.empire.engine.game import GAME, GAMES, MOST_MOVES, ROOT
from clifftop.games.empire.rules.legality import question
from clifftop.games.empire.rules.moves import Move
from clifftop.games.empire.rules.playing import Play
from clifftop.games.empire.rules.state import EmpireState

SEED_BITS = 62

_REVEALING = ("drew", "stole", "revealed", "ruined", "eliminated")
_OPEN_QUESTIONS = ("setup", "rebuild", "settle", "action")  # their answers need no card


@functools.cache
def compile_all() -> None:
    games, moves = np.zeros(GAMES, GAME), room_for_moves()
    compile_for(pieces.lay, games[ROOT], 0, 0, 0)
    compile_for(policy.choose, games[ROOT], moves)
    compile_for(race.run, np.zeros(1, race.SEARCH)[0], games, moves, 0)


def room_for_moves() -> NDArray[Any]:
    return np.empty(MOST_MOVES, np.int64)


def new_search(network: Network, nodes: int, rng: random.Random) -> Record:
    """It holds only the address of `network`, which the caller must keep."""
    s = np.zeros(1, race.SEARCH)[0]
    s["weights"], s["budget"] = network.weights.ctypes.data, nodes
    s["chance"], s["asked"] = rng.getrandbits(SEED_BITS), NONE
    return s


def policy_move(state: EmpireState, rng: random.Random) -> str:
    compile_all()
    chance = rng.getrandbits(SEED_BITS)
    if len(state.options) == 1:
        return str(state.options[0])
    games = bridge.load(state, chance)
    return str(bridge.numbered_moves(state)[policy.choose(games[ROOT], room_for_moves())])


class Search:
    def __init__(
        self, state: EmpireState, network: Network, budget: Budget, rng: random.Random
    ) -> None:
        compile_all()
        self._state, self._network, self._budget = state, network, budget
        self._started = time.perf_counter()
        # A sample, so that nothing in the search depends on the true deal.
        self._seen = state.sample(state.decider, rng)
        self._games, self._moves = bridge.load(self._seen, 0), room_for_moves()
        self._legal = bridge.numbered_moves(state)
        self._lines: dict[Move, tuple[str, ...]] = {}
        by_time = budget.ms * tuning.NODES_PER_MS if budget.ms else NO_LIMIT
        self._s = new_search(network, min(by_time, budget.nodes or NO_LIMIT), rng)
        bridge.remember(self._s, state)

    def best_move(self) -> str:
        """It stops as soon as one candidate is left."""
        if self._state.players == 2 and self._s["budget"] >= tuning.LEAST_NODES_FOR_EXTRA_ROUNDS:
            self._s["extra_rounds"] = tuning.EXTRA_ROUNDS
        return self._run()

    def appraise(self, move: str | None = None) -> tuple[Analysis, float]:
        """The best move, and the score of `move`, which is rolled out on all the same deals."""
        s = self._s
        # A chance that counted on weak rivals would be too high.
        s["least_deals"], s["respects_rivals"] = tuning.LEAST_DEALS_FOR_A_SCORE, True
        if move is not None:
            asked = self._state.check(move)
            s["asked"] = next(number for number, legal in self._legal.items() if legal == asked)
        self._run()
        place = s["leader"] if move is None else s["moves"].tolist().index(s["asked"])
        return self._analysis(s["leader"], 1), self._score(place)

    def widen(self, count: int, extra_rounds: int) -> None:
        """Makes it a race for the best `count` moves, which goes on for as long as it is run."""
        s, count = self._s, min(count, len(self._legal))
        s["runners_up"], s["extra_rounds"] = count - 1, extra_rounds
        s["least_deals"], s["respects_rivals"] = NO_LIMIT, True
        self.run_to(0)
        if s["candidates"] < count:
            s["candidates"], s["keeps_alike"] = 0, True
            self.run_to(0)

    @property
    def nodes(self) -> int:
        return int(self._s["nodes"])

    def run_to(self, nodes: int) -> bool:
        """Goes on until it has taken `nodes` in all, and says whether the race is over."""
        return race.run(self._s, self._games, self._moves, nodes)

    def lines(self) -> list[Analysis]:
        s = self._s
        running = np.flatnonzero(s["is_running"][: s["candidates"]]).tolist()
        running.sort(key=lambda place: -s["wins"][place])
        return [self._analysis(place) for place in running[: 1 + s["runners_up"]]]

    def _run(self) -> str:
        s, ms, progress = self._s, self._budget.ms, Progress.of(self._budget)
        nodes, size = self._budget.nodes or NO_LIMIT, tuning.NODES_PER_SLICE
        while not self.run_to(min(self.nodes + size, nodes)):
            spent = (time.perf_counter() - self._started) * 1000
            if self.nodes >= nodes or (ms and spent >= ms * tuning.TIME_SHARE):
                break
            if progress and progress.is_due():
                progress.report(self._analysis(s["leader"], progress.longest_line))
        if progress:
            progress.report(self._analysis(s["leader"], progress.longest_line))
        return str(self._legal[s["moves"][s["leader"]]])

    def _score(self, place: int) -> float:
        return float(2 * self._s["wins"][place] / (tuning.PRIOR_DEALS + self._s["deals"]) - 1)

    def _analysis(self, place: int, longest: int = tuning.LONGEST_LINE) -> Analysis:
        s = self._s
        move = self._legal[s["moves"][place]]
        if move not in self._lines:
            self._lines[move] = self._line(move, min(longest, tuning.LONGEST_LINE))
        depth = max(int(s["moves_played"] // max(s["rollouts"], 1)), 1)
        return Analysis(str(move), self._score(place), depth, self.nodes, self._lines[move])

    def _line(self, move: Move, longest: int) -> tuple[str, ...]:
        """`move` and the network's choices after it, for as long as they hold on every deal."""
        line, state = [str(move)], self._seen
        while len(line) < longest:
            play = Play(state)
            state = play.move(move)
            if state.result or any(each.what in _REVEALING for each in play.happenings):
                break
            if state.decider != self._seen.decider and question(state) not in _OPEN_QUESTIONS:
                break
            s = new_search(self._network, 1, random.Random(0))
            race.run(s, bridge.load(state, 0), self._moves, 0)
            move = bridge.numbered_moves(state)[s["moves"][s["leader"]]]
            line.append(str(move))
        return tuple(line)
