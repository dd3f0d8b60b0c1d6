"""What the benchmarks of strength share."""

import argparse
import json
from collections.abc import Sequence
from importlib import resources
from pathlib import Path

from clifftop.arena.match import Match
from clifftop.arena.players import read_player
from clifftop.arena.playing import Plan
from clifftop.arena.ratings import Rating
from clifftop.arena.workers import Workers
from clifftop.core.records import Record
from clifftop.core.records.reader import read_record
from clifftop.core.state import Json
from clifftop.core.system.files import write_whole
from clifftop.games import GAMES, find


def arguments(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--workers", type=int, help="processes; one a core by default")
    parser.add_argument("--keep", type=Path, help="a folder for the games, to resume from")
    return parser


def played(
    workers: Workers,
    keep: Path | None,
    game: str,
    players: Sequence[str],
    games: int,
    options: Json | None = None,
    opening: int = 0,
    ms: int | None = None,
    seed: int = 1,
) -> Match:
    """What `clifftop match GAME PLAYERS… --games N --seed 1` plays."""
    found = GAMES[game]
    chosen = found.read_options(options or {}, len(players))
    seated = tuple(read_player(found, player, ms) for player in players)
    name = "-".join(map(str, (game, *players, *(options or {}).values(), *filter(None, [ms]))))
    folder = keep and keep / "".join(c if c.isalnum() else "-" for c in name)[-120:]
    match = Match(Plan(game, chosen, seated, seed, opening), games, folder=folder)
    for outcome in match.play(workers):
        for fault in outcome.faults:
            print(fault)
    return match


def replays(match: Match) -> list[Record]:
    return [read_record(outcome.record.encode(), find) for outcome in match.outcomes]


class Log:
    """Results as they come, a line each. With a folder to keep them in, a later run goes on."""

    def __init__(self, keep: Path | None, name: str) -> None:
        self._file = keep and keep / f"{name}.jsonl"
        self.entries: list[Json] = []
        if self._file:
            self._file.parent.mkdir(parents=True, exist_ok=True)
            self._file.touch()
            # A last line that an interruption cut short has no newline, and is dropped.
            *lines, _ = self._file.read_bytes().split(b"\n")
            write_whole(self._file, b"".join(line + b"\n" for line in lines))
            self.entries = [json.loads(line) for line in lines]

    def add(self, entry: Json) -> None:
        self.entries.append(entry)
        if self._file:
            with self._file.open("a", encoding="utf-8") as file:
                print(json.dumps(entry), file=file)


def package_file(game: str, name: str) -> Path:
    return Path(str(resources.files(GAMES[game].package) / name))


def publish(game: str, **figures: object) -> None:
    """Writes figures where the page and the bots read them."""
    file = package_file(game, "measured.json")
    known = json.loads(file.read_text("utf-8")) if file.exists() else {}
    lines = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in (known | figures).items())
    file.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")


def write_score(rating: Rating) -> str:
    return f"{rating.score:.1%} ({rating.score_low:.1%} to {rating.score_high:.1%})"


def write_elo(rating: Rating) -> str:
    return f"{rating.elo:+.0f} ({rating.elo_low:+.0f} to {rating.elo_high:+.0f})"


def print_table(heads: Sequence[object], rows: Sequence[Sequence[object]]) -> None:
    for row in (heads, ["---"] * len(heads), *rows):
        print("| " + " | ".join(map(str, row)) + " |", flush=True)
