"""The program that a Python bot runs in. Its arguments are the file and the class, or "".

It answers once when it has loaded them, and once to each line: `new SEED` or `GAME POSITION`.
An answer is `MARK` and then, in JSON: the cause of a fault, if there was one; a move, or the
fault's message; that message's blanks; and a traceback.
"""

import importlib.util
import json
import os
import random
import sys
import traceback
from collections.abc import Callable, Iterable, Iterator
from importlib.machinery import ModuleSpec, SourceFileLoader
from pathlib import Path
from types import ModuleType
from typing import BinaryIO, cast

from clifftop.core.bots import Bot
from clifftop.core.messages import msg
from clifftop.core.parts import Rules
from clifftop.core.text import quote
from clifftop.games import GAMES
from clifftop.outside.faults import Fault, excerpt

# Python itself may print as it starts, before the output is ours alone.
MARK = "clifftop-answer:"
_LONGEST_TEXT = 2500  # two of them, escaped, fit in a line
_CLIFFTOP = Path(__file__).parents[1]
_EXITED = (
    msg("It exited, by sys.exit({status})."),
    msg("It exited at line {line}, by sys.exit({status})."),
    msg("It exited at line {line} of {file}, by sys.exit({status})."),
)
_RAISED = (
    msg("It raised an error: {error}."),
    msg("It raised an error at line {line}: {error}."),
    msg("It raised an error at line {line} of {file}: {error}."),
)
_RELATIVE_IMPORT = msg(
    "It has a relative import at line {line} of {file}, but a bot’s folder is not a package."
    " Leave out the dot, as in 'from util import x'."
)


def main(path: Path, name: str) -> None:
    requests, answers = _take_standard_streams()

    def answer(text: str, fault: Fault | None = None) -> None:
        cause, blanks, trace = (
            (fault.cause, fault.words.blanks, fault.traceback) if fault else ("", (), "")
        )
        facts = cause, text[:_LONGEST_TEXT], dict(blanks), trace[-_LONGEST_TEXT:]
        answers.write(f"\n{MARK}{json.dumps(facts)}\n".encode())
        answers.flush()

    # Before the bot's folder is on the path, where a file may be named like one that they import.
    rules = {game.name: game.rules for game in GAMES.values()}
    try:
        for text in _answers(_load(path, name), rules, requests):
            answer(text)
    except BaseException as error:
        fault = _as_fault(error, path)
        answer(fault.words.text, fault)


def _take_standard_streams() -> tuple[BinaryIO, BinaryIO]:
    """From here on the bot reads nothing and prints to standard error, from C as well."""
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return requests, answers


def _load(path: Path, name: str) -> Callable[[], Bot]:
    # As when it is run as a script, the files beside it come first and it has no arguments.
    sys.path.insert(0, str(path.parent))
    sys.argv = [str(path)]
    random.seed(0)
    called = f"_{path.stem}_bot" if path.stem in sys.modules else path.stem
    # Left to choose a loader, Python has none for BOT.PY.
    loader = SourceFileLoader(called, str(path))
    spec = cast(ModuleSpec, importlib.util.spec_from_file_location(called, path, loader=loader))
    module = sys.modules[called] = importlib.util.module_from_spec(spec)
    loader.exec_module(module)
    maker = getattr(module, name, None) if name else _find_class(module)
    if not callable(maker):
        raise Fault("error", msg("It has no class {name}.", name=name))
    if isinstance(maker, type) and not hasattr(maker, "choose"):
        raise Fault("error", msg("It needs a method choose(state)."))
    return cast(Callable[[], Bot], maker)


def _find_class(module: ModuleType) -> type:
    """`Bot`, unless another class extends it; or else the last with `choose` that it defines."""
    found = [v for v in vars(module).values() if isinstance(v, type) and hasattr(v, "choose")]
    own = [each for each in found if each.__module__ == module.__name__]
    # A file may only import its bot from a helper. Our own `Bot` is just a type for annotations.
    candidates = own or [each for each in found if each is not Bot]
    if not candidates:
        raise Fault("error", msg("It has no class with a method choose(state)."))
    named = getattr(module, "Bot", None)
    if named in candidates and not any(named in each.__mro__[1:] for each in candidates):
        return cast(type, named)
    return candidates[-1]


def _answers(
    maker: Callable[[], Bot], rules: dict[str, Rules], requests: Iterable[bytes]
) -> Iterator[str]:
    yield "ok"
    for request in requests:
        word, rest = request.decode().strip().split(" ", 1)
        if word == "new":
            # For a bot that uses these modules as they come.
            random.seed(int(rest))
            if "numpy" in sys.modules:
                sys.modules["numpy"].random.seed(int(rest) % 2**32)
            bot = maker()
            yield "ok"
        elif isinstance(move := bot.choose(rules[word].parse(rest)), str):
            yield move
        else:
            why = msg(
                "It played {move}, which is not legal. A move is text.", move=excerpt(quote(move))
            )
            raise Fault("illegal", why)


def _as_fault(error: BaseException, path: Path) -> Fault:
    if isinstance(error, Fault):
        return error
    described = traceback.TracebackException.from_exception(error)
    described.stack[:] = [frame for frame in described.stack if frame.filename != __file__]
    trace = "".join(described.format())
    places = [(frame.filename, frame.lineno) for frame in described.stack]
    if isinstance(error, SyntaxError) and error.filename and error.filename != str(path):
        places.append((error.filename, error.lineno))
    own = [(Path(file), line) for file, line in places if _is_own(Path(file), path)]
    file, line = own[-1] if own else (path, None)
    blanks: dict[str, object] = {
        "line": line,
        "file": excerpt(file.relative_to(path.parent).as_posix()),
    }
    if isinstance(error, SystemExit):
        cause, wordings = "exited", _EXITED
        blanks["status"] = "" if error.code is None else excerpt(quote(error.code))
    elif isinstance(error, ImportError) and "attempted relative import" in str(error) and own:
        return Fault("error", _RELATIVE_IMPORT.filled(**blanks), trace)
    else:
        cause, wordings = "error", _RAISED
        blanks["error"] = excerpt(
            ": ".join(filter(None, (type(error).__name__, str(error).strip())))
        )
    nowhere, in_main, in_helper = wordings
    why = nowhere if not own else in_main if file == path else in_helper
    return Fault(cause, why.filled(**blanks), trace)


def _is_own(file: Path, main: Path) -> bool:
    """The bot's file or a helper, and not a library that is installed in its folder."""
    is_library = "site-packages" in file.parts or file.is_relative_to(_CLIFFTOP)
    return file == main or (file.is_relative_to(main.parent) and not is_library)


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2])
