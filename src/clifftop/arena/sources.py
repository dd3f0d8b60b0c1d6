"""Bots' source files: which of a folder's is the bot, and what it imports.

They are only searched as text, so that one which Python cannot read is still entered.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

BOT_FILE = "bot.py"

_CHOOSE = re.compile(r"(?m)^\s+(?:def )?choose\s*[(=]")
_CLASS = re.compile(r"(?m)^class\s+(\w+)\s*(?:\(([^)]*))?")
_MODULE = r"[\w.]+(?: +as +\w+)?"
_IMPORT = re.compile(
    rf"(?m)(?:^|[;:])[ \t]*(?:from +\.*(\w[\w.]*) +import\b"
    rf"|import +({_MODULE}(?: *, *{_MODULE})*)(?=[ \t\r]*(?:[#;]|$)))"
)


def entries(folder: Path) -> list[Path]:
    """By name, without what is hidden and without Python's cache."""
    shown = (e for e in folder.iterdir() if not e.name.startswith(".") and e.name != "__pycache__")
    return sorted(shown, key=lambda entry: (entry.name.casefold(), entry.name))


def name_of(entry: Path) -> str:
    """What the player or the module in a file or a folder is called."""
    if not entry.is_dir():
        return entry.stem
    return entry.resolve().name if entry.name in ("", "..") else entry.name


def is_file(text: str) -> bool:
    with suppress(OSError):  # it may be too long for a path
        return Path(text).is_file()
    return False


def python_files(entry: Path) -> Iterator[Path]:
    """`entry` if it is one, or those below it that are in no virtual environment."""
    if entry.is_file() and entry.suffix.lower() == ".py":
        yield entry
    elif entry.is_dir() and not (entry / "pyvenv.cfg").exists():
        for inner in entries(entry):
            if not (inner.is_symlink() and inner.is_dir()):
                yield from python_files(inner)


def public_files(entry: Path) -> list[Path]:
    """Those that may be a bot: not `_draft.py`, nor what is in an archive's `__MACOSX`."""
    return [
        file
        for file in python_files(entry)
        if not any(part.startswith("_") for part in file.relative_to(entry).parts)
    ]


def main_file(files: Sequence[Path]) -> Path:
    """The likeliest of one student's files to be the bot."""
    bots = with_bots(files)
    helpers = imported(bots)
    return min(
        files,
        key=lambda file: (
            file.name != BOT_FILE,
            file not in bots,
            file.stem.startswith("test"),
            file.stem in helpers,
            len(file.parts),
        ),
    )


def separate_bots(files: Sequence[Path]) -> list[Path]:
    """The files with a bot that is neither part of another nor a test's."""
    bots = with_bots(files)
    helpers = imported(bots)
    return sorted(f for f in bots if f.stem not in helpers and not f.stem.startswith("test"))


def with_bots(files: Iterable[Path]) -> set[Path]:
    """The files that define `choose`, or extend a class of a file that does."""
    texts = {file: _read(file) for file in files}
    defining = {file for file, text in texts.items() if _CHOOSE.search(text)}
    classes = {name for file in defining for name, _ in _CLASS.findall(texts[file])}
    return defining | {
        file
        for file, text in texts.items()
        if any(classes & set(re.findall(r"\w+", bases)) for _, bases in _CLASS.findall(text))
    }


def imported(files: Iterable[Path]) -> set[str]:
    """The top-level modules that they import, but for any that a file is named after itself."""
    return {
        name
        for file in files
        for found in _IMPORT.findall(_read(file))
        for module in "".join(found).split(",")
        if (name := module.split()[0].partition(".")[0]) and name != file.stem
    }


def with_helpers(entry: Path) -> list[Path]:
    """The Python files of `entry`, and all that they come to import from beside it."""
    found = list(python_files(entry))
    for file in found:  # which grows
        for name in sorted(imported([file])):
            for helper in (entry.parent / f"{name}.py", entry.parent / name):
                with suppress(OSError):
                    found += [each for each in python_files(helper) if each not in found]
    return found


def _read(file: Path) -> str:
    # A file that cannot be read fails when it is loaded, and is told of there.
    with suppress(OSError):
        return file.read_bytes().decode("utf-8-sig", errors="replace")
    return ""
