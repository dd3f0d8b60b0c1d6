"""The rows of Rise's network, which has one accumulator."""

from pathlib import Path

from clifftop.engine.native.jit import inline
from clifftop.engine.nnue.files import NetworkFiles
from clifftop.engine.nnue.shape import Block, Group, Shape
from clifftop.games.rise.engine.nnue import patterns
from clifftop.games.rise.rules.ruleset import ACTIONS, MOST_TILES, MOST_WORKERS

_COUNTS = MOST_WORKERS + 1
_MOST_TOWERS = 3  # any more count as this many
_TOWER_COUNTS = _MOST_TOWERS + 1
FAR_OFF = 48  # in turns; a deciding turn that is any later might as well never come
_TILES_A_PHASE = 12
PHASES = MOST_TILES // _TILES_A_PHASE + 1

_BLOCKS = (
    Block("patterns", len(patterns.traits_of_rows().centre)),  # first, so that its rows start at 0
    Block("actions left", ACTIONS),
    Block("tiles left", MOST_TILES + 1),
    Block("turns to decide", FAR_OFF + 1),
    Block("workers", _COUNTS),
    Block("rival workers", _COUNTS),
    Block("supply", _COUNTS),
    Block("rival supply", _COUNTS),
    Block("towers", _TOWER_COUNTS**3),
    Block("rival towers", _TOWER_COUNTS**3),
    Block("output", ACTIONS * PHASES, is_output=True),
)
SHAPE = Shape("rise", (Group(_BLOCKS),))
NETWORKS = NetworkFiles(Path(__file__).parents[2] / "networks", SHAPE)

(
    _ACTIONS,
    _TILES,
    _TURNS,
    _WORKERS,
    _RIVALS,
    _SUPPLY,
    _RIVAL_SUPPLY,
    _TOWERS,
    _RIVAL_TOWERS,
    _OUTPUT,
) = (SHAPE.first_row(block.name) for block in _BLOCKS[1:])
COUNTED = len(_BLOCKS) - 2  # the features that are not patterns


@inline
def turn_rows(actions_left: int, tiles_left: int) -> tuple[int, int]:
    return _ACTIONS + actions_left - 1, _TILES + tiles_left


@inline
def turns_to_decide(deciding_turn: int, turn: int) -> int:
    """0 while it is far off. Once it has come, the next turn always decides."""
    turns = max(deciding_turn - turn, 1)
    return turns if turns <= FAR_OFF else 0


@inline
def countdown_row(turns: int) -> int:
    return _TURNS + turns


@inline
def force_rows(workers: int, unjumped: int, is_rivals: bool) -> tuple[int, int]:
    on_board, supply = (_RIVALS, _RIVAL_SUPPLY) if is_rivals else (_WORKERS, _SUPPLY)
    return on_board + workers, supply + unjumped - workers


@inline
def towers_row(unfounded: int, young: int, nearly_finished: int, is_rivals: bool) -> int:
    """What a side has still to build."""
    row = min(unfounded, _MOST_TOWERS) * _TOWER_COUNTS + min(young, _MOST_TOWERS)
    row = row * _TOWER_COUNTS + min(nearly_finished, _MOST_TOWERS)
    return row + (_RIVAL_TOWERS if is_rivals else _TOWERS)


@inline
def output_row(actions_left: int, tiles_left: int) -> int:
    """The last phase begins when the last tile is laid, which turns the board's rim into a wall."""
    phase = (tiles_left + _TILES_A_PHASE - 1) // _TILES_A_PHASE
    return _OUTPUT + (actions_left - 1) * PHASES + phase
