import json
from dataclasses import asdict

from clifftop.cli import records
from clifftop.cli.arguments import AsJson
from clifftop.core.events import Forfeit


def replay(file: records.RecordFile, as_json: AsJson = False) -> None:
    """Check a record, and print its last position and result."""
    played = records.load(file)
    state, sides, events = played.states[-1], records.sides_of(played), played.record.events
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
    print(
        records.in_words(state.result, sides, events[-1] if events else None)
        if state.result
        else f"Unfinished: {sides[state.to_move or 0]} is to move."
    )
