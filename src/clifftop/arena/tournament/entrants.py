"""Who plays in a tournament: players as a match names them, and the bots in a folder."""

import hashlib
import shutil
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from clifftop.arena import sources
from clifftop.arena.journal import MATCH_FILE, TOURNAMENT_FILE
from clifftop.arena.players import Player, folder_named, read_unchecked, told_apart
from clifftop.core.bots import Budget
from clifftop.core.errors import InvalidInput
from clifftop.core.game import Game
from clifftop.core.messages import Words, all_of, msg
from clifftop.outside.plugins import Plugin
from clifftop.outside.process import Limits

MOST_PLAYERS = 200


@dataclass(frozen=True, slots=True)
class Entrant:
    player: Player
    source: str  # the text that names it, or its place in a folder
    version: str  # changes when its code does


def read_entrants(
    game: Game,
    texts: Sequence[str],
    ms: int | None,
    limits: Limits,
    out: Path | None = None,
    tell: Callable[[Words], None] = lambda words: None,
) -> list[Entrant]:
    """In the order given, and a folder's by name. Each has a name that no other has.

    The folder `out` is for the games, and is no student's though it lies among theirs. `tell`
    hears of whatever else in a folder is not entered.
    """
    found: list[Entrant] = []
    left_out: list[Path] = []
    for text in texts:
        if (folder := folder_named(game, text)) is None:
            player = read_unchecked(game, text, ms)
            found.append(Entrant(player, text, _version(_files_of(player), player.network or b"")))
            continue
        entries = [e for e in sources.entries(folder) if not _is_for_games(e, out)]
        entered = _submissions(entries)
        with_code = [entry for entry in entered if sources.public_files(entry)]
        if not with_code:
            _tell_of([*left_out, *entries], tell)
            raise InvalidInput(msg("There is no bot in {folder}.", folder=folder))
        if len(texts) > 1 and (main := _only_bot(with_code)):
            found.append(_entrant(folder, Budget.of(ms)))
            used = {main.stem, *sources.imported([main])}
            left_out += (entry for entry in with_code if sources.name_of(entry) not in used)
        else:
            found += (_entrant(entry, Budget.of(ms)) for entry in entered)
            left_out += (entry for entry in entries if entry not in entered)
    _tell_of(left_out, tell)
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


def _is_for_games(entry: Path, out: Path | None) -> bool:
    leads_to_it = out is not None and out.resolve().is_relative_to(entry.resolve())
    return leads_to_it and not sources.public_files(entry)


def _submissions(entries: Sequence[Path]) -> list[Path]:
    """Those that are a student's, whether or not their bot works."""
    code = {e: sources.public_files(e) for e in entries if not e.name.startswith("_")}
    bots = sources.with_bots(file for files in code.values() for file in files)
    helpers = sources.imported(entry for entry in entries if entry.suffix.lower() == ".py")

    def is_entered(entry: Path) -> bool:
        if any(file in bots or file.name == sources.BOT_FILE for file in code[entry]):
            return True
        if code[entry]:
            return sources.name_of(entry) not in helpers
        # A student who handed in no Python still has a row.
        marks = "pyvenv.cfg", f"**/{TOURNAMENT_FILE}", f"**/{MATCH_FILE}"
        is_other = entry.name in helpers or any(any(entry.glob(mark)) for mark in marks)
        return entry.is_dir() and not is_other

    return list(filter(is_entered, code))


def _only_bot(submissions: Sequence[Path]) -> Path | None:
    """The bot's file, if these are not a class's submissions but the files of one student."""
    code = [file for each in submissions for file in sources.public_files(each)]
    main, bots = sources.main_file(code), sources.with_bots(code)
    others = [each for each in submissions if each != main]

    def belongs(other: Path) -> bool:
        files = sources.public_files(other)
        if main.name == sources.BOT_FILE:
            return bots.isdisjoint(files) or sources.name_of(other) in sources.imported([main])
        return bots.isdisjoint(files) and main.stem in sources.imported(files)

    return main if main in submissions and all(map(belongs, others)) else None


def _entrant(entry: Path, budget: Budget) -> Entrant:
    player = Player(sources.name_of(entry), budget)
    if files := sources.public_files(entry):
        player = replace(player, plugin=Plugin(sources.main_file(files).resolve(), ""))
    else:
        player = replace(player, absence=("error", msg("Its folder has no Python file.")))
    return Entrant(player, entry.as_posix(), _version(sources.with_helpers(entry.resolve())))


def _files_of(player: Player) -> list[Path]:
    """A bot's file, or a program and the files that its command names, with their helpers."""
    if player.plugin:
        return sources.with_helpers(player.plugin.path)
    if not player.command:
        return []
    program, *arguments = player.command
    # An argument may be a command itself, as that of `sh -c` is.
    words = shutil.which(program) or program, *arguments, *" ".join(arguments).split()
    named = (Path(word) for word in dict.fromkeys(words) if sources.is_file(word))
    return [file for each in named for file in sources.with_helpers(each) or [each]]


def _version(files: Iterable[Path], more: bytes = b"") -> str:
    whole = hashlib.sha256(more)
    for path in files:
        with suppress(OSError), path.open("rb") as file:
            whole.update(hashlib.file_digest(file, "sha256").digest())
    return whole.hexdigest()


def _tell_of(left_out: Sequence[Path], tell: Callable[[Words], None]) -> None:
    if left_out:
        names = all_of(_printable(entry.as_posix()) for entry in left_out)
        tell(msg("Left out of the tournament: {files}.", files=names))


def _printable(name: str) -> str:
    """A file's name can hold a line break, or a code that a terminal would obey."""
    return "".join(letter if letter.isprintable() else "?" for letter in name)
