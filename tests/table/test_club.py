"""What the club adds to a table: players' seats, draw offers, phrases and slow clocks."""

import textwrap
from dataclasses import replace
from datetime import date

import pytest

from clifftop.core.errors import IllegalMove, InvalidInput
from clifftop.core.events import Forfeit
from clifftop.core.records.reader import read_record
from clifftop.games import GAMES, find
from clifftop.table import actions, names, seating, series, talk, views
from clifftop.table.access import Caller, Member
from clifftop.table.errors import Conflict, Forbidden, Stale
from clifftop.table.study import branching
from clifftop.table.table import ABSENT, AGREED, RULED
from tests.kit import rng

every_game = pytest.mark.parametrize("game", GAMES)
DAY = 24 * 3600
PLAYERS = [Caller(name, member=Member(name, name, "device")) for name in ("Ada", "Ben", "Cy")]
ADA, BEN, CY = PLAYERS


def at_the_start():
    return seating.Moment(0, date(2026, 1, 1), rng())


def table_of(game, count=2, computers=(), **more):
    seats = ["friend"] * count + [*computers]
    request = {"game": game, "seats": seats, "listed": True, **more}
    table = seating.created(request, "host", at_the_start(), host=ADA.member)
    for player in PLAYERS[:count]:
        table, _ = seating.joined(table, player, {}, at_the_start())
    return table


def moved(table, now=0):
    return table.after(table.state.moves()[-1], now)


def turn_played(table, now=0):
    mover = table.to_move
    while table.to_move == mover:
        table = moved(table, now)
    return table


def answered(table, *callers, agree=True):
    for caller in callers:
        table = talk.answered_on_draw(table, caller, {"agree": agree})
    return table


@pytest.mark.parametrize(
    "twin",
    [
        "MAX ÉCO",
        "Ｍax Éco",
        "Max E\u0301co",
        "Max \u200b Éco",
        "Max\ufe0f Éco\u3164",
        "\u041c\u0430\u0445 É\u0441\u03bf",
    ],
)
def test_names_that_look_alike_read_alike(twin):
    assert names.as_read(twin) == names.as_read("Max Éco") != names.as_read("Max Eco")


@every_game
def test_a_draw_needs_the_rivals_yes_and_ends_the_game(game):
    offered = answered(table := table_of(game), ADA)
    assert (talk.draw_offers(offered), offered.result) == ([0], None)
    assert answered(offered, ADA) is offered
    for caller in (ADA, BEN):
        assert talk.draw_offers(answered(offered, caller, agree=False)) == []
    assert answered(table, BEN, agree=False) is table

    drawn = answered(offered, BEN)
    assert (drawn.result, drawn.to_move) == ({"winner": None, "reason": "agreed"}, None)
    assert (series.scores(drawn), talk.draw_offers(drawn)) == ([0.5, 0.5], [])
    with pytest.raises(Forbidden, match="over"):
        actions.move(drawn, PLAYERS[table.to_move], {"revision": 0, "move": "pass"}, 0)
    with pytest.raises(IllegalMove, match="over"):
        actions.resign(drawn, ADA, {}, 0)
    with pytest.raises(Conflict, match="over"):
        answered(drawn, ADA)


@every_game
def test_an_offer_outlasts_its_makers_turn_but_not_the_rivals_move(game):
    table = table_of(game)
    offered = turn_played(answered(table, PLAYERS[table.to_move]))
    assert talk.draw_offers(offered) == [table.to_move]
    assert answered(moved(offered), PLAYERS[offered.to_move]).result is None


def test_at_a_table_of_three_all_who_are_still_in_must_agree():
    two_agree = answered(table := table_of("empire", 3), ADA, BEN)
    assert (two_agree.result, talk.draw_offers(two_agree)) == (None, [0, 1])
    assert answered(two_agree, CY).result["reason"] == AGREED
    # They offered to share the point with two others, and are asked afresh.
    assert talk.draw_offers(two_agree.after(Forfeit(2, "resigned"), 0)) == []
    without_cy = table.after(Forfeit(2, "resigned"), 0)
    assert answered(without_cy, ADA, BEN).result["reason"] == AGREED
    with pytest.raises(Forbidden, match="out of this game"):
        answered(without_cy, CY)
    with pytest.raises(Conflict, match="computer never"):
        answered(table_of("empire", 2, ["easy"]), ADA)


@every_game
def test_phrases_and_offers_are_rationed_by_the_move(game):
    table = table_of(game)
    for phrase in ("hello", "luck"):
        table = talk.said(table, ADA, {"phrase": phrase})
    table = answered(answered(table, ADA), BEN, agree=False)
    with pytest.raises(Conflict, match="say more after the next move"):
        talk.said(table, ADA, {"phrase": "oops"})
    with pytest.raises(Conflict, match="say more after the next move"):
        answered(table, ADA)
    with pytest.raises(InvalidInput, match="hello"):
        talk.said(table, BEN, {"phrase": "<b>free text</b>"})
    for _ in range(10):
        table = talk.said(moved(table), ADA, {"phrase": "nice"})
    assert [each["phrase"] for each in talk.remarks(table.setup)] == ["nice"] * 5


@every_game
def test_a_phrase_spoils_no_move_that_is_on_its_way(game):
    def stored(table):
        return table.at_revision(table.revision + 1)

    def sent(table, revision):
        move = {"revision": revision, "move": table.state.moves()[0]}
        return stored(actions.move(table, PLAYERS[table.to_move], move, 0))

    table = sent(table_of(game), 0)
    table = stored(answered(stored(talk.said(table, ADA, {"phrase": "hello"})), BEN))
    for revision in (0, 4):
        with pytest.raises(Stale):
            sent(table, revision)
    table = stored(talk.said(sent(table, 1), BEN, {"phrase": "oops"}))
    for revision in (1, 2, 3):
        with pytest.raises(Stale):
            sent(table, revision)


@every_game
def test_a_slow_clock_gives_the_same_days_for_every_turn(game):
    table, now = table_of(game, clock={"days": 3}), 0
    assert table.timed_out(3 * DAY).result["reason"] == "cancelled"
    for thought in (1, 3 * DAY - 1, DAY, 3 * DAY - 1):
        assert table.deadline == now + 3 * DAY
        table = turn_played(table, now := now + thought)
    assert table.timed_out(now + 3 * DAY - 1) is table
    assert table.timed_out(now + 3 * DAY).events[-1] == Forfeit(table.to_move, "time")
    over = table.timed_out(now + 3 * DAY)
    assert series.answered(over, None, ADA, "now", at_the_start()).begun.setup.clock.days == 3


@pytest.mark.parametrize(
    "clock", [{"days": 0}, {"days": 15}, {"days": 1, "minutes": 5}, {"days": 1, "increment": 5}]
)
def test_a_slow_clock_that_cannot_be_is_refused(clock):
    with pytest.raises(InvalidInput, match="days"):
        table_of("rise", clock=clock)


@every_game
@pytest.mark.parametrize(("winner", "reason"), [(None, AGREED), (0, ABSENT), (1, RULED)])
def test_the_record_of_a_game_that_was_called_off_reads_back(game, winner, reason):
    for table in (start := table_of(game), moved(moved(moved(start)))):
        text = views.record(table.decided(winner, reason))
        assert "\nDate: 2026-01-01\n" in text
        wrapped = [textwrap.fill(line, 40) for line in text.splitlines()]
        for copy in (text, "\n".join(wrapped)):
            replay = read_record(copy.encode(), find)
            assert (replay.states[-1], replay.names) == (table.state, ("Ada", "Ben"))
        opened = branching.opened(replace(replay, event="Club night"), "token", "id")
        assert opened.result == {"winner": winner, "reason": reason}
        assert views.record(opened) == text.replace("Result:", "Event: Club night\nResult:")


@every_game
def test_to_forfeit_is_not_to_move(game):
    one_moved = turn_played(table_of(game))
    assert not one_moved.after(Forfeit(one_moved.to_move, "resigned"), 0).everybody_moved
    assert moved(one_moved).everybody_moved
