import json
import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from clifftop.arena import ladder
from clifftop.arena.ladder import Gauntlet, estimate, level_elos
from clifftop.arena.playing import Outcome
from clifftop.arena.ratings import score_of
from clifftop.arena.workers import Workers
from clifftop.cli.shared.gauntlets import _verdict
from clifftop.games import GAMES
from tests.arena.bots import write_bot
from tests.kit import plan, run

SPIRES = GAMES["spires"]


@pytest.fixture
def placed(monkeypatch):
    """Places a bot of a given Elo, whose games are decided by the dice."""
    rng, elos = random.Random(1), level_elos(SPIRES)

    def place(elo, games, seconds=10**6):
        def play(task):
            level, _, number = task
            winner = int(rng.random() > score_of(elo - elos[level]))
            return level, Outcome(number, winner, 0, "climbed", f"1. {number}", [])

        monkeypatch.setattr(ladder, "play_labelled", play)
        both = plan("spires", "easy", "easy")
        gauntlet = Gauntlet(SPIRES, replace(both, players=both.players[:1]), games)
        with ThreadPoolExecutor(1) as thread:
            list(gauntlet.play(Workers(thread, lambda: 1), seconds))
        return gauntlet.summary()

    return place


@pytest.mark.parametrize("game", GAMES)
def test_every_level_has_its_place_above_the_last(game):
    elos = level_elos(GAMES[game])
    assert list(elos) == ["random", *(level.name for level in GAMES[game].levels)]
    assert list(elos.values()) == sorted(set(elos.values()))


@pytest.mark.parametrize("level", ["easy-2", "normal-12"])
def test_a_bot_mostly_meets_its_neighbours_and_is_placed_among_them(placed, level):
    true = level_elos(SPIRES)[level]
    summary = placed(true, 60)
    near = [
        m["games"] for m in summary["opponents"] if abs(summary["ladder"][m["level"]] - true) < 400
    ]
    assert abs(summary["elo"] - true) < 200 and sum(near) > 35
    assert (summary["games"], summary["off_ladder"], summary["too_slow"]) == (60, None, False)


@pytest.mark.parametrize(
    ("elo", "end", "level"), [(9000, "above", "hard"), (-5000, "below", "random")]
)
def test_a_bot_beyond_either_end_is_said_to_be(placed, elo, end, level):
    summary = placed(elo, 40)
    assert (summary["off_ladder"], summary["level"]) == (end, level)


def test_a_bot_too_slow_for_the_time_still_gets_a_game_and_is_told(placed):
    summary = placed(1000, 100, seconds=-1)
    assert summary["too_slow"] and 0 < summary["games"] <= 2


def test_the_interval_covers_as_often_as_it_claims():
    rng, elos, covered = random.Random(2), {"low": 0, "high": 200}, 0
    for _ in range(200):
        true = rng.uniform(0, 200)
        results = {
            level: (sum(rng.random() < score_of(true - elo) for _ in range(30)), 30)
            for level, elo in elos.items()
        }
        found = estimate(elos, results)
        covered += found.elo_low <= true <= found.elo_high
    assert 180 <= covered <= 198


def test_the_command_tells_of_a_bot_that_only_forfeits(tmp_path):
    write_bot(tmp_path, "return 'z9'")
    flags = "--games", 6, "--seconds", 999, "--workers", 1
    done = run("rate", "empire", "bot.py", *flags, cwd=tmp_path)
    assert "bot.py played an illegal move, and so forfeited, in 6 of 6 games" in done.stdout
    assert "forfeited every game" in done.stdout and "at most" not in done.stdout
    assert done.stderr.count("forfeits") == 1
    summary = json.loads(run("rate", "empire", "bot.py", *flags, "--json", cwd=tmp_path).stdout)
    assert summary["forfeits"] == {"illegal": 6} and summary["elo"] < 100


def test_a_bot_is_not_said_to_be_below_a_level_that_its_interval_holds(placed):
    summary = placed(-5000, 40)
    assert "below random" in str(_verdict(summary | {"elo_high": -50}))
    assert "probably off the ladder" in str(_verdict(summary | {"elo_high": 190}))
