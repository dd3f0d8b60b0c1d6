"""A table's life with no server: names, deadlines, and looking back."""

from dataclasses import replace
from datetime import date

import pytest

from clifftop.core.events import Forfeit
from clifftop.core.records.reader import read_record
from clifftop.games import GAMES, find
from clifftop.table import seating, tokens, views
from clifftop.table import table as table_module
from clifftop.table.access import Caller
from clifftop.table.clock import Clock
from clifftop.table.setup import FRIEND, Seat, Setup
from clifftop.table.table import Table
from tests.kit import ROOT, random_game, rng

every_game = pytest.mark.parametrize("game", GAMES)
CANCELLED = {"winner": None, "reason": "cancelled"}


def at(now):
    return seating.Moment(now, date(2026, 1, 1), rng())


def setup_of(game, *names, **more):
    seats = tuple(Seat(FRIEND, tokens.hashed(str(n)), name) for n, name in enumerate(names))
    return Setup(game, GAMES[game].read_options({}, len(seats)), seats, **more)


@pytest.mark.parametrize(
    ("given", "shown"),
    [
        (["Sam", "Sam", "Sam"], ["Sam", "Sam (2)", "Sam (3)"]),
        (["Sam", "SAM", "Ｓam\u200b"], ["Sam", "SAM (2)", "Ｓam\u200b (3)"]),
        (["Sam (2)", "Sam", "Sam"], ["Sam (2)", "Sam", "Sam (3)"]),
        (["Tide", None], ["Tide", "Tide (2)"]),
    ],
)
def test_no_two_seats_read_alike(given, shown):
    assert setup_of("empire", *given).names == shown


@every_game
@pytest.mark.parametrize(("minutes", "patience"), [(1, 45), (10, 150)])
def test_a_timed_game_is_cancelled_when_a_seat_lets_its_first_turn_go(game, minutes, patience):
    table, now = (
        seating.new_table(setup_of(game, "A", "B", clock=Clock.of(minutes, 0, 2)), at(7)),
        7,
    )
    while not table.clock_runs:
        assert table.deadline == now + patience
        assert table.timed_out(now + patience - 1) is table
        assert table.timed_out(now + patience).result == CANCELLED
        table = table.after(table.state.moves()[0], now := now + 20)
    assert table.timed_out(now + minutes * 60).events[-1] == Forfeit(table.to_move, "time")


def test_only_a_timed_invite_lapses_after_a_day():
    untimed = replace(setup_of("rise", "A", "B"), seats=(Seat(FRIEND, "token"), Seat(FRIEND)))
    timed = seating.new_table(replace(untimed, clock=Clock.of(3, 2, 2)), at(7))
    assert (seating.new_table(untimed, at(7)).deadline, timed.deadline) == (None, 7 + 24 * 3600)
    assert timed.timed_out(7 + 24 * 3600).result == CANCELLED


@every_game
def test_looking_back_replays_only_a_few_events_however_long_the_game(game, monkeypatch):
    states, moves = max(
        (random_game(game, 5, 400, level) for level in ("random", "easy")), key=lambda g: len(g[1])
    )
    table = Table.replayed("", 1, replace(setup_of(game, "A", "B"), seed="5"), moves)
    applied, apply = [], table_module.apply
    monkeypatch.setattr(table_module, "apply", lambda *move: applied.append(1) or apply(*move))
    for count, state in enumerate(states):
        applied.clear()
        assert table.state_after(count) == state
        assert len(applied) < 32
    applied.clear()
    assert [
        entry["move"] for entry in views.log_from(table, Caller(None), len(moves))["log"]
    ] == moves[-1:]
    assert len(applied) <= 32 < len(moves)


def test_undo_replays_only_a_few_events_and_leaves_what_a_whole_replay_would(monkeypatch):
    record = read_record((ROOT / "tests/stored/0.1/rise-long.txt").read_bytes(), find)
    setup, moves = (
        replace(setup_of("rise", "A", "B"), options=record.options, seed="0"),
        record.events,
    )
    table = Table.replayed("", 1, setup, moves)
    applied, apply = [], table_module.apply
    monkeypatch.setattr(table_module, "apply", lambda *move: applied.append(1) or apply(*move))
    undone = table.undone()
    assert len(applied) < 150 < len(moves)
    assert undone == Table.replayed("", 1, setup, moves[: len(undone.events)])


@every_game
def test_the_latest_entries_are_the_same_in_whatever_order_revisions_are_read(game):
    tables = [Table.replayed("", 1, replace(setup_of(game, "A", "B"), seed="5"), ())]
    for move in random_game(game, 5, 45)[1]:
        tables.append(tables[-1].extended([move]))
    readings = [(table, token) for table in tables for token in (None, "0", "1")]
    rng().shuffle(readings)
    for table, token in readings:
        latest = views.game_state(table, Caller(token), views.Presence(), 0)["log"]
        assert latest == views.log_from(table, Caller(token), len(table.events) - 19)["log"]
