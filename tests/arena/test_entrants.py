"""Which files are players, and when they count as changed."""

import sys
from pathlib import Path

import pytest

from clifftop import InvalidInput
from clifftop.arena.players import read_player, read_unchecked
from clifftop.arena.tournament.entrants import read_entrants
from clifftop.games import GAMES
from tests.arena.test_tournaments import BOT, QUIET, entered, write_files

SPIRES = GAMES["spires"]


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def names(*players):
    return [each.player.name for each in entered(*players)]


def test_every_bot_is_entered_and_the_rest_are_named():
    imports = '"""\nimport max from the list\n"""\nimport numpy as ben, shared\nimport dee, lib.a\n'
    files = {"ana.py": imports + BOT, "ben/a.py": "def (", "max/a.py": "", "dee/player.py": BOT}
    silent = [".git/a.py", "__pycache__/a.pyc", "now/1/notes.txt"]
    others = ["_li.py", "jay.mjs", "kim.py.txt", "lib/a.py", "old/1/tournament.json", "shared.py"]
    write_files(Path("c"), files | dict.fromkeys(silent + others, ""))
    told = []
    found = read_entrants(SPIRES, ["c"], None, QUIET, Path("c/now/1"), told.append)
    assert [each.player.name for each in found] == ["ana", "ben", "dee", "max"]
    assert list(map(str, told)) == [
        "Left out of the tournament:"
        " c/_li.py, c/jay.mjs, c/kim.py.txt, c/lib, c/old and c/shared.py."
    ]


def test_a_students_folder_is_one_player_and_a_class_is_not():
    files = {
        "c/ben/player.py": f"import util\n{BOT}",
        "c/ben/util.py": "",
        "c/ben/train.py": "import player",
        "c/ben/data/weights.txt": "",
        "c/zoë/bot.py": "from base import Mine",
        "c/zoë/base.py": BOT,
        "d/ana.py": BOT,
        "d/broken.py": "def (",
        "e/bot.py": BOT,
        "e/cy.py": BOT,
    }
    write_files(Path(), files)
    assert names("c/ben", "c/zoë/") == names("c") == ["ben", "zoë"]
    assert names("d", "e") == ["ana", "broken", "bot", "cy"]
    player = read_unchecked(SPIRES, "c/ben", None)
    assert (player.name, player.plugin.path.name) == ("ben", "player.py")
    with pytest.raises(InvalidInput, match="c holds several bots"):
        read_unchecked(SPIRES, "c", None)


@pytest.mark.parametrize(
    ("changed", "players"),
    [
        ("c/ben/_util.py", [1]),
        ("c/ben/parts/__init__.py", [1]),
        ("c/_deep.py", [0, 2]),
        ("engine.py", [3]),
        ("search.py", [3]),
        ("c/_unused.py", []),
    ],
)
def test_a_change_to_any_of_a_bots_code_is_noticed(changed, players):
    files = {"c/ana.py": f"import shared\n{BOT}", "c/shared.py": "from _deep import x\n"}
    write_files(
        Path(), {changed: ""} | files | {"c/ben/bot.py": BOT, "engine.py": "import search\n"}
    )
    given = "c", "c/ana.py", f'cmd:"{sys.executable}" engine.py'
    before = entered(*given)
    with Path(changed).open("a") as file:
        file.write("x = 1")
    pairs = enumerate(zip(before, entered(*given), strict=True))
    assert [place for place, (old, new) in pairs if old.version != new.version] == players


def test_a_files_ending_may_be_in_capitals():
    write_files(Path(), {"UPPER.PY": BOT})
    assert read_player(SPIRES, "UPPER.PY").plugin.path.name == "UPPER.PY"


@pytest.mark.parametrize(
    ("line", "helper", "words"),
    [
        ("import _util", "raise KeyboardInterrupt", "at line 1 of _util.py: KeyboardInterrupt."),
        ("import _util", "def (", "at line 1 of _util.py: SyntaxError"),
        ("import _util", "raise SystemExit(2)", "at line 1 of _util.py, by sys.exit(2)."),
        ("from ._util import x", "x = 1", "relative import at line 3 of bot.py"),
    ],
)
def test_a_failure_to_load_names_its_file(line, helper, words):
    write_files(Path("ben"), {"bot.py": f"\n\n{line}\n{BOT}", "_util.py": helper})
    with pytest.raises(InvalidInput) as refusal:
        read_player(SPIRES, "ben")
    assert words in str(refusal.value)
