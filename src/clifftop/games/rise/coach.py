"""Teaches Rise: lessons, and the reason for an action. Each reason is checked against the rules."""

from clifftop.core.bots import Budget
from clifftop.core.hexes import neighbours, write_cell
from clifftop.core.messages.places import bracketed
from clifftop.core.teaching.lessons import Lesson, Task
from clifftop.games.rise.rules import tactics
from clifftop.games.rise.rules.actions import Action, read_action
from clifftop.games.rise.rules.state import RiseState

GLIMPSE = Budget(None, 3000)  # about one turn for each player

LESSONS = (
    Lesson(
        "Two actions a turn",
        "0,0e/1,0/2,0/3,0/4,0t 3 2 2 0,0",
        (
            Task(
                "A turn has two actions. First lay a tile next to"
                " your worker: tap a dotted outline.",
                "tile (0,1|0,-1|1,-1|-1,0|-1,1)",
                "Tap an outline that touches your worker.",
            ),
            Task(
                "Now place a new worker: tap a + next to your first one.",
                "place .*",
                "Tap a tile with a + on it.",
            ),
        ),
        "Workers need tiles, and you place new ones next to your own."
        " A lone worker is easily lost.",
    ),
    Lesson(
        "Lay a tile, and jump",
        "-1,0e/0,0e/0,1/1,0t 5 2 4 0,0",
        (
            Task(
                "A jump takes a worker for good, but needs an empty"
                " tile straight beyond. Lay that tile.",
                "tile 2,0",
                "Lay it just behind Tide’s worker, in line with yours.",
            ),
            Task(
                "Now tap your worker and jump over.",
                "jump 0,0 2,0",
                "Tap the worker next to Tide’s, then the tile that you laid.",
            ),
        ),
        "Taking the rival’s last worker wins. A red mark shows a worker that can be jumped.",
    ),
    Lesson(
        "Raise a tower",
        "-1,0e/-1,1e/0,-1e/0,0/0,1e/1,-1e/1,0/2,0/3,0/4,0t/4,1t/5,0t 9 1 9 0,0",
        (
            Task(
                "Six workers round an empty tile found a tower. Close the ring.",
                "place 1,0",
                "Place a worker in the gap of the ring, not in its middle.",
                ("tile 6,0", "place 6,0"),
            ),
        ),
        "While its ring stands, a tower grows at the start of each"
        " of your turns. Three finished towers win.",
    ),
    Lesson(
        "Break a ring",
        "-1,0t/-1,1t/0,-1t/0,0t2/0,1t/1,-1t/1,0t/2,0/3,0e/3,1e/4,-1e/4,0e 15 2 14 0,0",
        (
            Task(
                "Tide’s tower is about to be finished. Tap Strike,"
                " give up two workers, and remove one of the ring.",
                "strike .*",
                "Tap Strike below the board, then two of your workers, then one of Tide’s.",
            ),
        ),
        "A broken ring stops its tower. The two that you gave up go back to your supply.",
    ),
    Lesson(
        "Drop in from afar",
        "-1,0e/-1,1e/0,0e/1,0/2,0/3,0t/4,0/5,-1t/5,0t 11 2 10 0,0",
        (
            Task(
                "Tide’s lone worker is far from yours. Tap Drop, give up"
                " two workers, and land a new one right beside it.",
                r"drop \S+ \S+ [24],0",
                "Tap Drop, then two of your workers, then a tile next to Tide’s lone one.",
            ),
            Task(
                "Now jump over it with the worker that you dropped.",
                "jump .*",
                "Tap the worker that you dropped, then the tile straight beyond Tide’s.",
            ),
        ),
        "A drop lands on any empty tile, however far. Like a strike, it"
        " costs two workers, and a third must stay on the board.",
    ),
)


def reason(state: RiseState, move: str) -> str:
    seat, action, after = state.side, read_action(move), state.play(move)
    rival = f"{{{1 - seat}}}"
    if after.result is not None:
        winner = after.result.winner
        return (
            "wins at once"
            if winner == seat
            else "ends in a draw"
            if winner is None
            else f"cannot stop {rival}"
        )
    if after.side == seat and tactics.winning_action(after):
        last = bracketed(after.rivals)
        return f"lets the second action take {rival}’s last worker{last}"
    standing = {tower.cell for tower in state.towers}
    if founded := {tower.cell for tower in after.towers_of(seat)} - standing:
        return f"completes a ring, and founds a tower{bracketed(founded)}"
    for tower in state.towers:
        was, now = (s.is_ringed(tower.cell, tower.owner) for s in (state, after))
        at = write_cell(tower.cell)
        if state.is_growing(tower) and not now and tower.owner != seat:
            return f"breaks the ring round {rival}’s tower ({at}), and stops it growing"
        if not was and tower.owner == seat and after.is_growing(tower):
            return f"mends the ring, so that the tower ({at}) grows again"
    if action.kind == "jump":
        return f"takes a worker of {rival}’s out of the game for good"
    prey = {jump.captured for jump in tactics.jumps(after) if jump.captured}
    if after.side == seat and prey and not any(tactics.jumps(state)):
        return f"sets up a jump{bracketed(prey)} for the second action"
    if len(tactics.jumpable(after, seat)) < len(tactics.jumpable(state, seat)):
        return f"leaves {rival} fewer workers to jump"
    return _quiet_reason(state, action, after, rival)


def _quiet_reason(state: RiseState, action: Action, after: RiseState, rival: str) -> str:
    if action.kind == "pass":
        return "is the only legal action"
    target, own = action.cells[-1], after.workers[state.side]
    if action.kind == "strike":
        return f"removes {rival}’s worker ({write_cell(target)})"
    if action.kind == "tile":
        if own.isdisjoint(neighbours(target)):
            away = f"adds land away from {{{state.side}}}’s workers"
            return f"{away}, and holds up best in the search"
        private = after.workers[1 - state.side].isdisjoint(neighbours(target))
        return "makes room for another worker" + (f", out of {rival}’s reach" if private else "")
    rings = (
        (len(own.intersection(neighbours(cell))), cell)
        for cell in neighbours(target)
        if cell in after.empty
    )
    most, centre = max(rings, default=(0, target))
    if most >= 3:
        return f"makes {most} of the six workers round a tile ({write_cell(centre)})"
    if action.kind == "place":
        return f"adds a worker, for {len(own)} against {len(after.workers[1 - state.side])}"
    return "holds up best in the search"
