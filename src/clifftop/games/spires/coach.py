"""Teaches Spires: lessons, and the reason for a move. Each reason is checked against the rules."""

from dataclasses import replace
from itertools import zip_longest

from clifftop.core.bots import Budget
from clifftop.core.messages import Player, Words, msg, one_of, plural, sentences
from clifftop.core.state import Result
from clifftop.core.teaching.lessons import Lesson, Task
from clifftop.games.spires.rules.squares import NAMES, SQUARES, Square, ring
from clifftop.games.spires.rules.state import SpiresState
from clifftop.games.spires.rules.talent import CLIMBED
from clifftop.games.spires.rules.turn import Turn
from clifftop.games.spires.tactics import winning_move

SHORT_SEARCH = Budget(None, 2000)  # three or four turns deep

_MOST_REPLIES_TRIED = 150

LESSONS = (
    Lesson(
        msg("Move, then build"),
        "00000/00000/00000/00000/00000 b2,b4 d2,d4 e -,-",
        (
            Task(
                msg(
                    "A turn is a move and then a build. Tap a builder,"
                    " move it to the middle square, and build anywhere."
                ),
                r"b[24]-c3\+..",
                msg("Move to the very middle of the board, c3."),
            ),
        ),
        msg("Every turn is like that: one builder steps, and then builds beside itself."),
    ),
    Lesson(
        msg("Climb to win"),
        "00000/00230/01000/00000/00000 a2,a5 e1,c1 e -,-",
        (
            Task(
                msg(
                    "You can climb one level at a time. Step up onto level 1, and"
                    " build on the ground."
                ),
                r"a2-b3\+(a.|b.|c[23])",
                msg("Move onto the square marked 1, and leave the higher ones as they are."),
                ("e1-e2+e1",),
            ),
            Task(
                msg("Now climb to level 2. Do not build on the level-3 square: that would cap it."),
                r"b3-c4\+(?!d4)..",
                msg("Move onto the square marked 2, and build anywhere but on the 3."),
                ("c1-b1+a1",),
            ),
            Task(
                msg(
                    "Tap your builder on level 2, and a star marks its winning move. Step up there."
                ),
                "c4-d4",
                msg("Tap your builder on level 2, then the star."),
            ),
        ),
        msg("The first builder to move up onto level 3 wins."),
    ),
    Lesson(
        msg("Cap the roof"),
        "00000/00020/00300/00000/00000 a1,a2 d4,e1 e -,-",
        (
            Task(
                msg(
                    "The red corner warns that Tide can step up there and win."
                    " Get beside it and build a cap on it."
                ),
                r"..-..\+c3",
                msg("Move next to c3, then build on it: a build on level 3 is a cap."),
            ),
        ),
        msg("Nobody can stand on a cap. Look for red corners before every move."),
    ),
    Lesson(
        msg("Two threats at once"),
        "00000/00300/02000/02200/00000 a5,b2 d5,e5 e -,-",
        (
            Task(
                msg(
                    "Tide can cap one roof in a turn, but not two. Move so that"
                    " two level-3 squares are beside your builder."
                ),
                r"b2-b3\+(b2|c2)",
                msg(
                    "Stay on level 2, next to the level-3 square, and raise another"
                    " square to level 3."
                ),
                ("d5-d4+c4",),
            ),
            Task(
                msg("Tide capped one. Take the other."),
                r"b3-(b2|c2)",
                msg("Tap your builder on level 2, then the star."),
            ),
        ),
        msg(
            "Level 2 is the strong place to stand: from there, every level-3 square"
            " beside you wins."
        ),
    ),
)


def reason(state: SpiresState, move: str) -> Words:
    seat, after = state.side, state.play(move)
    if len(after.builders[seat]) < len(state.builders[seat]):
        return sentences(_purpose(state, after), msg("It gives up a builder."))
    return _purpose(state, after)


def _purpose(state: SpiresState, after: SpiresState) -> Words:
    seat, rival = state.side, Player(1 - state.side)
    if state.phase == "draft":
        return msg(
            "This takes the {talent}, which measures best against what is left.",
            talent=after.talent_of(seat).title,
        )
    if state.phase == "place" and any(state.talents):
        return msg("This start did well when the openings for these talents were tried.")
    if state.phase == "place":
        (square,) = set(after.builders[seat]) - set(state.builders[seat])
        return plural(
            "This starts with {count} square beside it.",
            "This starts with {count} squares beside it.",
            len(state.talent_of(seat).around(square)),
        )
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
        return msg("This threatens to win on {at}, so {rival} must answer.", at=at, rival=rival)
    return _quiet_reason(state, after, rival)


def _names(squares: set[Square]) -> Words:
    return one_of(NAMES[square] for square in sorted(squares))


def _ending(result: Result, seat: int) -> Words:
    if result.winner is None:
        return msg("This draws the game.")
    if result.winner != seat:
        return msg("This loses the game at once.")
    if result.reason == "blocked":
        return msg("This leaves {rival} with no move.", rival=Player(1 - seat))
    return msg("This wins at once.")


def _no_defence(rival: Words) -> Words:
    return msg("This cannot stop {rival} from winning next turn.", rival=rival)


def _defence(after: SpiresState, dangers: list[Turn], rival: Words) -> Words:
    squares = {turn.actions[-1].square for turn in dangers}
    at, climbs = _names(squares), all(turn.victory == CLIMBED for turn in dangers)
    if climbs and all(at in after.caps and after.board.takes_cap(at) for at in squares):
        return msg("This caps the roof that {rival} would win on.", rival=rival)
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
        return msg("This gains height, with a builder on level {level}.", level=reached)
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
            return msg(
                "This lowers {at}, so that {rival} cannot step up there.", at=at, rival=rival
            )
        return msg("This builds on {at}, so that {rival} cannot step up there.", at=at, rival=rival)
    if after.no_climb and theirs:
        return msg("This keeps {rival} from moving up next turn.", rival=rival)
    if denied and after.memories[seat] != state.memories[seat]:
        return msg("This keeps {rival} from stepping up to {at}.", rival=rival, at=_names(denied))
    if private := _steps_up(after, seat) - _steps_up(state, seat) - theirs:
        at = NAMES[min(private)]
        return msg(
            "This prepares a step up to {at}, which {rival} cannot step up to.", at=at, rival=rival
        )
    if _gains_the_middle(state, after):
        return msg("This moves toward the middle, where a builder reaches most.")
    if not theirs:
        return msg("This leaves {rival} no square beside them to step up to.", rival=rival)
    # A win by blocking is slow to look for, and only the last reason denies that there is one.
    if winning_move(after):
        return _no_defence(rival)
    return msg("This gives {rival} no win next turn, and holds up best in the search.", rival=rival)
