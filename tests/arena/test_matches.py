import json
import random
import re
import signal
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from clifftop.arena.match import Match
from clifftop.arena.playing import play_game
from clifftop.arena.ratings import Sprt, rate, score_of
from clifftop.arena.workers import Workers
from clifftop.core.records.reader import read_record
from clifftop.games import GAMES, find
from clifftop.games.spires.rules import state as spires_state
from clifftop.games.spires.rules.talents import TALENTS
from clifftop.outside import process
from tests.kit import COMMAND, match, plan, run
from tests.servers import eventually


def engine(tmp_path, body):
    (tmp_path / "engine.py").write_text(
        "import sys, time, clifftop\nfor line in sys.stdin:\n"
        "    if line.startswith('ready'): print('info hello\\nok', flush=True)\n"
        "    if line.startswith('go'):\n"
        "        state = clifftop.parse('spires', line.split(None, 2)[2])\n"
        f"        print({body}, flush=True)\n"
    )
    return f"cmd:'{sys.executable}' '{tmp_path}/engine.py'"


@pytest.mark.parametrize(
    ("game", "stronger", "weaker"),
    [
        ("spires", "normal", "easy"),
        ("rise", "normal", "easy"),
        ("spires", "hard:nodes=20000", "normal"),
    ],
)
def test_a_higher_level_wins_and_a_seed_repeats(game, stronger, weaker):
    first, second = (
        match(game, stronger, weaker, "--games", 10, "--seed", 3, "--workers", n)[0] for n in (1, 2)
    )
    assert first == second
    assert first["games"] == sum(first["wins"]) + first["draws"] == 10
    assert first["wins"][0] >= 8


def test_a_drawn_game_is_half_a_point_though_an_engine_cannot_see_it_coming(tmp_path, monkeypatch):
    monkeypatch.setattr(spires_state, "MOST_TURNS", 3)
    staller = next(name for name, talent in TALENTS.items() if talent.stalls)
    player = engine(tmp_path, "state.play(state.moves()[0])")
    chosen = plan("spires", player, player)
    chosen = replace(chosen, options=chosen.options | {"talents": f"{staller},-"})
    with ThreadPoolExecutor(1) as here:
        outcomes = list(Match(chosen, 2, None, tmp_path / "out").play(Workers(here, lambda: 1)))
    assert [read_record(o.record.encode(), find).states[-1].result.winner for o in outcomes] == [
        None
    ] * 2
    summary = Match(chosen, 2, Sprt(0, 10), tmp_path / "out").summary()
    assert (summary["wins"], summary["draws"], summary["reasons"]) == ([0, 0], 2, {"long": 2})
    assert (summary["rating"]["score"], summary["forfeits"]) == (0.5, 0)


def test_a_round_shares_its_deal_and_opening_and_rotates_the_seats():
    records = [
        play_game(plan("empire", "easy", "random", "random", opening=6), n).record.splitlines()
        for n in range(4)
    ]
    assert [lines.index(next(line for line in lines if "easy" in line)) for lines in records] == [
        4,
        6,
        5,
        4,
    ]
    assert len({(lines[3], *lines[8:14]) for lines in records[:3]}) == 1
    assert records[3][3] != records[0][3]


@pytest.mark.parametrize("answer", ["state.moves()[0]", "state.play(state.moves()[0])"])
def test_an_outside_engine_answers_with_a_move_or_a_position(tmp_path, answer):
    assert play_game(plan("spires", engine(tmp_path, answer), "easy"), 0).faults == []


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        ("time.sleep(60)", "no answer within"),
        ("sys.exit()", "died"),
        ("'a1-e5+a1'", "not legal"),
        ("state", "no legal move leads"),
        ("'error oh'", "reported"),
    ],
)
def test_an_engine_that_hangs_dies_or_cheats_forfeits_that_game(tmp_path, answer, words):
    outcome = play_game(plan("spires", engine(tmp_path, answer), "easy", ms=10), 0)
    assert (outcome.winner, words in str(outcome.faults[0])) == (1, True)


def test_an_engine_that_chatters_but_never_gets_ready_forfeits(monkeypatch):
    monkeypatch.setattr(process, "READY_SECONDS", 0.5)
    chatter = f"cmd:'{sys.executable}' -uc 'while True: print(1)'"
    assert "no answer within" in str(play_game(plan("spires", chatter, "easy"), 0).faults[0])


@pytest.mark.parametrize("game", GAMES)
def test_our_own_engine_speaks_the_protocol(game):
    state = GAMES[game].new({}, 1)
    lines = run(
        "engine", game, stdin=f"ready\r\nnew\n\nwhat\ngo 0 x\n{'x' * 9000}\ngo 20 {state}\n"
    ).stdout.splitlines()
    lines = [line for line in lines if not line.startswith("info")]
    assert [line.split()[0] for line in lines[:-1]] == ["ok", "error", "error", "error"]
    assert lines[-1] in state.moves()


def test_a_bot_from_any_folder_that_raises_shows_its_traceback_position_and_seed(tmp_path):
    (tmp_path / "helper.py").write_text("def fail(): raise KeyError('lost')")
    (tmp_path / "mybot.py").write_text(
        "import helper\nclass Bot:\n def choose(self, state): helper.fail()"
    )
    summary, errors = match(
        "spires", "mybot.py:Bot", "easy", "--games", 2, "--seed", 42, cwd=tmp_path
    )
    assert summary["wins"] == [0, 2]
    assert all(
        words in errors
        for words in ('mybot.py", line 3', "KeyError: 'lost'", "Position: 00000/", "Seed: 42")
    )


def test_ctrl_c_reports_the_games_so_far_and_the_match_resumes(tmp_path):
    arguments = ["rise", "easy", "random", "--out", str(tmp_path)]
    with subprocess.Popen(
        [*COMMAND, "match", *arguments, "--games", "99999", "--seed", "5", "--json"],
        stdout=subprocess.PIPE,
        # A test run in the background has Ctrl-C ignored, and would pass that on.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as running:
        eventually((tmp_path / "game-00006.txt").exists)
        running.send_signal(signal.SIGINT)
        so_far = json.loads(running.communicate()[0])["games"]
    assert (running.returncode, so_far > 0) == (130, True)
    with (tmp_path / "results.jsonl").open("a") as results:
        results.write('{"number": 9')
    total = so_far + 10
    assert (
        match(*arguments, "--games", total)[0]
        == match(*arguments[:3], "--games", total, "--seed", 5)[0]
    )
    assert run("replay", tmp_path / "game-00001.txt").returncode == 0
    assert (
        "a different value for “players”"
        in run("match", "rise", "easy", "easy", "--out", tmp_path).stderr
    )


@pytest.mark.parametrize("talents", ["draft", "dealt", "-,mason"])
def test_each_talent_gets_its_score_even_from_an_old_folder(tmp_path, talents):
    chosen = plan("spires", "easy", "random")
    chosen = replace(chosen, options=chosen.options | {"talents": talents})
    with ThreadPoolExecutor(1) as here:
        list((played := Match(chosen, 6, None, tmp_path)).play(Workers(here, lambda: 1)))
    games, wins = Counter(), Counter()
    for outcome in played.outcomes:
        record = read_record(outcome.record.encode(), find)
        for seat, talent in enumerate(record.states[-1].talents):
            games[talent or "none", record.names[seat]] += 1
            wins[talent or "none", record.names[seat]] += record.result.winner == seat
    scores = played.summary()["talents"]
    assert set(scores) == {talent for talent, _ in games}
    for talent, tally in scores.items():
        expected = [(games[talent, name], wins[talent, name]) for name in chosen.names]
        assert [(each["games"], each["wins"]) for each in tally["by_player"]] == expected
        assert tally["score"] == sum(won for _, won in expected) / tally["games"]
    assert Match(chosen, 6, None, tmp_path).summary()["talents"] == scores
    results = tmp_path / "results.jsonl"
    results.write_text(re.sub(r', "causes.*}', "}", results.read_text()))
    assert Match(chosen, 6, None, tmp_path).summary()["talents"] == scores


def test_the_text_of_a_match_names_each_talent():
    shown = run("match", "spires", "easy", "random", "-o", "talents=mason,-", "--games", 2).stdout
    assert re.search(r"Mason +2 +[\d.]+% +won \d of 1 +won \d of 1", shown) and "No talent" in shown


def test_sprt_stops_early_either_way():
    for players, verdict in ((("easy", "random"), "passed"), (("random", "easy"), "failed")):
        summary, _ = match("rise", *players, "--games", 5000, "--sprt", "0,20")
        assert (summary["sprt"]["verdict"], summary["games"] < 200) == (verdict, True)


def test_the_interval_covers_and_sprt_errs_about_as_often_as_they_claim():
    rng, truth, test = random.Random(1), score_of(0), Sprt(0, 60)

    def a_round():
        return ((rng.random() < truth) + (rng.random() < truth)) / 2

    ratings = [rate([a_round() for _ in range(60)]) for _ in range(300)]
    assert 0.9 < sum(r.elo_low < 0 < r.elo_high for r in ratings) / 300 < 0.99
    passes = 0
    for _ in range(100):
        rounds = [a_round()]
        while test.verdict(rounds) == "undecided":
            rounds += [a_round() for _ in range(4)]
        passes += test.verdict(rounds) == "passed"
    assert passes <= 10
