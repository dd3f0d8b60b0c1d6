import json
from dataclasses import asdict

from clifftop.cli import records
from clifftop.cli.arguments import AsJson


def replay(file: records.RecordFile, as_json: AsJson = False) -> None:
    """Check a record, and print its last position and result."""
    played = records.load(file)
    state, sides = played.states[-1], records.sides_of(played)
    if as_json:
        result, moves = state.result and asdict(state.result), len(played.record.events)
        print(
            json.dumps(
                {"game": state.game, "moves": moves, "position": str(state), "result": result}
            )
        )
        return
    print(state)
    print(
        records.in_words(state.result, sides)
        if state.result
        else f"Unfinished: {sides[state.to_move or 0]} is to move."
    )
