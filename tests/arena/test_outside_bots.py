"""Whatever someone else's bot does, it does to its own process and its own game."""

import os
import re
import signal
from contextlib import suppress
from dataclasses import replace

import psutil
import pytest

from clifftop import InvalidInput
from clifftop.arena.playing import play_game
from clifftop.core.records.reader import read_record
from clifftop.games import GAMES, find
from clifftop.outside import plugins, process
from tests.arena.bots import (
    FIRST,
    assert_all_end,
    family_of,
    hanging_bot,
    started,
    stubborn_engine,
    write_bot,
)
from tests.kit import match, plan, run
from tests.servers import eventually

every_game = pytest.mark.parametrize("game", GAMES)


def test_each_bot_imports_the_helpers_beside_it_early_or_late(tmp_path):
    (tmp_path / "weights.py").write_text("raise ImportError('from the current folder')")
    bots = []
    for version in (1, 2):
        folder = tmp_path / f"v{version}"
        check = f"import late; assert weights.N == late.N == {version}; {FIRST}"
        bots.append(write_bot(folder, check, top="import weights"))
        for helper in ("weights.py", "late.py", "numbers.py", "statistics.py"):
            (folder / helper).write_text(f"N = {version}")
    summary, errors = match("spires", *bots, "--games", 4, "--workers", 1, cwd=tmp_path)
    assert (summary["forfeits"], errors.count("forfeits")) == (0, 0), errors


def test_what_a_bot_prints_goes_to_standard_error_and_it_reads_nothing(tmp_path):
    def noise(when):
        return (
            f"print('{when} py', end=''); ctypes.CDLL(None).printf(b'{when} c');"
            f" os.system('echo {when} child; cat'); assert sys.stdin.read() == ''"
        )

    bot = write_bot(tmp_path, f"{noise('choose')}; {FIRST}", noise("init"), noise("top"))
    summary, errors = match("spires", bot, "easy", "--games", 1, stdin="typed\n")
    assert summary["forfeits"] == 0
    for when in ("top", "init", "choose"):
        assert all(f"{when} {how}" in errors for how in ("py", "c", "child"))


@pytest.mark.parametrize(
    ("game", "code", "cause", "words"),
    [
        ("spires", {"choose": "sys.exit(3)"}, "exited", "line 6, by sys.exit(3)"),
        ("rise", {"init": "sys.exit()"}, "exited", "line 4, by sys.exit()"),
        ("empire", {"choose": "os._exit(0)"}, "exited", "status 0"),
        ("spires", {"choose": "time.sleep(999) if not os.fork() else os._exit(7)"}, "exited", "7"),
        ("rise", {"choose": "ctypes.string_at(0)"}, "crashed", "Segmentation fault"),
        ("empire", {"choose": "raise KeyboardInterrupt"}, "error", "KeyboardInterrupt"),
        ("spires", {"choose": "input()"}, "error", "EOFError"),
        ("rise", {"choose": r"raise OSError('a\n2. pass\ud800' * 9999)"}, "error", "a 2. pass"),
        ("spires", {"choose": "return 'b4-c3+c4'"}, "illegal", "'b4-c3+c4', which is not legal"),
        ("rise", {"choose": "return None"}, "illegal", "played None"),
        ("empire", {"choose": "return state.moves()[:1]"}, "illegal", "A move is text"),
        ("spires", {"choose": "return 'forfeit 1 resigned'"}, "illegal", "not legal"),
        ("rise", {"choose": "return 'x' * 10**6"}, "illegal", "not legal"),
    ],
)
def test_a_bot_that_fails_forfeits_with_the_cause(tmp_path, game, code, cause, words):
    outcome = play_game(plan(game, write_bot(tmp_path, **code), "easy"), 0)
    assert (outcome.winner, outcome.reason, outcome.causes) == (1, cause, [(0, cause)])
    assert words in str(outcome.faults[0]).splitlines()[0]
    assert words in outcome.record.partition(f"forfeit 0 {cause}  # ")[2]
    assert read_record(outcome.record.encode(), find).states[-1].result.winner == 1


def test_the_summary_the_record_and_its_replay_name_an_illegal_move(tmp_path):
    arguments = "spires", write_bot(tmp_path, "return 'z9'"), "easy", "--games", 2
    shown = run("match", *arguments, "--out", tmp_path / "out").stdout
    assert "bot.py:Bot played an illegal move, and so forfeited, in 2 of 2 games" in shown
    resumed, _ = match(*arguments, "--out", tmp_path / "out")
    assert (resumed["reasons"], resumed["forfeits_by_player"]) == (
        {"illegal": 2},
        [{"illegal": 2}, {}],
    )
    record = tmp_path / "out" / "game-00002.txt"
    for text in (record.read_text(), run("replay", record).stdout.splitlines()[-1], shown):
        assert "illegal" in text and "resign" not in text


def test_the_others_play_on_in_a_game_of_three(tmp_path):
    outcome = play_game(plan("empire", "easy", write_bot(tmp_path, "os.abort()"), "easy"), 0)
    assert outcome.causes == [(1, "crashed")]
    assert outcome.reason != "crashed" and outcome.winner != 1


def test_a_bot_that_hangs_forfeits_at_the_move_limit_and_the_match_goes_on(tmp_path):
    hung = write_bot(tmp_path, "while True: pass")
    summary, errors = match("rise", hung, "random", "--games", 2, "--move-limit", 2)
    assert (summary["wins"], summary["reasons"]) == ([0, 2], {"time": 2})
    assert "gave no answer within 2 s" in errors


def test_the_move_limit_holds_levels_and_engines_too(tmp_path):
    assert play_game(replace(plan("rise", "easy", "easy"), move_limit=1e-9), 0).reason == "time"
    slow = replace(plan("spires", stubborn_engine(tmp_path), "easy", ms=99_999), move_limit=0.2)
    assert "within 0.2 s" in str(play_game(slow, 0).faults[0])


def test_without_a_limit_one_line_names_the_slow_bot_and_the_flag(tmp_path, monkeypatch, caplog):
    told = tmp_path / "told"
    chosen = plan(
        "spires", write_bot(tmp_path, f"while not os.path.exists('{told}'): pass"), "easy"
    )
    monkeypatch.setattr(process, "PATIENCE_SECONDS", 0.1)
    # The bot is let go by the line itself.
    monkeypatch.setattr(
        process.log, "filters", [lambda said: ("--move-limit" in said.msg and told.touch()) or True]
    )
    play_game(chosen, 0)
    (line,) = (line for line in caplog.messages if "--move-limit" in line)
    assert line.startswith(f"{tmp_path}/bot.py:Bot has not moved")


def test_a_constructor_that_hangs_is_held_to_a_limit_too(tmp_path, monkeypatch):
    monkeypatch.setattr(plugins, "CONSTRUCTOR_SECONDS", 0.25)
    chosen = plan("spires", write_bot(tmp_path, init="time.sleep(999)"), "easy")
    assert "within 0.5 s" in str(play_game(replace(chosen, move_limit=0.25), 0).faults[0])


@pytest.mark.parametrize(
    ("top", "words"),
    [
        ("import nothing_here", "line 2: ModuleNotFoundError"),
        ("def (", "SyntaxError.*line 2"),
        ("sys.exit('usage')", r"sys.exit\('usage'\)"),
        ("os.abort()", "crashed"),
    ],
)
def test_a_file_that_cannot_load_is_refused_before_any_game(tmp_path, top, words):
    with pytest.raises(InvalidInput, match=words):
        plan("spires", write_bot(tmp_path, top=top), "easy")


def test_a_file_that_hangs_as_it_loads_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(process, "READY_SECONDS", 0.5)
    with pytest.raises(InvalidInput, match=r"no answer within 0\.5 s"):
        plan("spires", write_bot(tmp_path, top="while True: pass"), "easy")


@every_game
def test_an_instance_lasts_one_game_and_a_seed_repeats_it(tmp_path, game):
    choose = (
        "self.n += random.randrange(9); moves = list(set(state.moves()));"
        " return moves[(self.n + SALT) % len(moves)].upper().replace(' ', '\\n')"
    )
    chosen = plan(
        game, write_bot(tmp_path, choose, "self.n = 0", "SALT = random.randrange(99)"), "easy"
    )
    fresh = play_game(chosen, 1)
    process.close_all()
    play_game(chosen, 0)
    assert play_game(chosen, 1) == fresh
    assert fresh.faults == [] and read_record(fresh.record.encode(), find).states[-1].result


def test_a_bot_remembers_its_earlier_moves(tmp_path):
    bot = write_bot(tmp_path, f"self.n += 1; assert self.n < 3, 'third'; {FIRST}", "self.n = 0")
    assert "third" in str(play_game(plan("spires", bot, "easy"), 0).faults[0])


@pytest.mark.parametrize(
    ("bot", "how", "whole_job"),
    [
        (stubborn_engine, signal.SIGINT, True),
        (stubborn_engine, signal.SIGKILL, True),
        (stubborn_engine, signal.SIGTERM, False),
        (hanging_bot, signal.SIGHUP, True),
        (hanging_bot, signal.SIGKILL, False),
    ],
)
def test_no_process_outlives_a_match(tmp_path, bot, how, whole_job):
    with started("match", "rise", bot(tmp_path), "easy", "--games", 1, "--ms", 999_999) as running:
        eventually((tmp_path / "thinking").exists)
        family = family_of(running.pid)
        (os.killpg if whole_job else os.kill)(running.pid, how)
        assert_all_end(family)


def test_a_bot_is_held_to_its_memory_with_its_children(tmp_path):
    eater = "[sys.executable, '-c', 'import time; kept = [0] * 15_000_000; time.sleep(99)']"
    chosen = plan("rise", write_bot(tmp_path, f"subprocess.run({eater})"), "easy")
    limited = replace(chosen.players[0], limits=process.Limits(100))
    outcome = play_game(replace(chosen, players=(limited, chosen.players[1])), 0)
    assert outcome.causes == [(0, "memory")]
    assert read_record(outcome.record.encode(), find).events[-1].fault == "memory"


def test_only_the_newest_processes_are_kept():
    kept = [process.Process(("sleep", str(seconds))) for seconds in (97, 98, 99)]
    for each in kept:
        process.keep(each)
    process.trim_kept(2)
    assert [each.is_running for each in kept] == [False, True, True]
    assert process.take_kept(("sleep", "98")) is kept[1]


def test_a_forfeit_ends_the_children_of_the_bot(tmp_path):
    bot = write_bot(tmp_path, "raise OSError(subprocess.Popen(['sleep', '999']).pid)")
    child = int(
        re.search(r"OSError: (\d+)", str(play_game(plan("rise", bot, "easy"), 0).faults[0]))[1]
    )
    with suppress(psutil.NoSuchProcess):
        assert_all_end([psutil.Process(child)])


def test_the_terminal_takes_an_outside_bot_and_says_why_it_forfeits(tmp_path):
    bot, record = write_bot(tmp_path, "os._exit(1)"), tmp_path / "game.txt"
    done = run("play", "spires", "easy", bot, "--save", record)
    assert done.returncode == 0 and "status 1" in done.stderr
    assert "Tide exited, and forfeited" in done.stdout and "resign" not in done.stdout
    assert "forfeit 1 exited" in record.read_text()


def test_the_engine_command_takes_an_outside_bot_and_outlives_its_faults(tmp_path):
    bot = write_bot(tmp_path, f"print('hi'); self.n += 1; assert self.n < 3; {FIRST}", "self.n = 0")
    state = GAMES["rise"].new({})
    typed = "ready\n" + "".join(f"go {ms} {state}\n" for ms in range(1, 5))
    ok, one, two, error, again = run("engine", "rise", bot, stdin=typed).stdout.splitlines()
    assert (ok, {one, two, again}) == ("ok", {state.moves()[0]})
    assert error.startswith("error") and "AssertionError" in error


def test_an_engine_that_chatters_is_told_where_to():
    engine = "cmd:sh -c 'read a; echo ok; read b; read c; echo thinking...; read d'"
    (why,) = play_game(plan("spires", engine, "easy"), 0).explanations
    assert "must start with 'info', or go to standard error" in str(why)
