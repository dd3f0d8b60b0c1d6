"""What a move of Spires achieves, and what it costs. The rules are asked before each claim."""

from dataclasses import replace
from itertools import zip_longest

from clifftop.core.bots import Budget
from clifftop.core.messages import Player, Words, msg, one_of, plural, sentences
from clifftop.core.state import Result
from clifftop.games.spires.lessons import LESSONS
from clifftop.games.spires.rules.board import TOP_LEVEL
from clifftop.games.spires.rules.squares import NAMES, SQUARES, Square, ring
from clifftop.games.spires.rules.state import SpiresState
from clifftop.games.spires.rules.talent import CLIMBED
from clifftop.games.spires.rules.turn import Turn
from clifftop.games.spires.tactics import winning_move

__all__ = ["LESSONS", "SHORT_SEARCH", "drawback", "reason"]

SHORT_SEARCH = Budget(None, 2000)  # three or four turns deep

_MOST_REPLIES_TRIED = 150


def reason(state: SpiresState, move: str) -> Words:
    seat, after = state.side, state.play(move)
    if len(after.builders[seat]) < len(state.builders[seat]):
        return sentences(_purpose(state, after), msg("It gives up a builder."))
    return _purpose(state, after)


def drawback(state: SpiresState, move: str) -> Words | None:
    seat, after, rival = state.side, state.play(move), Player(1 - state.side)
    if state.phase != "play" or after.result is not None:
        return None
    if after.can_win():
        if state.winning_squares(1 - seat):
            return msg("This does not stop {rival}’s threat.", rival=rival)
        return msg("This hands {rival} the win.", rival=rival)
    own, own_after = _levels(state, seat), _levels(after, seat)
    if len(own_after) == len(own) and sum(own_after) < sum(own):
        return msg("This gives up height.")
    if not after.no_climb and (opened := _steps_up(after, 1 - seat) - _steps_up(state, 1 - seat)):
        at = max(sorted(opened), key=after.heights.__getitem__)
        return msg("This lets {rival} climb to {at}.", rival=rival, at=NAMES[at])
    if sum(own_after) == sum(own) and not state.no_climb and _steps_up(state, seat):
        return msg("This passes up a chance to climb.")
    return None


def _purpose(state: SpiresState, after: SpiresState) -> Words:
    seat, rival = state.side, Player(1 - state.side)
    if state.phase == "draft":
        return after.talent_of(seat).power
    if state.phase == "place":
        return _start(state, min(set(after.builders[seat]) - set(state.builders[seat])))
    if after.result is not None:
        return _ending(after.result, seat)
    if after.can_win():
        return _no_defence(rival)
    if dangers := list(state.winning_turns(1 - seat)):
        return _defence(after, dangers, rival)
    if threats := after.winning_squares(seat):
        replies, at = after.some_children(_MOST_REPLIES_TRIED + 1), _names(threats)
        if len(replies) <= _MOST_REPLIES_TRIED and all(
            reply.can_win() for reply in replies.values()
        ):
            return msg(
                "This threatens to win on {at}, and {rival} cannot stop it.", at=at, rival=rival
            )
        return msg("This threatens to win on {at}, so {rival} must defend.", at=at, rival=rival)
    return _quiet_reason(state, after, rival)


def _start(state: SpiresState, square: Square) -> Words:
    room = len(state.talent_of(state.side).around(square))
    if ring(square) == 0:
        return msg("This takes the very middle of the board.")
    if ring(square) == 1:
        return msg("This starts close to the middle, away from the edges.")
    return plural(
        "This starts on the edge, with {count} square around it.",
        "This starts on the edge, with {count} squares around it.",
        room,
    )


def _names(squares: set[Square]) -> Words:
    return one_of(NAMES[square] for square in sorted(squares))


def _ending(result: Result, seat: int) -> Words:
    if result.winner is None:
        return msg("This ends the game in a draw.")
    if result.winner != seat:
        return msg("This loses the game at once.")
    if result.reason == "blocked":
        return msg("This wins, as {rival} has no move left.", rival=Player(1 - seat))
    return msg("This wins the game.")


def _no_defence(rival: Words) -> Words:
    return msg("Even so, {rival} can win next turn.", rival=rival)


def _defence(after: SpiresState, dangers: list[Turn], rival: Words) -> Words:
    squares = {turn.actions[-1].square for turn in dangers}
    at, climbs = _names(squares), all(turn.victory == CLIMBED for turn in dangers)
    if climbs and all(at in after.caps and after.board.takes_cap(at) for at in squares):
        return msg("This caps the spire that {rival} would win on.", rival=rival)
    if climbs and after.no_climb:
        return msg("This keeps {rival} from climbing to {at} and winning.", rival=rival, at=at)
    return msg("This stops {rival} from winning on {at}.", rival=rival, at=at)


def _steps_up(state: SpiresState, seat: int) -> set[Square]:
    """Where a builder of `seat` could step up in a turn, but for a ban that lasts one turn."""
    referee = replace(state, side=seat, no_climb=False).referee()
    return {
        step.square
        for turn in referee.walk(to_win=True)
        for step in referee.options(turn, ["move"])
        if turn.rise(turn.builder, step.square) > 0
    }


def _levels(state: SpiresState, seat: int) -> list[int]:
    return sorted((state.heights[at] for at in state.builders[seat]), reverse=True)


def _gain(state: SpiresState, after: SpiresState, rival: Words) -> Words | None:
    """What the turn has won in builders or in height."""
    seat = state.side
    own, own_after = _levels(state, seat), _levels(after, seat)
    theirs, theirs_after = _levels(state, 1 - seat), _levels(after, 1 - seat)
    if len(theirs_after) < len(theirs):
        return msg("This leaves {rival} with fewer builders.", rival=rival)
    if sum(own_after) > sum(own):
        reached = max(new for old, new in zip_longest(own, own_after, fillvalue=0) if new > old)
        if reached == TOP_LEVEL - 1:
            return msg("This reaches level 2, just one below the top.")
        return msg("This gets a builder up to level {level}.", level=reached)
    if sum(theirs_after) < sum(theirs):
        return msg("This makes {rival} lose height.", rival=rival)
    return msg("This gains a builder.") if len(own_after) > len(own) else None


def _gains_the_middle(state: SpiresState, after: SpiresState) -> bool:
    """Whether the builders are nearer to it, and their talent reaches more from there."""
    seat = state.side
    before, now = state.builders[seat], after.builders[seat]
    if len(now) != len(before) or sum(map(ring, now)) >= sum(map(ring, before)):
        return False
    return len({len(state.talent_of(seat).around(at)) for at in SQUARES}) > 1


def _quiet_reason(state: SpiresState, after: SpiresState, rival: Words) -> Words:
    if gain := _gain(state, after, rival):
        return gain
    seat = state.side
    theirs = _steps_up(after, 1 - seat)
    denied = _steps_up(state, 1 - seat) - theirs
    if spoiled := denied.intersection(after.board.differences(state.board)):
        at = NAMES[min(spoiled)]
        if after.heights[min(spoiled)] < state.heights[min(spoiled)]:
            return msg("This lowers {at}, so {rival} cannot climb there.", at=at, rival=rival)
        return msg("This keeps {rival} from climbing to {at}.", at=at, rival=rival)
    if after.no_climb and theirs:
        return msg("This keeps {rival} from climbing next turn.", rival=rival)
    if denied and after.memories[seat] != state.memories[seat]:
        return msg("This keeps {rival} from climbing to {at}.", rival=rival, at=_names(denied))
    # A step down makes something to climb too, but is no plan.
    kept_height = sum(_levels(after, seat)) == sum(_levels(state, seat))
    if kept_height and (private := _steps_up(after, seat) - _steps_up(state, seat) - theirs):
        at = NAMES[min(private)]
        return msg("This prepares a climb to {at}, out of {rival}’s reach.", at=at, rival=rival)
    if _gains_the_middle(state, after):
        return msg("This heads for the middle of the board.")
    if not theirs:
        return msg("This gives {rival} nothing to climb.", rival=rival)
    # A win by blocking is slow to look for, and only the last reason denies that there is one.
    if winning_move(after):
        return _no_defence(rival)
    own, highest_rival = _levels(after, seat), max(_levels(after, 1 - seat), default=0)
    if own and own[0] > highest_rival:
        return msg("This keeps the high ground, on level {level}.", level=own[0])
    return msg("This is a quiet move: {rival} has no win next turn.", rival=rival)
