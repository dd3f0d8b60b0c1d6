"""Teaches Spires: lessons, and the reason for a move. Each reason is checked against the rules."""

from clifftop.core.bots import Budget
from clifftop.core.teaching.lessons import Lesson, Task
from clifftop.games.spires.rules.squares import NAMES, NEIGHBOURS, SQUARES, Square, ring
from clifftop.games.spires.rules.state import SpiresState

GLIMPSE = Budget(None, 2000)  # three or four turns deep

_MOST_REPLIES_TRIED = 150

LESSONS = (
    Lesson(
        "Move, then build",
        "00000/00000/00000/00000/00000 b2,b4 d2,d4 e -,-",
        (
            Task(
                "A turn is a move and then a build. Tap a builder,"
                " move it to the middle square, and build anywhere.",
                r"b[24]-c3\+..",
                "Move to the very middle of the board, c3.",
            ),
        ),
        "Every turn is like that: one builder steps, and then builds beside itself.",
    ),
    Lesson(
        "Climb to win",
        "00000/00230/01000/00000/00000 a2,a5 e1,c1 e -,-",
        (
            Task(
                "You can climb one level at a time. Step up onto level 1, and build on the ground.",
                r"a2-b3\+(a.|b.|c[23])",
                "Move onto the square marked 1, and leave the higher ones as they are.",
                ("e1-e2+e1",),
            ),
            Task(
                "Now climb to level 2. Do not build on the level-3 square: that would cap it.",
                r"b3-c4\+(?!d4)..",
                "Move onto the square marked 2, and build anywhere but on the 3.",
                ("c1-b1+a1",),
            ),
            Task(
                "Tap your builder on level 2, and a star marks its winning move. Step up there.",
                "c4-d4",
                "Tap your builder on level 2, then the star.",
            ),
        ),
        "The first builder to move up onto level 3 wins.",
    ),
    Lesson(
        "Cap the roof",
        "00000/00020/00300/00000/00000 a1,a2 d4,e1 e -,-",
        (
            Task(
                "The red corner warns that Tide can step up there and win."
                " Get beside it and build a cap on it.",
                r"..-..\+c3",
                "Move next to c3, then build on it: a build on level 3 is a cap.",
            ),
        ),
        "Nobody can stand on a cap. Look for red corners before every move.",
    ),
    Lesson(
        "Two threats at once",
        "00000/00300/02000/02200/00000 a5,b2 d5,e5 e -,-",
        (
            Task(
                "Tide can cap one roof in a turn, but not two. Move so that"
                " two level-3 squares are beside your builder.",
                r"b2-b3\+(b2|c2)",
                "Stay on level 2, next to the level-3 square, and raise another square to level 3.",
                ("d5-d4+c4",),
            ),
            Task(
                "Tide capped one. Take the other.",
                r"b3-(b2|c2)",
                "Tap your builder on level 2, then the star.",
            ),
        ),
        "Level 2 is the strong place to stand: from there, every level-3 square beside you wins.",
    ),
)


def reason(state: SpiresState, move: str) -> str:
    seat, after = state.side, state.play(move)
    rival = f"{{{1 - seat}}}"
    if state.phase == "draft":
        return (
            f"takes the {str(after.talents[seat]).title()},"
            " which measures best against what is left"
        )
    if state.phase == "place":
        (square,) = set(after.builders[seat]) - set(state.builders[seat])
        return f"starts with {len(NEIGHBOURS[square])} squares in reach"
    if after.result is not None:
        return (
            f"leaves {rival} with no move" if after.result.reason == "blocked" else "wins at once"
        )
    if after.winning_moves():
        return f"cannot stop {rival} from winning next turn"
    if dangers := state.winning_squares(1 - seat):
        return _defence(after, dangers, rival)
    if threats := after.winning_squares(seat):
        replies = after.children()
        if len(replies) <= _MOST_REPLIES_TRIED and all(
            reply.winning_moves() for reply in replies.values()
        ):
            return f"threatens to win on {_names(threats)}, and {rival} cannot stop it"
        return f"threatens to win on {_names(threats)}, so {rival} must answer"
    return _quiet_reason(state, after, rival)


def _names(squares: set[Square]) -> str:
    return " or ".join(NAMES[square] for square in sorted(squares))


def _defence(after: SpiresState, dangers: set[Square], rival: str) -> str:
    if dangers <= after.caps:
        return f"caps the roof that {rival} would win on"
    if after.no_climb:
        return f"moves up, so that {rival} may not climb to {_names(dangers)} and win"
    return f"stops {rival} from winning on {_names(dangers)}"


def _steps_up(state: SpiresState, seat: int) -> set[Square]:
    """Free squares one level above a builder of `seat` beside them."""
    return {
        square
        for builder in state.builders[seat]
        for square in NEIGHBOURS[builder]
        if state.turn().is_free(square) and state.heights[square] == state.heights[builder] + 1
    }


def _quiet_reason(state: SpiresState, after: SpiresState, rival: str) -> str:
    seat = state.side
    levels, levels_after = (
        sorted(s.heights[at] for at in s.builders[seat]) for s in (state, after)
    )
    if sum(levels_after) > sum(levels):
        reached = max(new for old, new in zip(levels, levels_after, strict=True) if new > old)
        return f"gains height, with a builder on level {reached}"
    built = {
        at for at in SQUARES if after.heights[at] != state.heights[at]
    } | after.caps - state.caps
    if spoiled := built & _steps_up(state, 1 - seat) - _steps_up(after, 1 - seat):
        return f"builds on {NAMES[min(spoiled)]}, so that {rival} cannot step up there"
    if private := _steps_up(after, seat) - _steps_up(state, seat) - _steps_up(after, 1 - seat):
        return f"prepares a step up to {NAMES[min(private)]}, which {rival} cannot step up to"
    if sum(map(ring, after.builders[seat])) < sum(map(ring, state.builders[seat])):
        return "moves toward the middle, where a builder reaches most"
    if not _steps_up(after, 1 - seat):
        return f"leaves {rival} no square beside them to step up to"
    return f"gives {rival} no win next turn, and holds up best in the search"
