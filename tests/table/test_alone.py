"""The table needs no server, no library, and nothing from the world that is not handed in."""

import ast
import functools
import json
import subprocess
import sys
from pathlib import Path

import pytest

from clifftop import table
from clifftop.core.records.reader import read_record
from clifftop.games import GAMES, find

SCRIPT = Path(__file__).with_name("evening.py")
WORLDLY = {"asyncio", "io", "logging", "os", "pathlib", "secrets", "socket", "threading", "time"}

every_game = pytest.mark.parametrize("game", GAMES)


@functools.cache
def evening(game):
    return json.loads(subprocess.check_output([sys.executable, SCRIPT, game]))


@every_game
def test_a_whole_game_is_played_with_the_standard_library_alone(game):
    sent = evening(game)
    over, log = sent["over"], sent["log"]
    assert (sent["waiting"]["status"], sent["waiting"]["view"]) == ("waiting", None)
    assert (over["status"], [seat["name"] for seat in over["seats"]]) == ("over", ["Ada", "Tide"])
    assert (log[-20:], log[-1]["number"]) == (over["log"], len(log))
    assert any(entry["text"].startswith("Ada ") for entry in log)
    assert read_record(sent["record"].encode(), find).states[-1].view(0) == over["view"]
    assert (sent["rematch"]["you"], sent["rematch"]["status"]) == ([1], "playing")
    assert sum(seat["score"] for seat in sent["rematch"]["seats"]) == 1


@every_game
def test_its_clocks_run_on_the_time_that_is_handed_in(game):
    late, clock = evening(game)["late"], evening(game)["over"]["clock"]
    assert late["status"] == "over" and late["log"][-1]["text"].endswith(" ran out of time.")
    assert all(left < clock["minutes"] * 60 and left % 2 == 0 for left in clock["left"])


@every_game
def test_its_undo_gives_back_the_page_as_it_was(game):
    before, moved, undone = evening(game)["undo"]
    assert before == undone != moved


def test_the_same_randomness_gives_the_same_evening():
    assert evening.__wrapped__("empire") == evening("empire")


@pytest.mark.parametrize(
    "library", ["fastapi", "pydantic", "sqlalchemy", "numpy", "msgspec", "numba"]
)
def test_the_script_can_import_no_library(library):
    guard, _ = SCRIPT.read_text("utf-8").split("from clifftop.games")
    done = subprocess.run([sys.executable, "-c", f"{guard}import {library}"], capture_output=True)
    assert f"{library} is not there" in done.stderr.decode()


def test_it_imports_no_way_to_a_clock_a_file_or_a_network():
    imported = set()
    for file in Path(table.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module)
    assert "hashlib" in imported
    assert not imported & WORLDLY
