"""What tests of any part use."""

import json
import os
import random
import subprocess
import sys
from pathlib import Path

import pytest

import clifftop
from clifftop.arena.players import read_player
from clifftop.arena.playing import Plan
from clifftop.core.records import Record, write_events
from clifftop.games import GAMES

ROOT = Path(__file__).parent.parent
COMMAND = [sys.executable, "-m", "clifftop"]


def reference(name):
    return json.loads((ROOT / "tests" / "reference" / f"{name}.json").read_text("utf-8"))


def random_game(game, seed, limit=10_000, level="random", **options):
    """The states of a game, and the moves between them."""
    states, moves = [clifftop.new(game, seed=seed, **options)], []
    bot = GAMES[game].bot(level, seed)
    while states[-1].result is None and len(moves) < limit:
        moves.append(bot.choose(states[-1]))
        states.append(states[-1].play(moves[-1]))
    return states, moves


def played(state, *moves):
    for move in moves:
        state = state.play(move)
    return state


def record_of(game, moves, seed=0, position=None, **options):
    chosen = GAMES[game].read_options(options)
    start = clifftop.parse(game, str(position)) if position else seed
    return write_events(Record.begin(GAMES[game], chosen, start), moves, None)


def plan(game, *players, opening=0, ms=None):
    seated = tuple(read_player(GAMES[game], player, ms) for player in players)
    return Plan(game, GAMES[game].read_options({}, len(players)), seated, 1, opening)


def run(*arguments, stdin="", **more):
    command = [*COMMAND, *map(str, arguments)]
    environment = os.environ | {"PYTHONUTF8": "1"} | more.pop("env", {})
    return subprocess.run(
        command, input=stdin, capture_output=True, encoding="utf-8", env=environment, **more
    )


def match(*arguments, **more):
    """Its summary, and its standard error."""
    done = run("match", *arguments, "--json", **more)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout), done.stderr


def needs(found, what):
    """Skips by name where something is missing, except in CI, which must have everything."""
    if not found and os.environ.get("CI"):
        pytest.fail(f"CI lacks {what}")
    if not found:
        pytest.skip(f"needs {what}")
    return found


def fits(old, new):
    """Whether `new` has all that `old` has, in the same order. A later release added fields."""
    if isinstance(old, dict):
        in_order = [key for key in new if key in old] == list(old)
        return in_order and all(fits(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(fits, old, new))
    return old == new


def rng(seed=0):
    return random.Random(seed)
