"""Plays whole games through the table alone, and prints all that their players were sent.

It runs as a script, in which nothing can be imported but Clifftop and the standard library.
"""

import json
import random
import sys
from datetime import date


class OnlyTheStandardLibrary:
    def find_spec(self, name, path=None, target=None):
        package = name.partition(".")[0]
        if name.startswith("clifftop.server") or package not in {
            "clifftop",
            *sys.stdlib_module_names,
        }:
            raise ImportError(f"{name} is not there")


sys.meta_path.insert(0, OnlyTheStandardLibrary())

from clifftop.games import GAMES  # noqa: E402
from clifftop.table import actions, seating, series, views  # noqa: E402
from clifftop.table.access import Caller  # noqa: E402
from clifftop.table.study import catalog, exercises  # noqa: E402

MINUTES, THOUGHT = 600, 2


def page(table, caller, now=0):
    sent = views.snapshot(table, caller, views.Presence(), now, build="", compiling=False)
    return json.loads(json.dumps(sent, default=table.setup.reader(caller.translations).read))


def online(game, rng):
    def at(now):
        return seating.Moment(now, date(2026, 3, 1), rng)

    request = {
        "game": game.name,
        "seats": ["human", "friend"],
        "players": [{"name": "Ada", "birthday": "03-02"}],
        "clock": {"minutes": MINUTES},
    }
    host, now = Caller("host"), 0
    table = seating.created(request, host.token, at(now))
    waiting = page(table, host)
    table, token = seating.joined(table, Caller(None), {"invite": waiting["invite"]}, at(now))
    callers, bot, late = [host, Caller(token)], game.bot("easy", 1), None
    while table.status == "playing":
        seat, now = table.to_move, now + THOUGHT
        move = bot.choose(table.state.sample(seat, rng))
        table = actions.move(table, callers[seat], {"revision": 0, "move": move}, now)
        if late is None and table.clock_runs:
            late = page(table.timed_out(now + MINUTES * 60), host)
    table = series.answered(table, None, host, "yes", at(now)).finished
    rematch = series.answered(table, None, callers[1], "yes", at(now)).begun
    return {
        "waiting": waiting,
        "late": late,
        "over": page(table, host, now),
        "log": views.log_from(table, host, 1)["log"],
        "record": views.record(table),
        "rematch": page(rematch, host, now),
    }


def shared_device(game, rng):
    """The first move, and its Undo."""
    request, caller = {"game": game.name, "seats": ["human", "human"]}, Caller("both")
    table = seating.created(request, caller.token, seating.Moment(0, date(2026, 3, 1), rng))
    move = {"revision": 0, "move": views.legal_moves(table, caller)["moves"][0]}
    moved = actions.move(table, caller, move, 0)
    undone = actions.undo(moved, caller, {"revision": 0})
    return [page(each, caller) for each in (table, moved, undone)]


def main(name):
    game, rng = GAMES[name], random.Random(1)
    evening = online(game, rng) | {
        "undo": shared_device(game, rng),
        "study": [catalog.facts(game), catalog.reference(game, None), exercises.lessons(game)],
    }
    print(json.dumps(evening, default=str))


main(sys.argv[1])
