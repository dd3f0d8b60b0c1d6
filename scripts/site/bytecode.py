"""Runs on Pyodide. It tries what the site does, and compiles each module that this imports.

The standard library and NumPy are a third of their size without the rest, and start twice as fast
as bytecode. Each module goes into the pack of the first step that needs it.
"""

import importlib
import importlib.util
import marshal
import random
import re
import sys
import warnings
import zipfile
from itertools import filterfalse
from pathlib import Path, PurePath

STANDARD_LIBRARY = Path("/lib/python314.zip")
OURS, WHEELS, OUT = Path("/ours"), Path("/wheels"), Path("/out")

# These are imported late: on the way to an error, or for a rare input.
LATE = ("_colorize", "ast", "difflib", "linecache", "tokenize", "traceback", "unicodedata")
WHOLE = ("_pyodide/", "encodings/", "importlib/resources/", "pyodide/")
NOT_FOR_A_TABLE = re.compile(r"\.(engine\.|native|thinker|records\.|system|training|encoding)")

written: set[PurePath] = set()


def play_without_engines() -> None:
    files = (file.relative_to(OURS) for file in sorted(OURS.rglob("*.py")))
    ours = (".".join(path.with_suffix("").parts).removesuffix(".__init__") for path in files)
    for name in (*LATE, *filterfalse(NOT_FOR_A_TABLE.search, ours)):
        importlib.import_module(name)
    from clifftop.api import jobs
    from clifftop.games import GAMES
    from clifftop.table.study import catalog, exercises

    jobs.wake()
    for game in GAMES.values():
        catalog.reference(game, None)
        exercises.lessons(game)
        if game.puzzles:
            game.puzzles.shipped()


def open_records_and_share_links() -> None:
    import segno

    from clifftop.api import jobs

    segno.make("a link")
    for encoding in ("utf-8", "cp1252", "utf-16"):
        jobs.open_record("Game: spires\nSeat 1: Zoë".encode(encoding), "", "")


def search() -> None:
    importlib.import_module("clifftop.standalone.thinker")
    from clifftop.core.bots import Budget
    from clifftop.games import GAMES

    for game in GAMES.values():
        if game.puzzles:
            game.puzzles.prepare()
        for variant in game.engine.VARIANTS:
            state = game.new(game.training.options(variant) if game.training else {}, 1)
            game.engine.analyse(state, Budget(None, 20_000), random.Random(1))
            game.engine.lines(state, Budget(None, 20_000), random.Random(1), 3)


def write(pack: str, path: PurePath, content: bytes) -> None:
    if path in written:
        return
    written.add(path)
    if path.suffix == ".py":
        code = compile(content, str(path), "exec", dont_inherit=True, optimize=2)
        # The rest of the header says which source it is from, and there will be none.
        content = importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
        path = path.with_suffix(".pyc")
    (OUT / pack / path).parent.mkdir(parents=True, exist_ok=True)
    (OUT / pack / path).write_bytes(content)


def write_imported(pack: str, archive: zipfile.ZipFile) -> None:
    files = (getattr(module, "__file__", None) for module in list(sys.modules.values()))
    for file in (Path(file) for file in files if isinstance(file, str)):
        if file.is_relative_to(WHEELS):
            write(pack, file.relative_to(WHEELS), file.read_bytes())
        elif file.is_relative_to(STANDARD_LIBRARY):
            inside = file.relative_to(STANDARD_LIBRARY)
            write(pack, inside, archive.read(str(inside)))


def write_ours() -> None:
    """All of it. An engine's first module says only what it offers, and the table reads that."""
    for file in sorted(OURS.rglob("*.*")):
        path = file.relative_to(OURS)
        is_engine = "engine" in path.parts and path.parts[-2:] != ("engine", "__init__.py")
        if file.suffix in (".py", ".json"):
            write("engines" if is_engine else "clifftop", path, file.read_bytes())


sys.path += [str(OURS), str(WHEELS)]
warnings.simplefilter("ignore")
with zipfile.ZipFile(STANDARD_LIBRARY) as archive:
    for name in archive.namelist():
        if name.startswith(WHOLE) and name.endswith(".py"):
            write("python", PurePath(name), archive.read(name))
    play_without_engines()
    write_imported("python", archive)
    open_records_and_share_links()
    write_imported("extras", archive)
    search()
    write_imported("numpy", archive)
write_ours()
