"""Spires as numbers, for learning libraries."""

from collections.abc import Sequence

from clifftop.core.steps import Step
from clifftop.games.spires.rules.moves import read_actions
from clifftop.games.spires.rules.squares import SQUARES, read_square
from clifftop.games.spires.rules.state import SpiresState
from clifftop.games.spires.rules.talents import TALENTS

_TALENT_ROOM = 50  # so that new talents do not change the shapes
_FIRST = {"select": 0, "move": 25, "build": 50, "cap": 75, "place": 100, "skip": 125, "pick": 127}

ACTIONS = _FIRST["pick"] + _TALENT_ROOM
OBSERVATION_SIZE = 7 * 25 + 3 * _TALENT_ROOM + 9


def actions(state: SpiresState, steps: Sequence[Step]) -> list[int]:
    return [_action(step) for step in steps]


def _action(step: Step) -> int:
    if step.kind == "pick":
        return _FIRST["pick"] + list(TALENTS).index(str(step.target))
    if step.target is None:
        return _FIRST["skip"] + (step.then is None)
    return _FIRST["cap" if step.text.startswith("^") else step.kind] + read_square(step.target)


def observation(state: SpiresState, seat: int, taps: Sequence[Step]) -> list[int]:
    text = "".join(step.text for step in taps)
    *_, turn = state.unfold(read_actions(text) if text else [])
    own, rivals = (turn.own, turn.rivals) if seat == state.side else (turn.rivals, turn.own)
    sources = [move.source for move in turn.moves]
    planes = (turn.board.caps, own, rivals, [turn.builder], sources, turn.builds)
    talents = ([state.talents[seat]], [state.talents[1 - seat]], state.offer)
    names = [*TALENTS, *[""] * (_TALENT_ROOM - len(TALENTS))]
    waits = bool(taps) and taps[-1].kind == "skip"
    return [
        *turn.board.heights,
        *(square in plane for plane in planes for square in SQUARES),
        *(name in held for held in talents for name in names),
        *(seat, state.to_move == seat, state.no_climb, waits, state.unlimited),
        *(turn.board.box or (0, 0, 0, 0)),
    ]
