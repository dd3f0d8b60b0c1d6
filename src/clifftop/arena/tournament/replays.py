"""A match's games as the page shows them, packed small. `viewer.js` unpacks them.

The page has no rules, so it gets every position's picture. A picture is a list of shapes, and a
move changes few of them: each shape is sent once, and each move says which go and which come.
"""

import base64
import gzip
import json
import re
from collections.abc import Sequence

from clifftop.core.events import Forfeit
from clifftop.core.messages import Reader
from clifftop.core.messages.catalogues import translations
from clifftop.core.records.reader import read_record
from clifftop.core.state import Json
from clifftop.games import find

_SHAPE = re.compile(r"<\w+ [^>]*(?:/>|>[^<]*</\w+>)")
_VIEW_BOX = re.compile(r'viewBox="([^"]+)"')


def pack(task: tuple[int, Sequence[str], str]) -> tuple[int, str]:
    """Takes a label, the records and a language. A job for a worker."""
    label, records, language = task
    shapes: dict[str, int] = {}
    games = [_replay(record, shapes, language) for record in records]
    text = json.dumps({"shapes": list(shapes), "games": games}, separators=(",", ":"))
    return label, base64.b64encode(gzip.compress(text.encode(), mtime=0)).decode()


def _replay(text: str, shapes: dict[str, int], language: str) -> Json:
    record = read_record(text.encode(), find)
    game, states = find(record.game), record.states
    reader = Reader(translations(language), record.names, spells_places=False)
    changes, boxes, shown = [], list[list[float]](), list[int]()
    for state in states:
        opening, _, body = state.to_svg().partition(">")
        boxes += (list(map(float, box.split())) for box in _VIEW_BOX.findall(opening))
        picture = [shapes.setdefault(shape, len(shapes)) for shape in _SHAPE.findall(body)]
        changes.append(_change(shown, picture))
        shown = picture
    told = [
        reader.read(game.presenter.describe(before, event, after, None).text)
        for before, event, after in zip(states, record.events, states[1:], strict=False)
    ]
    # One frame holds the board at its largest, so that it keeps still as it grows.
    left, top = (min(box[axis] for box in boxes) for axis in (0, 1))
    right, bottom = (max(box[axis] + box[axis + 2] for box in boxes) for axis in (0, 1))
    return {
        "box": f"{left:.2f} {top:.2f} {right - left:.2f} {bottom - top:.2f}",
        "changes": changes,
        "told": told,
        "moves": [record.end.comment if isinstance(e, Forfeit) else e for e in record.events],
        "record": text,
    }


def _change(before: list[int], after: list[int]) -> tuple[list[int], list[tuple[int, int]]]:
    """The shapes that go; and those that come, each after its index in the new picture."""
    staying = set(before) & set(after)
    if [shape for shape in before if shape in staying] != [s for s in after if s in staying]:
        staying = set()  # they lie in another order now
    return (
        [shape for shape in before if shape not in staying],
        [(index, shape) for index, shape in enumerate(after) if shape not in staying],
    )
