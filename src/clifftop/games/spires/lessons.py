"""The lessons that teach Spires."""

from clifftop.core.messages import msg
from clifftop.core.teaching.lessons import Lesson, Task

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
        msg("Stop a win"),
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
                    "Tide can cap one spire in a turn, but not two. Move and build so that"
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
