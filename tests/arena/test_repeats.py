"""A game that is played again is no new evidence."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from clifftop.arena.match import Match
from clifftop.arena.workers import Workers
from tests.arena.bots import FIRST, LAST, write_bot
from tests.kit import ROOT, match, plan, run


@pytest.fixture
def fixed(tmp_path):
    """Two bots with no randomness."""
    return write_bot(tmp_path / "a", FIRST), write_bot(tmp_path / "b", LAST)


def played(chosen, games):
    with ThreadPoolExecutor(1) as thread:
        list((found := Match(chosen, games)).play(Workers(thread, lambda: 1)))
    return found


def test_two_bots_with_no_randomness_pass_no_test_even_when_resumed(tmp_path, fixed):
    arguments = "spires", *fixed, "--games", 44, "--sprt", "0,10", "--out", tmp_path / "out"
    shown = run("match", *arguments).stdout
    assert all(words in shown for words in ("Only 2 games differ", "--opening 4", "undecided"))
    summary, errors = match(*arguments)
    assert (summary["games"], summary["distinct"], summary["wins"]) == (44, 2, [44, 0])
    assert "Only 2 games differ" in errors
    once, _ = match("spires", *fixed, "--games", 2, "--sprt", "0,10")
    assert (summary["rating"], summary["sprt"]) == (once["rating"], once["sprt"])


@pytest.mark.parametrize(
    ("game", "opening", "distinct"), [("rise", 0, 2), ("spires", 4, 4), ("empire", 0, 4)]
)
def test_an_opening_or_a_deal_makes_games_differ(fixed, game, opening, distinct):
    found = played(plan(game, *fixed, opening=opening), 4)
    assert (found.summary()["distinct"], len(found.rounds)) == (distinct, distinct // 2)


def test_a_repeat_beside_a_new_game_counts_once(tmp_path):
    # It loses at once in the first seat, which is always the same game.
    bot = write_bot(tmp_path, f"assert state.to_move; {FIRST}")
    found = played(plan("spires", bot, "random"), 20)
    second_seat = [outcome.winner == 0 for outcome in found.outcomes[1::2]]
    assert found.summary()["distinct"] == 11
    assert found.rounds == [second_seat[0] / 2, *second_seat[1:]] and any(second_seat[1:])


def test_a_folder_from_the_first_release_resumes_and_its_repeats_count_once(tmp_path):
    shutil.copytree(ROOT / "tests" / "arena" / "match-0.1", tmp_path / "out")
    write_bot(tmp_path / "a", FIRST), write_bot(tmp_path / "b", LAST)
    flags = "--games", 6, "--out", "out", "--move-limit", 99
    summary, _ = match("spires", "a/bot.py:Bot", "b/bot.py:Bot", *flags, cwd=tmp_path)
    assert (summary["games"], summary["distinct"], summary["seed"]) == (6, 2, 1)
    lines = (tmp_path / "out" / "results.jsonl").read_text().splitlines()
    assert [json.loads(line)["number"] for line in lines[:4]] == [0, 1, 2, 3]


def test_players_of_one_name_can_be_told_apart(tmp_path):
    shown = run("match", "rise", "easy", "easy", "--games", 2, "--out", tmp_path).stdout
    assert [line.split()[:2] for line in shown.splitlines()[1:3]] == [
        ["easy", "(1)"],
        ["easy", "(2)"],
    ]
    assert 'Seat 0: "easy (2)"\nSeat 1: "easy (1)"' in (tmp_path / "game-00002.txt").read_text()
    assert plan("empire", "hard", "easy", "hard").names == ["hard (1)", "easy", "hard (3)"]
