"""What an engine tells as it thinks, and what it may ask about the rules."""

import re
import shlex
import shutil
import sys

import pytest

import clifftop
from clifftop.arena.players import read_player
from clifftop.arena.protocol import speak
from clifftop.games import GAMES
from clifftop.outside import engines
from clifftop.outside.faults import Fault
from tests.kit import ROOT, match, needs, played, random_game

EXAMPLE = ROOT / "examples" / "bot.mjs"
INFO = re.compile(r"info depth (\d+) score (-?[01]\.\d{3}) nodes (\d+) line (.+)")


def said(game, *lines, player="easy"):
    answers = []
    speak(GAMES[game], lines, answers.append, read_player(GAMES[game], player))
    return answers


def engine(body, seconds=None):
    """`body` is the Python that it runs after `go`."""
    script = f"input(); print('ok'); input(); position = input().split(' ', 2)[2]\n{body}"
    return engines.EngineBot("it", (sys.executable, "-uc", script), 10, seconds)


@pytest.mark.parametrize("game", GAMES)
def test_hard_tells_the_line_of_the_move_that_it_plays(game):
    state = random_game(game, 1, 9)[0][-1]
    *infos, move = said(game, f"go 60000 {state}", player="hard:nodes=20000")
    line = INFO.fullmatch(infos[-1])[4].split(";")
    assert all(map(INFO.fullmatch, infos)) and line[0] == move and played(state, *line)


@pytest.mark.parametrize("talents", ["off", "draft"])
def test_so_it_does_of_a_pick_or_a_placement(talents):
    state = clifftop.new("spires", talents=talents, seed=1)
    info, move = said("spires", f"go 60000 {state}", player="hard:nodes=2000")
    line = INFO.fullmatch(info)[4].split(";")
    assert line[0] == move and len(line) > 4 and played(state, *line)


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_can_be_followed_by_questions_alone(game):
    states, moves = random_game(game, 1, level="easy")
    for state, move, after in zip(states, moves, states[1:], strict=False):
        listed, turn, next_one = said(
            game, f"moves {state}", f"turn {state}", f"after {state};{move}"
        )
        assert listed.removeprefix("moves ").split(";") == state.some_moves()
        assert turn == f"turn {state.to_move} {state}"
        standing = f"over {after.result.winner}" if after.result else f"turn {after.to_move}"
        assert next_one == f"{standing} {after}".replace("None", "-")
    assert said(game, f"moves {states[-1]}") == ["moves"]


def test_a_bad_question_gets_an_error():
    start = clifftop.new("spires")
    answers = said("spires", "moves", "turn x", f"after {start}", f"after {start};a1-a2+a3")
    assert [answer.split()[0] for answer in answers] == ["error"] * 4
    assert "POSITION;MOVE" in answers[2] and "placed first" in answers[3]


def test_a_match_answers_only_about_the_position_in_the_question():
    other = clifftop.parse("spires", "00000/00000/00000/00000/00000 a1 - e -,-")
    bot = engine(
        "print('moves nonsense'); assert input().startswith('error ')\n"
        f"print('moves {other}'); print(input().removeprefix('moves ').split(';')[0])"
    )
    assert bot.choose(clifftop.new("spires")) == "b1"
    bot.process.close()


@pytest.mark.parametrize("reading", ["input()", "pass"])
def test_an_engine_that_only_asks_loses_on_time_even_if_it_never_reads(reading, monkeypatch):
    monkeypatch.setattr(engines, "_GRACE_SECONDS", 0.1)
    bot = engine(f"while True: print('moves', position); {reading}", 0.5)
    with pytest.raises(Fault, match="no answer within"):
        bot.choose(random_game("spires", 1, 4)[0][-1])
    assert not bot.process.is_running


@pytest.mark.parametrize("game", GAMES)
def test_the_example_plays_every_game_with_no_rules_of_its_own(game):
    command = shlex.join([needs(shutil.which("node"), "Node"), str(EXAMPLE)])
    flags = "--games", 1, "--seed", 1, "--ms", 5, "--move-limit", 60, "--workers", 1
    summary, _ = match(game, f"cmd:{command}", "easy", *flags)
    assert summary["games"] == 1 and summary["forfeits_by_player"] == [{}, {}]


def test_the_example_is_short_and_takes_a_win():
    assert len(EXAMPLE.read_text("utf-8").splitlines()) < 40
    bot = engines.EngineBot("it", (needs(shutil.which("node"), "Node"), str(EXAMPLE)), 60_000, None)
    state = clifftop.parse("spires", "00023/00000/00000/00000/00000 a1,d5 b3,c3 e -,-")
    assert bot.choose(state) == "d5-e5"
    bot.process.close()
