from collections.abc import Iterable
from types import MappingProxyType
from typing import NamedTuple

from clifftop.core.errors import InvalidInput
from clifftop.core.messages import Words, msg, one_of, term
from clifftop.core.text import quote
from clifftop.games.spires.rules.board import Board
from clifftop.games.spires.rules.memory import Memory
from clifftop.games.spires.rules.squares import Heading, Square, heading
from clifftop.games.spires.rules.talent import Example, Talent
from clifftop.games.spires.rules.turn import Action, Turn


class _Way(NamedTuple):
    heading: Heading
    title: Words


_WAYS = {
    "n": _Way((0, 1), term("direction", "north")),
    "ne": _Way((1, 1), term("direction", "north-east")),
    "e": _Way((1, 0), term("direction", "east")),
    "se": _Way((1, -1), term("direction", "south-east")),
    "s": _Way((0, -1), term("direction", "south")),
    "sw": _Way((-1, -1), term("direction", "south-west")),
    "w": _Way((-1, 0), term("direction", "west")),
    "nw": _Way((-1, 1), term("direction", "north-west")),
}
_LIFT = "calm"
_BARS = (_LIFT, *_WAYS)


class Miller(Talent):
    name = "miller"
    classic = "aeolus"
    title = term("talent", "Miller")
    power = msg(
        "After building, may bar one of the eight directions to both sides, or lift the bar."
    )
    ruling = msg(
        "Nobody steps in that direction until the bar is lifted, and it cannot be changed for"
        " another in one turn. North is toward row 5, and east toward column e."
    )
    glyph = "M12 10L6 3 4 6zM12 10l7-6-3-2zM12 10l6 7 2-3zM12 10l-7 6 3 2zM12 10v12"
    example = Example(
        "00000/00000/00000/00000/00000", "a5,a2", "c3,e1", "a2-b2+b3@ne", crossed=("d4",)
    )

    banned_with = ("miller",)
    ban_reason = msg("Only one direction can be barred at a time.")

    keeps = "number"  # 0 for no bar, and from 1 in the order of `_WAYS`
    memory_title = msg("Barred direction")
    use_label = msg("Bar a direction")
    buttons = MappingProxyType(
        {
            **{
                name: term("forbid steps in a compass direction", "Bar {way}", way=way.title)
                for name, way in _WAYS.items()
            },
            _LIFT: msg("Lift the bar"),
        }
    )

    def read_memory(self, text: str) -> Memory:
        if text not in _WAYS:
            raise InvalidInput(
                msg("The Miller bars {ways}, not {text}.", ways=one_of(_WAYS), text=quote(text))
            )
        return Memory(number=_BARS.index(text))

    def write_memory(self, memory: Memory) -> str:
        return _BARS[memory.number]

    def status(self, memory: Memory, board: Board) -> Words:
        way = _barred(memory)
        return msg("barred: {way}", way=way.title) if way else msg("no direction barred")

    def refuse_move(self, turn: Turn, target: Square) -> Words | None:
        return super().refuse_move(turn, target) or _refuse(turn.memory, turn.builder, target)

    def refuse_rival_move(self, turn: Turn, source: Square, target: Square) -> Words | None:
        return _refuse(turn.rival_memory, source, target)

    def uses(self, turn: Turn) -> Iterable[Square | str]:
        if not turn.is_afterwards:
            return ()
        return (_LIFT,) if turn.memory.number else _WAYS

    def after_use(self, turn: Turn, action: Action) -> Turn:
        return turn._replace(memory=Memory(number=_BARS.index(action.button)))

    def prompt(self, turn: Turn) -> Words | None:
        if not turn.builds:
            return None
        if way := _barred(turn.memory):
            return msg("Lift the bar ({way}), or end your turn to keep it.", way=way.title)
        return msg("Choose a direction to bar to both sides, or end your turn.")

    def tell(self, turn: Turn, player: Words) -> Words | None:
        if not turn.uses:
            return None
        if way := _barred(turn.memory):
            return msg("{player} barred a direction: {way}.", player=player, way=way.title)
        return msg("{player} lifted the bar.", player=player)


def _barred(memory: Memory) -> _Way | None:
    return _WAYS.get(_BARS[memory.number])


def _refuse(memory: Memory, source: Square, target: Square) -> Words | None:
    if (way := _barred(memory)) and way.heading == heading(source, target):
        return msg("The Miller has barred that direction: {way}.", way=way.title)
    return None
