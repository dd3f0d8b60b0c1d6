"""A ruleset that exists only here reaches the rules, positions, records and the engine."""

from dataclasses import replace

import pytest

import clifftop
from clifftop import IllegalMove, InvalidInput, Result
from clifftop.core.bots import Budget
from clifftop.core.records.reader import read_record
from clifftop.games import GAMES, find
from clifftop.games.rise import engine
from clifftop.games.rise.engine import bridge, movegen, search
from clifftop.games.rise.rules import RULESETS
from tests.kit import played, random_game, record_of, rng
from tests.rise.boards import RING, SMALL, board
from tests.rise.test_engine import numbered

RISE = GAMES["rise"]


@pytest.fixture(autouse=True)
def _small_rules(monkeypatch):
    monkeypatch.setitem(RULESETS, SMALL.number, SMALL)


def small(**pieces):
    return replace(board(**pieces), ruleset=SMALL)


def test_left_out_the_rules_are_the_first_and_the_position_does_not_name_them():
    assert str(clifftop.new("rise")) == "0,0 1 2 0 0,0"
    assert clifftop.parse("rise", "0,0 1 2 0 0,0").ruleset is RULESETS[1]
    assert clifftop.new("rise") != clifftop.new("rise", rules=9)


def test_every_ruleset_has_every_start():
    [option] = (option for option in RISE.options if option.name == "start")
    for ruleset in RULESETS.values():
        assert tuple(start.name for start in ruleset.starts) == option.choices


def test_the_start_and_the_box_are_the_rulesets():
    state = clifftop.new("rise", rules=9, start="long")
    assert str(state) == "0,0e/1,0/2,0/3,0/4,0t 1 2 0 0,0 rules:9"
    assert (state.view(0)["tiles_left"], state.view(0)["supply"]) == (19, [11, 11])


def test_its_towers_sacrifices_and_draws_are_its_own():
    state = small(tide=RING, ember="2,0", towers="0,0t1 3,0t2")
    assert played(state, "tile 2,1", "tile 2,2").result == Result(1, "towers")
    with pytest.raises(IllegalMove, match="2 other workers"):
        small(ember="0,0 1,0 2,0", tide="3,0").play("strike 0,0 1,0 3,0")
    for counts in ("11 1 5", "80 1 79"):
        state = small(ember="0,0", tide="2,0", empty="1,0", counts=counts)
        [move] = (move for move in state.moves() if move.startswith("move"))
        assert state.play(move).result == Result(None, "stalemate")


def test_a_position_and_a_record_read_back():
    states, moves = random_game("rise", 1, 40, "easy", rules=9)
    for state in (*states, states[5].forfeit(0)):
        assert clifftop.parse("rise", str(state)) == state
    replay = read_record(record_of("rise", moves, rules=9).encode(), find)
    assert replay.states == tuple(states)
    assert RISE.options_at(states[3], {})["rules"] == 9


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("0,0 1 2 0 0,0 rules:7", "version 1 or 9, not 7"),
        ("0,0e3 1 2 0 0,0 rules:9", "2 layers at most"),
        ("0,0 1 2 0 13,0 rules:9", "12 workers"),
    ],
)
def test_a_position_is_held_to_its_rules(text, cause):
    with pytest.raises(InvalidInput, match=cause):
        clifftop.parse("rise", text)


def test_the_engine_follows_its_games_as_the_rules_do():
    engine.prepare("base")
    endings = set()
    ringed = small(ember=RING, tide="2,0 3,0 4,0 3,1", towers="5,0e2")
    for seed in range(24):
        state = ringed if seed % 3 == 0 else clifftop.new("rise", rules=9)
        bot = RISE.bot(("easy", "random")[seed % 2], seed)
        record, position = bridge.load(state)
        table = search.transposition.TranspositionTable(4)
        table.attach(record)
        while state.result is None:
            legal, move = len(state.moves()), bot.choose(state)
            assert movegen.perft(record, position, 1) == engine.perft(state, 1) == legal
            state, (position, _) = state.play(move), search.follow(record, position, numbered(move))
        assert movegen.perft(record, position, 1) == 0
        endings.add(state.result.reason)
    assert endings == {"towers", "elimination", "stalemate"}


def test_hard_sees_the_win_by_fewer_and_lower_towers():
    state = small(ember=RING, tide="2,0 3,0 4,0", towers="5,0e2", counts="11 1 10")
    found = engine.analyse(state, Budget(None, 50_000), rng())
    assert found.move == "tile 0,0"
