"""A match's folder: its plan, each game's record and log, and a line for each result."""

import hashlib
import json
import secrets
from dataclasses import asdict, replace
from pathlib import Path

from clifftop.arena.playing import Outcome, Plan
from clifftop.core.errors import InvalidInput
from clifftop.core.messages import Message, msg
from clifftop.core.records.reader import read_record
from clifftop.core.state import Json
from clifftop.core.system.files import write_whole
from clifftop.games import find

MATCH_FILE, TOURNAMENT_FILE = "match.json", "tournament.json"


def choose_seed(given: int | None, folder: Path | None, file: str = MATCH_FILE) -> int:
    """Resuming need not name the seed, since the plan in `folder` has it."""
    if given is None and folder:
        given = _saved_plan(folder / file).get("seed")
    return secrets.randbelow(10**9) if given is None else given


def keep_plan(file: Path, facts: Json, refusal: Message) -> None:
    """Refuses a folder that holds another plan. `refusal` has the blank `key`."""
    saved = _saved_plan(file)
    if different := [key for key in facts if saved and saved.get(key) != facts[key]]:
        raise InvalidInput(refusal.filled(key=different[0]))
    file.parent.mkdir(parents=True, exist_ok=True)
    write_whole(file, json.dumps(facts, indent=1).encode())


def _saved_plan(file: Path) -> Json:
    try:
        return dict(json.loads(file.read_bytes()))
    except FileNotFoundError:
        return {}
    except (ValueError, TypeError):
        raise InvalidInput(msg("{file} is not the plan of a match.", file=file)) from None


class Journal:
    def __init__(self, folder: Path, plan: Plan) -> None:
        self._plan, self._folder, self._results = plan, folder, folder / "results.jsonl"
        players = [
            [p.name, asdict(p.budget), p.network and hashlib.sha256(p.network).hexdigest()]
            for p in plan.players
        ]
        facts = {"format": 1, **asdict(replace(plan, players=())), "players": players}
        # A match that a bot has held up is resumed with a limit.
        del facts["move_limit"], facts["event"]
        keep_plan(
            folder / MATCH_FILE,
            facts,
            msg(
                "{folder} holds a match with a different value for “{key}”. Choose another folder.",
                folder=folder,
            ),
        )

    def outcomes(self) -> list[Outcome]:
        """A line that an interruption cut short is dropped, and its game is played again."""
        found = []
        for line in self._results.read_bytes().splitlines() if self._results.exists() else ():
            try:
                outcome = Outcome(record="", **(facts := json.loads(line)))
                record = self._record_path(outcome).read_text("utf-8")
                if "talents" not in facts:  # as in the folders of release 0.1
                    end = read_record(record.encode(), find).states[-1]
                    outcome = replace(outcome, talents=self._plan.talents(end))
            except (ValueError, TypeError, FileNotFoundError):
                continue
            found.append(replace(outcome, record=record))
        write_whole(self._results, b"".join(map(_line, found)))
        return found

    def add(self, outcome: Outcome) -> None:
        write_whole(self._record_path(outcome), outcome.record.encode())
        if log := "\n".join(filter(None, [outcome.printed, *map(str, outcome.faults)])):
            data = f"{log}\n".encode(errors="replace")
            write_whole(self._record_path(outcome).with_suffix(".log"), data)
        with self._results.open("ab") as results:
            results.write(_line(outcome))

    def _record_path(self, outcome: Outcome) -> Path:
        return self._folder / f"game-{outcome.number + 1:05}.txt"


def _line(outcome: Outcome) -> bytes:
    facts = asdict(outcome)
    del facts["record"], facts["printed"]
    return json.dumps(facts, default=str).encode() + b"\n"
