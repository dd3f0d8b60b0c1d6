"""The lessons that teach Rise."""

from clifftop.core.messages import msg
from clifftop.core.teaching.lessons import Lesson, Task

LESSONS = (
    Lesson(
        msg("Two actions a turn"),
        "0,0e/1,0/2,0/3,0/4,0t 3 2 2 0,0",
        (
            Task(
                msg(
                    "A turn has two actions. First lay a tile next to"
                    " your worker: tap a dotted outline."
                ),
                "tile (0,1|0,-1|1,-1|-1,0|-1,1)",
                msg("Tap an outline that touches your worker."),
            ),
            Task(
                msg("Now place a new worker: tap a + next to your first one."),
                "place .*",
                msg("Tap a tile with a + on it."),
            ),
        ),
        msg(
            "Every worker stands on a tile, and new workers go next to your own."
            " A lone worker is easily lost."
        ),
    ),
    Lesson(
        msg("Lay a tile, and jump"),
        "-1,0e/0,0e/0,1/1,0t 5 2 4 0,0",
        (
            Task(
                msg(
                    "A jump takes a worker for good, but needs an empty"
                    " tile straight beyond. Lay that tile."
                ),
                "tile 2,0",
                msg("Lay it just behind Tide’s worker, in line with yours."),
            ),
            Task(
                msg("Now tap your worker and jump over."),
                "jump 0,0 2,0",
                msg("Tap the worker next to Tide’s, then the tile that you laid."),
            ),
        ),
        msg("Taking the rival’s last worker wins. A red mark shows a worker that can be jumped."),
    ),
    Lesson(
        msg("Raise a tower"),
        "-1,0e/-1,1e/0,-1e/0,0/0,1e/1,-1e/1,0/2,0/3,0/4,0t/4,1t/5,0t 9 1 9 0,0",
        (
            Task(
                msg("Six workers round an empty tile found a tower. Close the ring."),
                "place 1,0",
                msg("Place a worker in the gap of the ring, not in its middle."),
                ("tile 6,0", "place 6,0"),
            ),
        ),
        msg(
            "While its ring stands, a tower grows at the start of each"
            " of your turns. Three finished towers win."
        ),
    ),
    Lesson(
        msg("Break a ring"),
        "-1,0t/-1,1t/0,-1t/0,0t2/0,1t/1,-1t/1,0t/2,0/3,0e/3,1e/4,-1e/4,0e 15 2 14 0,0",
        (
            Task(
                msg(
                    "Tide’s tower is about to be finished. Tap Strike,"
                    " give up two workers, and remove one of the ring."
                ),
                "strike .*",
                msg("Tap Strike below the board, then two of your workers, then one of Tide’s."),
            ),
        ),
        msg("A broken ring stops its tower. The two that you gave up go back to your supply."),
    ),
    Lesson(
        msg("Drop in from afar"),
        "-1,0e/-1,1e/0,0e/1,0/2,0/3,0t/4,0/5,-1t/5,0t 11 2 10 0,0",
        (
            Task(
                msg(
                    "Tide’s lone worker is far from yours. Tap Drop, give up"
                    " two workers, and land a new one right beside it."
                ),
                r"drop \S+ \S+ [24],0",
                msg("Tap Drop, then two of your workers, then a tile next to Tide’s lone one."),
            ),
            Task(
                msg("Now jump over it with the worker that you dropped."),
                "jump .*",
                msg("Tap the worker that you dropped, then the tile straight beyond Tide’s."),
            ),
        ),
        msg(
            "A drop lands on any empty tile, however far. Like a strike, it"
            " costs two workers, and a third must stay on the board."
        ),
    ),
)
