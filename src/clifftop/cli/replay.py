import json
from dataclasses import asdict

from clifftop.cli.shared import records
from clifftop.cli.shared.arguments import AsJson
from clifftop.core.events import Forfeit
from clifftop.core.messages.catalogues import terminal_reader
from clifftop.games import GAMES


def replay(file: records.RecordFile, as_json: AsJson = False) -> None:
    """Check a record, and print its last position and result."""
    played = records.load(file)
    state, events = played.states[-1], played.events
    if as_json:
        faults = [event for event in events if isinstance(event, Forfeit) and event.fault]
        summary = {
            "game": state.game,
            "moves": len(events),
            "position": str(state),
            "result": state.result and asdict(state.result),
            "faults": [{"seat": event.seat, "fault": event.fault} for event in faults],
        }
        print(json.dumps(summary))
        return
    print(state)
    reader = terminal_reader(GAMES[state.game].side_titles)
    print(reader.read(records.standing(state, events[-1] if events else None)))
