"""A pack for each variant of each engine: its library and its network."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import version
from pathlib import Path

from clifftop.core.game import Game
from clifftop.games import GAMES
from clifftop.standalone.engines import pack_name
from clifftop.standalone.native.calls import LIBRARIES
from scripts.site.libraries import PYTHON_PATH
from scripts.site.tools import HERE, PACKAGE, ROOT, Files, cached, files_in


def _library(game: Game) -> Files:
    def build(folder: Path) -> None:
        command = sys.executable, "-m", "scripts.site.webassembly", game.name, folder
        # Numba names a function by a set. With one seed, an unchanged engine keeps its path.
        subprocess.run(command, cwd=ROOT, env=os.environ | {"PYTHONHASHSEED": "0"}, check=True)

    sources = (PACKAGE / "games" / game.name, PACKAGE / "engine", PACKAGE / "standalone" / "native")
    inputs = [
        *(files_in(folder, "*.py") for folder in sources),
        files_in(HERE, "webassembly.py") | files_in(HERE, "*.ll"),
        {tool: version(tool).encode() for tool in ("numba", "llvmlite", "ziglang")},
    ]
    built = files_in(cached(game.name, inputs, build))
    return {f"{LIBRARIES.as_posix()}/{name}": content for name, content in built.items()}


def _network(game: Game, variant: str) -> Files:
    if game.training is None:
        return {}
    file = game.training.shipped_path(variant)
    return {f"{PYTHON_PATH}/clifftop/{file.relative_to(PACKAGE).as_posix()}": file.read_bytes()}


def packs() -> dict[str, Files]:
    with ThreadPoolExecutor(2) as pool:
        libraries = list(pool.map(_library, GAMES.values()))
    return {
        pack_name(game.name, variant): library | _network(game, variant)
        for game, library in zip(GAMES.values(), libraries, strict=True)
        for variant in game.engine.VARIANTS
    }
