"""Who plays in a tournament: players as a match names them, and the bots in a folder.

Files are only searched as text here, so that one which Python cannot read is still entered.
"""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from clifftop.arena.players import Player, read_unchecked, told_apart
from clifftop.core.bots import Budget
from clifftop.core.errors import InvalidInput
from clifftop.core.game import Game
from clifftop.core.messages import msg
from clifftop.outside.plugins import Plugin
from clifftop.outside.process import Limits

MOST_PLAYERS = 200

_CHOOSE = re.compile(r"(?m)^\s+(?:def )?choose\s*[(=]")
_CLASS = re.compile(r"(?m)^class\s+(\w+)\s*(?:\(([^)]*))?")
_IMPORT = re.compile(r"(?m)^\s*(?:from\s+([\w.]+)\s+import\b|import\s+([\w., ]+))")


@dataclass(frozen=True, slots=True)
class Entrant:
    player: Player
    source: str  # the text that names it, or its place in a folder
    version: str  # changes when its code does


def read_entrants(
    game: Game, texts: Sequence[str], ms: int | None, limits: Limits, out: Path | None = None
) -> list[Entrant]:
    """In the order given, and a folder's by name. Each has a name that no other has.

    The folder `out` is for the games, and is no student's though it lies among theirs.
    """
    found: list[Entrant] = []
    for text in texts:
        if _is_folder(game, text):
            found += _in_folder(Path(text).expanduser(), Budget.of(ms), out)
        else:
            player = read_unchecked(game, text, ms)
            files = [player.plugin.path] if player.plugin else []
            found.append(Entrant(player, text, _version(files, player.network or b"")))
    if not 2 <= len(found) <= MOST_PLAYERS:
        raise InvalidInput(
            msg(
                "A tournament is for 2 to {most} players, not {given}.",
                most=MOST_PLAYERS,
                given=len(found),
            )
        )
    uses = Counter(each.player.name for each in found)
    names = [each.source if uses[each.player.name] > 1 else each.player.name for each in found]
    return [
        replace(each, player=replace(each.player, name=name, limits=limits))
        for each, name in zip(found, told_apart(list(map(_printable, names))), strict=True)
    ]


def _is_folder(game: Game, text: str) -> bool:
    if not text or text.startswith("cmd:"):
        return False
    # A level is a level, though a folder has its name. That folder is ./easy.
    with suppress(InvalidInput):
        game.level(text.partition(":")[0].strip().lower())
        return False
    if Path(text).expanduser().is_dir():
        return True
    if "/" in text and ".py" not in text.lower():
        raise InvalidInput(msg("There is no folder {folder}.", folder=text))
    return False


def _in_folder(folder: Path, budget: Budget, out: Path | None) -> list[Entrant]:
    entries = [entry for entry in _entries(folder) if not out or entry.resolve() != out.resolve()]
    texts = {entry: _read(entry) for entry in entries if _is_python(entry)}
    imported, with_bots, found = _imported(texts), _with_bots(texts), []
    for entry in entries:
        if entry in texts and (entry in with_bots or entry.stem not in imported):
            name, files = entry.stem, [entry]
        elif entry.is_dir() and entry.name not in imported:
            name, files = entry.name, list(_python_files(entry))
        else:
            continue
        if files:
            player = Player(name, budget, plugin=Plugin(_main_file(files).resolve(), ""))
        else:
            player = Player(name, budget, absence=("error", msg("Its folder has no Python file.")))
        found.append(Entrant(player, entry.as_posix(), _version(files)))
    if not any(each.player.plugin for each in found):
        raise InvalidInput(msg("There is no bot in {folder}.", folder=folder))
    return found


def _entries(folder: Path) -> list[Path]:
    """Without what is hidden or private, such as .git, __pycache__ and an archive's __MACOSX."""
    shown = (entry for entry in folder.iterdir() if not entry.name.startswith((".", "_")))
    kept = (entry for entry in shown if not (entry / "pyvenv.cfg").exists())
    return sorted(kept, key=lambda entry: (entry.name.casefold(), entry.name))


def _python_files(folder: Path) -> Iterator[Path]:
    for entry in _entries(folder):
        if _is_python(entry):
            yield entry
        elif entry.is_dir() and not entry.is_symlink():
            yield from _python_files(entry)


def _is_python(entry: Path) -> bool:
    return entry.suffix.lower() == ".py" and entry.is_file()


def _main_file(files: Sequence[Path]) -> Path:
    """The likeliest of one student's files to be the bot."""
    texts = {file: _read(file) for file in files}
    with_bots = _with_bots(texts)
    imported = _imported({file: texts[file] for file in with_bots})
    return min(
        files,
        key=lambda file: (
            file.name != "bot.py",
            file not in with_bots,
            file.stem.startswith("test"),
            file.stem in imported,
            len(file.parts),
        ),
    )


def _with_bots(texts: dict[Path, str]) -> set[Path]:
    """The files that define `choose`, or extend a class of a file that does."""
    defining = {file for file, text in texts.items() if _CHOOSE.search(text)}
    classes = {name for file in defining for name, _ in _CLASS.findall(texts[file])}
    return defining | {
        file
        for file, text in texts.items()
        if any(classes & set(re.findall(r"\w+", bases)) for _, bases in _CLASS.findall(text))
    }


def _imported(texts: dict[Path, str]) -> set[str]:
    """The modules that these files import, but for any that a file is named after itself."""
    return {
        name
        for file, text in texts.items()
        for found in _IMPORT.findall(text)
        for name in re.findall(r"\w+", "".join(found))
        if name != file.stem
    }


def _read(file: Path) -> str:
    # A file that cannot be read fails when it is loaded, and is told of there.
    with suppress(OSError):
        return file.read_bytes().decode(errors="replace")
    return ""


def _version(files: Iterable[Path], more: bytes = b"") -> str:
    return hashlib.sha256("\0".join(map(_read, files)).encode() + more).hexdigest()


def _printable(name: str) -> str:
    """A file's name can hold a line break, or a code that a terminal would obey."""
    return "".join(letter if letter.isprintable() else "?" for letter in name)
