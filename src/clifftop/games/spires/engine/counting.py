"""Perft, driven from Python. A count is exact, or it is refused."""

from clifftop.core.errors import InvalidInput
from clifftop.core.messages import msg
from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine.movegen import listing
from clifftop.games.spires.engine.movegen.position import Position


def perft(record: Record, position: Position, depth: int) -> int:
    """`record` is linked for the talents of `position`, and `depth` is at least 1."""
    if record["may_repeat"].any():
        return _perft_by_outcome(record, position, depth)
    leaves = listing.perft(record, position, depth, 0)
    _expect_room(record)
    return leaves


def outcomes(record: Record, position: Position) -> list[tuple[Position, bool]]:
    """For each turn, the position that it leads to, and whether it ends the game."""
    turns = record["turns"][: listing.root_turns(record, position)].tolist()
    _expect_room(record)
    return [listing.play(record, position, turn) for turn in turns]


def _perft_by_outcome(record: Record, position: Position, depth: int) -> int:
    """The slow way, for a generator that may list one outcome twice."""
    distinct = set(outcomes(record, position))
    if depth == 1:
        return len(distinct)
    return sum(_perft_by_outcome(record, child, depth - 1) for child, ends in distinct if not ends)


def _expect_room(record: Record) -> None:
    if record["truncated"]:
        raise InvalidInput(msg("A position here has too many turns for them to be counted."))
