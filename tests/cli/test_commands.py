import json
import re
import shlex
import subprocess
import sys

import pytest

import clifftop
from clifftop.games import GAMES
from tests import languages
from tests.kit import ROOT, random_game, record_of, run

every_game = pytest.mark.parametrize("game", GAMES)


@pytest.mark.parametrize(
    "line",
    [
        "nonsense",
        "best chess x",
        "best spires x",
        "perft rise -1",
        "perft rise 1 -o start",
        "match spires easy",
        "match spires easy hard:ms=fast",
        "match spires easy missing.py:Bot",
        "match spires easy cmd:no-such-program",
        "match spires easy easy --move-limit 0",
        "match spires easy easy --move-limit nan",
        "match empire easy easy -o players=3",
        "replay no-such-file",
        "serve --db mysql://x",
        "serve --public-url games",
        "serve --password=",
        "selfplay rise folder --variant talents",
    ],
)
def test_bad_input_exits_2_with_one_line(line):
    done = run(*line.split())
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1), done.stderr


@every_game
def test_best_and_perft(game):
    state = random_game(game, 1, 8, "easy")[0][-1]
    best = json.loads(run("best", game, state, "--ms", 20, "--json").stdout)
    assert best["move"] == best["line"][0] in state.moves()
    assert -1 <= best["score"] <= 1 and best["depth"] >= 1 and best["nodes"] > 0
    counted = json.loads(run("perft", game, 2, "--position", state, "--json").stdout)
    assert counted["leaves"] == sum(len(state.play(move).moves()) for move in state.moves())


@every_game
def test_a_reviewed_record_still_replays(game):
    states, moves = random_game(game, 0, 14, "easy")
    reviewed = run("review", "-", "--ms", 5, stdin=record_of(game, moves)).stdout
    assert "%" in reviewed
    assert run("replay", "-", stdin=reviewed).stdout.splitlines()[0] == str(states[-1])


def test_replay_shows_the_event_the_date_and_a_stated_result():
    record = 'Game: spires\nDate: 3/5/26\nEvent: "Cup\\u001b"\nResult: absent (0-1)\n1. b4'
    shown = run("replay", "-", stdin=record).stdout.splitlines()[1:]
    assert shown == ["Event: Cup\ufffd", "Date: 3/5/26", "Tide (seat 1) wins: absent."]
    summary = json.loads(run("replay", "-", "--json", stdin=record).stdout)
    assert (summary["date"], summary["result"]) == ("3/5/26", {"winner": 1, "reason": "absent"})


@every_game
def test_playing_in_the_terminal(game, tmp_path):
    state = clifftop.new(game, seed=1)
    move, file = state.moves()[0], tmp_path / "game.txt"
    typed = ["", "help", "moves", "nonsense", move, "", "undo", "", f"save {file}", "resign"]
    done = run("play", game, "human", "human", "--seed", 1, stdin="\n".join(typed))
    assert done.returncode == 0, done.stderr
    assert all(words in done.stdout for words in ("take back", "Cannot read", "resigned", "wins"))
    assert run("replay", file).stdout.splitlines()[0] == str(state)


def test_the_terminal_plays_a_whole_game_against_the_computer(tmp_path):
    run("play", "spires", "easy", "beginner", "--save", tmp_path / "game.txt")
    assert "wins" in run("replay", tmp_path / "game.txt").stdout


def test_the_commands_speak_the_users_language_but_not_in_data(tmp_path):
    def foreign(*arguments, stdin=""):
        done = run(*arguments, stdin=stdin, env=languages.locales(tmp_path) | {"LANGUAGE": "en_XA"})
        return done.stdout + done.stderr

    def english_in(text, *allowed):
        return languages.english_in(text, [str(tmp_path), *allowed])

    file, typed = tmp_path / "1", ["help", "moves", "z9", "b4", "undo", "resign"]
    played = foreign("play", "spires", "human", "human", "--save", file, stdin="\n".join(typed))
    commands = "moves", "START", "hint", "undo", "save", "FILE", "resign", "quit"
    assert "⟦" in played and english_in(played, *commands, "resigned") == []
    assert english_in(file.read_text("utf-8"))[:4] == ["Clifftop", "record", "Game", "spires"]
    assert english_in(foreign("replay", file), "resigned") == []
    assert foreign("replay", file, "--json") == run("replay", file, "--json").stdout
    assert english_in(foreign("match", "rise", "easy", "easy", "--games", 1), "easy") == []
    assert english_in(foreign("replay", "-", stdin="Game: spires\n1. z9")) == ["clifftop"]
    assert foreign("engine", "spires", stdin="go").startswith("error 'go' is not ready")


def test_one_game_is_not_called_games():
    assert run("match", "rise", "easy", "easy", "--games", 1).stdout.startswith("1 game, seed")


def test_a_letter_that_the_terminal_lacks_does_not_stop_a_command():
    record = 'Game: spires\nSeat 0: "Zoë"'
    done = run("review", "-", stdin=record, env={"PYTHONIOENCODING": "ascii"})
    assert (done.returncode, 'Seat 0: "Zo' in done.stdout) == (0, True), done.stderr


def test_mining_puzzles(tmp_path):
    run("puzzles", "spires", "--out", tmp_path / "mined.json", "--games", 25)
    assert {puzzle["turns"] for puzzle in json.loads((tmp_path / "mined.json").read_text())} & {
        2,
        3,
        4,
    }
    run("puzzles", "rise", "--easy", "--out", tmp_path / "easy.json", "--games", 1)
    assert [puzzle["turns"] for puzzle in json.loads((tmp_path / "easy.json").read_text())] == [1]


@pytest.mark.parametrize(
    "page", ["README.md", "docs/bots.md", "docs/arena.md", "docs/formats.md", "docs/learning.md"]
)
def test_the_examples_in_the_docs_run(page, tmp_path):
    """A block that starts "# name.py" is saved; other Python runs, and so do bots' games."""
    ran = 0
    for language, block in re.findall(
        r"```(\w+)\n(.*?)```", (ROOT / page).read_text("utf-8"), re.S
    ):
        if saved := re.match(r"# ([\w/]+\.py)", block):
            (tmp_path / saved[1]).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / saved[1]).write_text(block, "utf-8")
        elif language == "python":
            subprocess.run([sys.executable, "-c", block], check=True, cwd=tmp_path)
            ran += 1
        for line in re.findall(r"(?m)^(?:\./)?clifftop (match \w+ \w+\.py\S* [^#\n]*)", block):
            summary = json.loads(run(*shlex.split(line), "--json", cwd=tmp_path).stdout)
            assert summary["forfeits"] == 0
            assert (
                "Climber" not in line or "easy" not in line or summary["rating"]["score_low"] > 0.5
            )
            ran += 1
        for line in re.findall(r"(?m)^\./clifftop ((?:tournament|rate) .*)", block):
            summary = json.loads(run(*shlex.split(line), "--json", cwd=tmp_path).stdout)
            assert summary["games"] and not (summary.get("failures") or summary.get("forfeits"))
            ran += 1
    assert ran
