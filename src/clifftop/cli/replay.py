import json
from dataclasses import asdict

from clifftop.cli.shared import records
from clifftop.cli.shared.arguments import AsJson
from clifftop.core.events import Forfeit
from clifftop.core.messages import msg
from clifftop.core.messages.catalogues import terminal_reader
from clifftop.core.records.tree import printable
from clifftop.games import GAMES


def replay(file: records.RecordFile, as_json: AsJson = False) -> None:
    """Check a record, and print its last position, event, date and result."""
    played = records.load(file)
    state, events = played.end.state, played.events
    if as_json:
        faults = [event for event in events if isinstance(event, Forfeit) and event.fault]
        summary = {
            "game": state.game,
            "moves": len(events),
            "position": str(state),
            "result": played.result and asdict(played.result),
            "date": played.date,
            "event": played.event,
            "faults": [{"seat": event.seat, "fault": event.fault} for event in faults],
        }
        print(json.dumps(summary))
        return
    print(state)
    reader = terminal_reader(GAMES[state.game].side_titles)
    if played.event:
        print(reader.read(msg("Event: {event}", event=_on_one_line(played.event))))
    if played.date:
        print(reader.read(msg("Date: {date}", date=_on_one_line(played.date))))
    print(reader.read(records.standing(state, played.end.event, played.verdict)))


def _on_one_line(text: str) -> str:
    return " ".join(printable(text).split())
