"""A match's folder: its plan, a record of each game, and a line for each result."""

import hashlib
import json
from dataclasses import asdict, replace
from pathlib import Path

from clifftop.arena.playing import Outcome, Plan
from clifftop.core.errors import InvalidInput
from clifftop.core.messages import msg
from clifftop.core.state import Json
from clifftop.core.system.files import write_whole


def saved_seed(folder: Path) -> int | None:
    """The seed of the match in `folder`, so that resuming need not name it."""
    return _saved_plan(folder).get("seed")


def _saved_plan(folder: Path) -> Json:
    try:
        return dict(json.loads((folder / "match.json").read_bytes()))
    except FileNotFoundError:
        return {}
    except (ValueError, TypeError):
        raise InvalidInput(
            msg("{file} is not the plan of a match.", file=folder / "match.json")
        ) from None


class Journal:
    def __init__(self, folder: Path, plan: Plan) -> None:
        self._folder, self._results = folder, folder / "results.jsonl"
        players = [
            [p.name, asdict(p.budget), p.network and hashlib.sha256(p.network).hexdigest()]
            for p in plan.players
        ]
        facts = {"format": 1, **asdict(replace(plan, players=())), "players": players}
        # A match that a bot has held up is resumed with a limit.
        del facts["move_limit"]
        saved = _saved_plan(folder)
        if different := [key for key in facts if saved and saved.get(key) != facts[key]]:
            raise InvalidInput(
                msg(
                    "{folder} holds a match that differs in its {key}.",
                    folder=folder,
                    key=different[0],
                )
            )
        folder.mkdir(parents=True, exist_ok=True)
        write_whole(folder / "match.json", json.dumps(facts, indent=1).encode())

    def outcomes(self) -> list[Outcome]:
        """A line that an interruption cut short is dropped, and its game is played again."""
        found = []
        for line in self._results.read_bytes().splitlines() if self._results.exists() else ():
            try:
                outcome = Outcome(record="", **json.loads(line))
                record = self._record_path(outcome).read_text("utf-8")
            except (ValueError, TypeError, FileNotFoundError):
                continue
            found.append(replace(outcome, record=record))
        write_whole(self._results, b"".join(map(_line, found)))
        return found

    def add(self, outcome: Outcome) -> None:
        write_whole(self._record_path(outcome), outcome.record.encode())
        with self._results.open("ab") as results:
            results.write(_line(outcome))

    def _record_path(self, outcome: Outcome) -> Path:
        return self._folder / f"game-{outcome.number + 1:05}.txt"


def _line(outcome: Outcome) -> bytes:
    facts = asdict(replace(outcome, faults=list(map(str, outcome.faults))))
    del facts["record"]
    return json.dumps(facts).encode() + b"\n"
