"""A damaged or full cache costs a compile, and nothing else."""

import errno
import importlib.util
import resource
import shutil
import sys
from pathlib import Path

import pytest

from clifftop.core.system.files import cache_path, write_whole
from clifftop.engine.native import cache
from clifftop.games import GAMES
from tests.kit import random_game, run

ENGINE = """
from clifftop.engine.native.jit import entry

@entry
def double(number):
    return 2 * number
"""
QUICK_TO_COMPILE = {
    "spires": ("search.alphabeta", "stored_turn"),
    "rise": ("board", "lay_tiles"),
    "empire": ("pieces", "lay"),
}
DAMAGE = {
    "empty": lambda whole: b"",
    "cut in half": lambda whole: whole[: len(whole) // 2],
    "one byte short": lambda whole: whole[:-1],
    "garbage": lambda whole: whole[::-1],
    "a block of zeros": lambda whole: whole[:300] + bytes(100) + whole[400:],
}


@pytest.fixture
def load(tmp_path, monkeypatch):
    """Imports a small engine afresh, as a new process would."""
    monkeypatch.setenv("CLIFFTOP_CACHE", str(tmp_path / "cache"))
    (source := tmp_path / "small_engine.py").write_text(ENGINE)

    def imported():
        spec = importlib.util.spec_from_file_location(source.stem, source)
        monkeypatch.setitem(sys.modules, source.stem, importlib.util.module_from_spec(spec))
        spec.loader.exec_module(sys.modules[source.stem])
        return sys.modules[source.stem].double

    return imported


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("suffix", ["nbi", "nbc"])
def test_a_damaged_file_is_compiled_again_and_saved(load, tmp_path, suffix, damage):
    assert load()(1) == 2
    (file,) = tmp_path.rglob(f"*.{suffix}")
    file.write_bytes(DAMAGE[damage](file.read_bytes()))
    for hits in (0, 1):
        double = load()
        assert (double(21), double.stats.cache_hits.total()) == (42, hits)


def test_an_index_that_names_the_code_for_other_arguments_is_not_believed(load, tmp_path):
    assert load()(1) == 2
    (index,), (data,) = tmp_path.rglob("*.nbi"), tmp_path.rglob("*.nbc")
    for_integers = data.read_bytes()
    index.write_bytes(b"")
    assert load()(0.25) == 0.5
    # As if the disk had filled between the index and the data.
    data.write_bytes(for_integers)
    assert load()(0.25) == 0.5


def test_a_cache_folder_that_cannot_be_made_is_named_and_no_other_is_used(load, tmp_path, caplog):
    (tmp_path / "cache").touch()
    assert (load()(1), load()(2)) == (2, 4)
    (line,) = caplog.messages
    assert f"cannot be saved in {tmp_path / 'cache'}: Not a directory." in line
    assert not list(tmp_path.rglob("*.nb?"))


@pytest.mark.parametrize(
    ("changed", "matters"),
    [
        ("engine/native/bits.py", True),
        ("engine/nnue/inference.py", True),
        ("games/one/engine/nnue/shape.py", True),
        ("games/one/rules/board.py", True),
        ("games/one/coach.py", False),
        ("games/other/engine/search.py", False),
    ],
)
def test_code_is_compiled_again_when_anything_that_it_can_use_changes(
    tmp_path, monkeypatch, changed, matters
):
    assert (cache._SHARED_ENGINE / "nnue" / "inference.py").is_file()
    monkeypatch.setattr(cache, "_SHARED_ENGINE", tmp_path / "engine")
    (source := tmp_path / changed).parent.mkdir(parents=True)
    folders = set()
    for text in ("LIMIT = 1", "LIMIT = 2"):
        source.write_text(text)
        folders.add(cache._engine_folder.__wrapped__(tmp_path / "games/one/engine/search"))
    assert len(folders) == 1 + matters


def test_a_full_disk_names_the_file_that_was_being_written(tmp_path, monkeypatch):
    def full(path, data):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", full)
    with pytest.raises(OSError, match=r"No space left on device: '.*/game\.txt'"):
        write_whole(tmp_path / "game.txt", b"")


def copied_engine(game, folder):
    """A position, and the files of one function that searches it, in a copy of the cache."""
    state, (module, name) = random_game(game, 1, 8)[0][-1], QUICK_TO_COMPILE[game]
    GAMES[game].prepare(state)
    function = getattr(importlib.import_module(f"{GAMES[game].package}.engine.{module}"), name)
    saved = Path(function.stats.cache_path)
    copy = shutil.copytree(saved, folder / saved.relative_to(cache_path()))
    return state, sorted(copy.glob(f"*.{name}-*.nbc"))


def best(state, cache, **more):
    arguments = ("best", state.game, "--nodes", 2000, "--", state)
    return run(*arguments, env={"CLIFFTOP_CACHE": str(cache)}, **more)


@pytest.mark.parametrize("game", GAMES)
def test_best_answers_after_a_power_cut(game, tmp_path):
    state, files = copied_engine(game, tmp_path)
    for file in files:
        file.write_bytes(b"")
    done = best(state, tmp_path)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.splitlines()[0] in state.moves()
    assert any(file.stat().st_size for file in files)


def test_best_answers_on_a_full_disk_and_names_the_folder(tmp_path):
    state, files = copied_engine("spires", tmp_path)
    for file in files:
        file.unlink()
    done = best(
        state, tmp_path, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))
    )
    assert done.stdout.splitlines()[0] in state.moves()
    (line,) = done.stderr.splitlines()
    assert f"cannot be saved in {tmp_path}: File too large." in line


def test_hard_moves_on_a_server_whose_cache_can_be_neither_read_nor_mended(serve, tmp_path):
    _, files = copied_engine("spires", tmp_path / "cache")
    for file in files:
        file.unlink()
        file.mkdir()
    server = serve(env={"CLIFFTOP_CACHE": str(tmp_path / "cache")})
    player = server.create(seats=["hard", "human"])
    assert player.wait_for_turn()["log"]
    assert server.output.count(f"cannot be saved in {tmp_path / 'cache'}: Is a directory.") == 1
    assert "Traceback" not in server.output
