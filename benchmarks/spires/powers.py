"""Plays Hard with each talent against Normal: how it uses the talent, and how long it takes.

Each of a talent's games is one of the newest ruleset's deals. The turn on which Hard was slowest is
then timed again with its full time, and so is its first placement.
"""

import functools
import random
import time
from collections import defaultdict
from dataclasses import fields
from typing import NamedTuple

from benchmarks.common import Log, arguments, print_table
from benchmarks.spires import talents_among
from benchmarks.spires.duels import start_of
from clifftop.arena.workers import open_workers
from clifftop.core.bots import Bot, Budget
from clifftop.core.errors import IllegalMove
from clifftop.core.state import Json
from clifftop.games.spires import GAME
from clifftop.games.spires.rules import RULESETS, SpiresState, parse
from clifftop.games.spires.rules.memory import BLANK

_RULESET = RULESETS[GAME.newest_rules]


class Task(NamedTuple):
    talent: str
    number: int


def uses_power(state: SpiresState, move: str) -> bool:
    """Whether a guild with no talent could not have made this turn, or not to the same effect."""
    talents = state.by_side((None, state.talents[1 - state.side]))
    memories = state.by_side((BLANK, state.memories[1 - state.side]))
    parts = {field.name: getattr(state, field.name) for field in fields(state)}
    plain = _Playing(**parts | {"talents": talents, "memories": memories})
    try:
        without, after = plain.play(move), state.play(move)
    except IllegalMove:
        return True
    return any(
        getattr(without, part) != getattr(after, part)
        for part in ("heights", "caps", "builders", "no_climb", "verdict")
    )


class _Playing(SpiresState):
    """Placing is over, however few builders are left."""

    placer = None


def _timed(bot: Bot, state: SpiresState) -> tuple[str, float]:
    started = time.perf_counter()
    return bot.choose(state), time.perf_counter() - started


def play_game(nodes: int, task: Task) -> Json:
    rng = random.Random(f"{task}")
    deals = [deal for deal in _RULESET.deals if task.talent in deal]
    ember, tide = rng.choice(deals or [(task.talent, None)])
    state, seat = start_of((ember, tide)), int(tide == task.talent)
    GAME.prepare(state)
    hard = GAME.bot("hard", rng.getrandbits(62), Budget(None, nodes))
    normal, turns, uses, slowest = GAME.bot("normal", rng.getrandbits(62)), 0, 0, (0.0, "")
    first = ""
    while state.result is None:
        move, seconds = _timed(hard if state.side == seat else normal, state)
        if state.side == seat:
            first = first or str(state)
        if state.side == seat and state.phase == "play":
            turns, uses = turns + 1, uses + uses_power(state, move)
            slowest = max(slowest, (seconds, str(state)))
        state = state.play(move)
    score = 0.5 if state.result.winner is None else float(state.result.winner == seat)
    facts = {"score": score, "turns": turns, "uses": uses, "slowest": slowest, "first": first}
    return task._asdict() | {"pair": [ember, tide]} | facts


def full_time(games: list[Json]) -> tuple[str, float]:
    """The longest that a new Hard, as the server makes one for each move, takes on these turns."""
    positions = games[0]["first"], max(tuple(game["slowest"]) for game in games)[1]
    longest = 0.0
    for state in map(parse, filter(None, positions)):
        GAME.prepare(state)
        longest = max(longest, _timed(GAME.bot("hard"), state)[1])
    return games[0]["talent"], longest


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--games", type=int, default=6, help="for each talent")
    parser.add_argument("--nodes", type=int, default=120_000, help="for a turn of Hard's")
    parser.add_argument("--among", metavar="A,B,C", help="only these talents")
    parser.add_argument("--untimed", action="store_true", help="leave out the turns at full time")
    given = parser.parse_args()
    names = talents_among(given.among)
    log, games = Log(given.keep, f"spires-powers-{given.nodes}"), defaultdict(list)
    done = {Task(entry["talent"], entry["number"]) for entry in log.entries}
    tasks = [Task(name, number) for number in range(given.games) for name in names]
    with open_workers(given.workers) as workers:
        job = functools.partial(play_game, given.nodes)
        for entry in workers.run(job, (task for task in tasks if task not in done)):
            log.add(entry)
        for entry in log.entries:
            if Task(entry["talent"], entry["number"]) in tasks:
                games[entry["talent"]].append(entry)
        seconds = {} if given.untimed else dict(workers.run(full_time, games.values()))
    rows = [_row(name.title(), games[name], seconds.get(name)) for name in names]
    every = [game for name in names for game in games[name]]
    rows.append(_row("All", every, max(seconds.values(), default=None)))
    heads = ("Talent", "Games", "Hard’s score", "Turns that use it", "Games that do", "Slowest")
    print_table(heads, rows)


def _row(title: str, games: list[Json], seconds: float | None) -> tuple[object, ...]:
    score, turns, uses = (sum(game[key] for game in games) for key in ("score", "turns", "uses"))
    using = sum(game["uses"] > 0 for game in games)
    shares = (score / len(games), uses / max(turns, 1), using / len(games))
    return title, len(games), *(f"{s:.1%}" for s in shares), f"{seconds:.3f} s" if seconds else ""


if __name__ == "__main__":
    main()
