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
    spec = importlib.util.spec_from_file_location(called, path)
    if spec is None or spec.loader is None:
        raise Fault("error", msg("It is not a Python file."))
    module = sys.modules[called] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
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
    lines = [frame.lineno for frame in described.stack if frame.filename == str(path)]
    trace = "".join(described.format())
    if isinstance(error, SystemExit):
        status = "" if error.code is None else excerpt(quote(error.code))
        if lines:
            why = msg(
                "It exited at line {line}, by sys.exit({status}).", line=lines[-1], status=status
            )
        else:
            why = msg("It exited, by sys.exit({status}).", status=status)
        return Fault("exited", why, trace)
    raised = excerpt(f"{type(error).__name__}: {error}")
    if lines:
        why = msg("It raised an error at line {line}: {error}.", line=lines[-1], error=raised)
    else:
        why = msg("It raised an error: {error}.", error=raised)
    return Fault("error", why, trace)


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2])
