import csv
import io
import json
import math
import random
import signal
import statistics
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from clifftop import InvalidInput
from clifftop.arena.playing import Plan
from clifftop.arena.ratings import score_of
from clifftop.arena.tournament.elo import rate_all
from clifftop.arena.tournament.entrants import read_entrants
from clifftop.arena.tournament.pairings import Tournament
from clifftop.arena.tournament.standings import Standings
from clifftop.arena.workers import Workers
from clifftop.cli import main
from clifftop.core.records.reader import read_record
from clifftop.games import GAMES, find
from clifftop.outside.process import Limits
from tests import languages
from tests.arena.bots import FIRST, LAST, started, write_bot
from tests.kit import run
from tests.servers import eventually

BOT = "class Mine:\n def choose(self, state): return state.moves()[0]\n"
QUIET = Limits(is_quiet=True)


def entered(*players, game="spires", limits=QUIET):
    return read_entrants(GAMES[game], list(map(str, players)), None, limits)


def held(*players, game="spires", games=2, limits=QUIET, move_limit=None, **more):
    plan = Plan(game, GAMES[game].read_options({}, 2), (), 1, 0, move_limit, "Week 1")
    return Tournament(plan, entered(*players, game=game, limits=limits), games, **more)


def finished(tournament):
    with ThreadPoolExecutor(1) as thread:
        list(tournament.load(workers := Workers(thread, lambda: 1)))
        list(tournament.play(workers))
    return Standings(tournament)


def write_files(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def test_a_class_whose_bots_fail_gets_a_full_table_and_a_line_for_each_failure(tmp_path):
    students = tmp_path / "class"
    students.mkdir()
    write_bot(students / "=1+1", f"print('x' * 10**6, 'last words'); {FIRST}")
    write_bot(students / "crashes", "ctypes.string_at(0)")
    write_bot(students / "eats", "kept = b'x' * 150 * 2**20; time.sleep(99)")
    write_bot(students / "exits", top="sys.exit(4)")
    write_files(students, {"misspelt.py": "def (", "nothing/notes.txt": ""})
    flags = "--memory-limit", 100, "--out", "out", "--csv", "out/table.csv", "--json"
    done = run("tournament", "spires", "easy", "class", *flags, cwd=tmp_path)
    summary = json.loads(done.stdout)
    names = [player["name"] for player in summary["players"]]
    assert names == ["easy", "=1+1", "crashes", "eats", "exits", "misspelt", "nothing"]
    table = summary["table"]
    assert all(table[i][j] + table[j][i] == 2 * (i != j) for i in range(7) for j in range(7))
    assert [player["score"] for player in summary["players"]] == list(map(sum, table))
    assert table[0][2:] == table[1][2:] == [2] * 5
    told = {names[f["player"]]: f"{f['cause']} {f['detail']}" for f in summary["failures"]}
    expected = {
        "crashes": "crashed It died",
        "eats": "memory It used more than 100 MB",
        "exits": "exited It failed to load. It exited at line 2",
        "misspelt": "error It failed to load. It raised an error: SyntaxError",
        "nothing": "error Its folder has no Python file",
    }
    assert {name: told[name][: len(expected[name])] for name in told} == expected
    assert len(done.stderr) < 2000
    logs = [file.read_text() for file in (tmp_path / "out").glob("*/*.log")]
    assert any("last words" in log for log in logs) and max(map(len, logs)) < 9000
    rows = list(csv.reader(io.StringIO((tmp_path / "out" / "table.csv").read_text("utf-8-sig"))))
    assert "'=1+1" in rows[0] and "'=1+1" in [row[0] for row in rows]
    (students / "jay.mjs").touch()
    again = run("tournament", "spires", "easy", "class", *flags[:-1], cwd=tmp_path)
    assert (
        again.stderr
        == "Left out of the tournament: class/jay.mjs.\nReusing 42 results from an earlier run.\n"
    )
    shown = again.stdout
    assert "eats used too much memory, and so forfeited, in 5 of 12 games. It used" in shown


def test_a_bot_that_hangs_as_it_loads_is_waited_for_once(tmp_path):
    write_bot(tmp_path / "ann", top="time.sleep(99)")
    standings = finished(held(tmp_path, "easy", limits=replace(QUIET, load_seconds=0.2)))
    assert [str(standings.describe(each)) for each in standings.failures] == [
        "ann did not play, and so forfeited, in 2 of 2 games."
        " It failed to load. It gave no answer within 0.2 s."
    ]


def test_what_an_engine_said_as_it_failed_to_start_is_kept(tmp_path):
    finished(held("cmd:sh -c 'echo no Java >&2; exit 3'", "random", games=1, folder=tmp_path))
    (log,) = tmp_path.glob("*/*.log")
    assert "status 3.\nno Java\n" in log.read_text()


def test_a_bot_that_always_hangs_is_withdrawn_and_stays_so(tmp_path, monkeypatch):
    # The levels are not timed here, so that a busy machine cannot make one late.
    monkeypatch.setattr("clifftop.arena.players._Timed", lambda bot, seconds: bot)
    players = write_bot(tmp_path / "a", "time.sleep(99)"), "random"
    settings = {"move_limit": 0.1, "withdraw_after": 2, "folder": tmp_path / "out"}
    late, absent = finished(held(*players, games=8, **settings)).failures
    assert late.games in (2, 3) and late.games + absent.games == 8  # one may have been queued
    assert "withdrawn" in str(absent.detail)
    resumed = finished(held(*players, games=20, **settings))
    assert (resumed.failures[0].games, resumed.table) == (late.games, [[0, 0], [20, 0]])


def test_a_folder_has_bots_and_helpers_and_each_student_their_own(tmp_path):
    subclass = "from base import Base\nclass Mine(Base):\n move = -1\nclass Note: pass"
    base = "class Base:\n def choose(self, state): return state.moves()[self.move]"
    files = {
        "Zoë\n.py": f"import shared\nfrom clifftop import Bot\n{BOT}",
        "shared.py": "",
        "_draft.py": BOT,
        "__MACOSX/a.py": BOT,
        "ann/week1/player.py": subclass,
        "ann/week1/base.py": base,
        "ann/test_it.py": "import player",
        "bob/bot.py": "from base import Mine",
        "bob/base.py": BOT,
        "bob.py": BOT.replace("Mine", "Bot") + "class Spare:\n def choose(self, state): 1 / 0",
        "cy.py": BOT.replace("choose", "chose"),
    }
    write_files(tmp_path, files)
    standings = finished(held(tmp_path, games=1))
    entrants = standings.tournament.entrants
    assert [(each.player.name, each.player.plugin.path.name) for each in entrants] == [
        ("ann", "player.py"),
        (f"{tmp_path}/bob", "bot.py"),
        (f"{tmp_path}/bob.py", "bob.py"),
        ("cy", "cy.py"),
        ("Zoë?", "Zoë\n.py"),
    ]
    (failure,) = standings.failures
    assert failure.player == 3 and "no class with a method choose" in str(failure.detail)


@pytest.mark.parametrize("game", GAMES)
def test_each_pair_shares_a_deal_and_swaps_seats(game):
    tournament = finished(held("random", "easy", "random", game=game)).tournament
    assert tournament.names == ["random (1)", "easy", "random (3)"]
    for pairing in tournament.pairings:
        one, two = (read_record(each.record.encode(), find) for each in pairing.match.outcomes)
        assert (one.seed, one.names, one.event) == (two.seed, two.names[::-1], "Week 1")


def test_with_one_game_a_pair_everyone_moves_first_as_often():
    firsts = [pairing.players[0] for pairing in held(*["random"] * 7, games=1).pairings]
    assert sorted(firsts) == sorted([*range(7)] * 3)


def test_repeated_games_count_once_in_the_ratings(tmp_path):
    fixed = write_bot(tmp_path / "a", FIRST), write_bot(tmp_path / "b", LAST)
    once, often = (finished(held(*fixed, games=games)) for games in (2, 6))
    assert (often.table, often.distinct) == ([[0, 6], [0, 0]], 2)
    ratings = [[(row.elo, row.elo_low) for row in each.rows] for each in (once, often)]
    assert ratings[0] == ratings[1]


def test_a_latecomer_and_a_changed_bot_play_only_their_own_games(tmp_path):
    bot, out = write_bot(tmp_path / "a"), tmp_path / "out"
    finished(held("easy", "random", bot, folder=out))
    assert held("easy", "beginner", "random", bot, folder=out).played == 6
    write_bot(tmp_path / "a", LAST)
    assert held("easy", "random", bot, folder=out).played == 2
    with pytest.raises(InvalidInput, match="a tournament with a different value for “game”"):
        held("easy", "random", game="rise", folder=out)


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_it_resumes_to_the_same_table(tmp_path, how):
    gate, out = tmp_path / "gate", tmp_path / "out"
    waits = write_bot(tmp_path, f"while not os.path.exists('{gate}'): time.sleep(0.1)\n  {FIRST}")
    players = "easy", "random", waits
    flags = "--out", out, "--seed", 1, "--json", "--workers", 1, "--move-limit", 999
    flags += "--html", out / "page.html"
    with started("tournament", "spires", *players, *flags) as running:
        eventually(lambda: [f for f in out.glob("*/results.jsonl") if f.stat().st_size])
        running.send_signal(how)
        shown = running.communicate()[0]
    if how == signal.SIGINT:
        assert (running.returncode, json.loads(shown)["games"] < 6) == (130, True)
        assert "easy" in (out / "page.html").read_text("utf-8")
    gate.touch()
    resumed = held(*players, folder=out)
    assert 0 < resumed.played < 6
    assert finished(resumed).as_json() == finished(held(*players)).as_json()


def test_a_wide_crosstable_is_split_and_the_words_are_the_users(tmp_path):
    environment = languages.locales(tmp_path) | {"LANGUAGE": "en_XA", "COLUMNS": "20"}
    shown = run("tournament", "spires", *["random"] * 6, "--games", 1, env=environment).stdout
    assert languages.english_in(shown, ["random"]) == []
    assert [b.split("\n")[0].split() for b in shown.split("\n\n")[2:]] == [list("1234"), list("56")]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["easy"], "2 to 200 players, not 1"),
        (["easy", "."], "no bot in ."),
        (["easy", "clas/"], "no file or folder 'clas/'.\n"),
        (["easy", "clas"], "no file or folder 'clas'. Spires has no level"),
        (["easy", "gone.py"], "no file"),
        (["easy", "easy", "--html", "gone/page.html"], "Cannot write"),
        (["easy", "easy", "--event", "a\nb"], "one line"),
    ],
)
def test_bad_input_is_refused_before_any_game(tmp_path, monkeypatch, capsys, arguments, words):
    monkeypatch.chdir(tmp_path)
    assert main(["tournament", "spires", *arguments]) == 2
    assert words in capsys.readouterr().err


def test_the_intervals_cover_the_true_ratings():
    rng, covered = random.Random(1), []
    for _ in range(30):
        true = [rng.gauss(0, 250) for _ in range(20)]
        points = [[0] * 20 for _ in true]
        for i in range(20):
            for j in range(i):
                points[i][j] = sum(rng.random() < score_of(true[i] - true[j]) for _ in range(2))
                points[j][i] = 2 - points[i][j]
        rated, mean = zip(true, rate_all(points), strict=True), statistics.fmean(true)
        covered += (abs(real - mean - elo) < margin for real, (elo, margin) in rated)
    assert 0.92 < statistics.fmean(covered) < 0.98


def test_a_perfect_score_has_a_finite_rating():
    ratings = rate_all([[1000 * (i < j) for j in range(30)] for i in range(30)])
    elos = [elo for elo, _ in ratings]
    assert all(map(math.isfinite, sum(ratings, ()))) and elos == sorted(elos, reverse=True)
    assert elos[0] == pytest.approx(-elos[-1])
