"""Spires as numbers, for learning libraries.

The module itself is the first release's encoding, which never changes. `WIDE` has room for every
later talent, for what it keeps, and for uses of its power.
"""

from collections.abc import Container, Sequence

from clifftop.core.steps import Step
from clifftop.games.spires.rules.moves import read_actions
from clifftop.games.spires.rules.rulesets import FIRST_RULESET
from clifftop.games.spires.rules.squares import SQUARES, read_square
from clifftop.games.spires.rules.state import SpiresState
from clifftop.games.spires.rules.talents import TALENTS
from clifftop.games.spires.rules.turn import Turn

_TALENT_ROOM, _WIDE_TALENT_ROOM, _BUTTON_ROOM = 50, 64, 16
_LARGEST_NUMBER = 1000
_MOST_TAPS = 5000
_FIRST = {"select": 0, "move": 25, "build": 50, "cap": 75, "place": 100, "skip": 125, "pick": 127}
_FIRST["use"] = _FIRST["pick"] + _WIDE_TALENT_ROOM
_FIRST["button"] = _FIRST["use"] + len(SQUARES)

ACTIONS = _FIRST["pick"] + _TALENT_ROOM
OBSERVATION_SIZE = 7 * len(SQUARES) + 3 * _TALENT_ROOM + 9


def actions(state: SpiresState, steps: Sequence[Step]) -> list[int]:
    return [_action(state, step) for step in steps]


def observation(state: SpiresState, seat: int, taps: Sequence[Step]) -> list[int]:
    return _observation(state, seat, taps, _turn(state, taps), _TALENT_ROOM)


def outgrows(state: SpiresState) -> bool:
    return not {*state.talents, *state.offer} <= {None, *FIRST_RULESET.pool}


def most_taps(start: SpiresState) -> int:
    """The rules set no limit: some builders can walk round in circles within one turn."""
    return _MOST_TAPS


class _Wide:
    ACTIONS = _FIRST["button"] + _BUTTON_ROOM
    OBSERVATION_SIZE = 12 * len(SQUARES) + 3 * _WIDE_TALENT_ROOM + 9 + 7

    actions = staticmethod(actions)

    def observation(self, state: SpiresState, seat: int, taps: Sequence[Step]) -> list[int]:
        turn = _turn(state, taps)
        memories = (turn.memory, turn.rival_memory)
        own, rival = memories if seat == state.side else reversed(memories)
        used = [use.square for use in turn.uses]
        return [
            *_observation(state, seat, taps, turn, _WIDE_TALENT_ROOM),
            *_planes([own.mark], [rival.mark], own.squares, rival.squares, used),
            *(min(memory.number, _LARGEST_NUMBER) for memory in (own, rival)),
            *(own.spent, rival.spent, len(turn.moves), len(turn.builds), len(state.history)),
        ]


WIDE = _Wide()


def _action(state: SpiresState, step: Step) -> int:
    if step.kind == "pick":
        return _FIRST["pick"] + list(TALENTS).index(str(step.target))
    if step.kind == "skip":
        return _FIRST["skip"] + (step.then is None)
    if step.target is None:
        buttons = list(state.talent_of(state.side).buttons)
        return _FIRST["button"] + buttons.index(step.text.removeprefix("@"))
    return _FIRST["cap" if step.text.startswith("^") else step.kind] + read_square(step.target)


def _turn(state: SpiresState, taps: Sequence[Step]) -> Turn:
    text = "".join(step.text for step in taps if step.kind not in ("pick", "place"))
    return state.referee().unfold(read_actions(text) if text else [])[-1]


def _planes(*planes: Container[int | None]) -> list[int]:
    return [square in plane for plane in planes for square in SQUARES]


def _observation(
    state: SpiresState, seat: int, taps: Sequence[Step], turn: Turn, room: int
) -> list[int]:
    own, rivals = (turn.own, turn.rivals) if seat == state.side else (turn.rivals, turn.own)
    sources = [move.source for move in turn.moves]
    talents = ([state.talents[seat]], [state.talents[1 - seat]], state.offer)
    names = [*TALENTS, *[""] * room][:room]
    waits = bool(taps) and taps[-1].kind == "skip"
    return [
        *turn.board.heights,
        *_planes(turn.board.caps, own, rivals, [turn.builder], sources, turn.builds),
        *(name in held for held in talents for name in names),
        *(seat, state.to_move == seat, state.no_climb, waits, state.unlimited),
        *(turn.board.box or (0, 0, 0, 0)),
    ]
