"""Teaches Rise: lessons, and the reason for an action. Each reason is checked against the rules."""

from clifftop.core.board.hexes import neighbours
from clifftop.core.board.places import Places
from clifftop.core.bots import Budget
from clifftop.core.messages import Player, Words, msg
from clifftop.core.teaching.lessons import Lesson, Task
from clifftop.games.rise.rules import tactics
from clifftop.games.rise.rules.actions import Action, read_action
from clifftop.games.rise.rules.state import RiseState

SHORT_SEARCH = Budget(None, 3000)  # about one turn for each player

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
            "Workers need tiles, and you place new ones next to your own."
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


def reason(state: RiseState, move: str) -> Words:
    seat, action, after = state.side, read_action(move), state.play(move)
    rival = Player(1 - seat)
    if after.result is not None:
        if after.result.winner == seat:
            return msg("This wins at once.")
        if after.result.winner is None:
            return msg("This ends in a draw.")
        return msg("This cannot stop {rival}.", rival=rival)
    if after.side == seat and tactics.winning_action(after):
        return msg(
            "This lets the second action take {rival}’s last worker{where}.",
            rival=rival,
            where=Places.of(after.rivals),
        )
    if about_towers := _tower_reason(state, after):
        return about_towers
    if action.kind == "jump":
        return msg("This takes a worker of {rival}’s out of the game for good.", rival=rival)
    prey = {jump.captured for jump in tactics.jumps(after) if jump.captured}
    if after.side == seat and prey and not any(tactics.jumps(state)):
        return msg("This sets up a jump{where} for the second action.", where=Places.of(prey))
    if len(tactics.jumpable(after, seat)) < len(tactics.jumpable(state, seat)):
        return msg("This leaves {rival} fewer workers to jump.", rival=rival)
    return _quiet_reason(state, action, after)


def _tower_reason(state: RiseState, after: RiseState) -> Words | None:
    seat, standing = state.side, {tower.cell for tower in state.towers}
    if founded := {tower.cell for tower in after.towers_of(seat)} - standing:
        return msg("This completes a ring, and founds a tower{where}.", where=Places.of(founded))
    for tower in state.towers:
        was, now = (s.is_ringed(tower.cell, tower.owner) for s in (state, after))
        where = Places.of([tower.cell])
        if state.is_growing(tower) and not now and tower.owner != seat:
            return msg(
                "This breaks the ring round {rival}’s tower{where}, and stops it growing.",
                rival=Player(tower.owner),
                where=where,
            )
        if not was and tower.owner == seat and after.is_growing(tower):
            return msg("This mends the ring, so that the tower{where} grows again.", where=where)
    return None


def _quiet_reason(state: RiseState, action: Action, after: RiseState) -> Words:
    if action.kind == "pass":
        return msg("This is the only legal action.")
    target, rival = action.cells[-1], Player(1 - state.side)
    own, rivals = after.workers[state.side], after.workers[1 - state.side]
    if action.kind == "strike":
        return msg("This removes {rival}’s worker{where}.", rival=rival, where=Places.of([target]))
    if action.kind == "tile":
        if own.isdisjoint(neighbours(target)):
            return msg(
                "This adds land away from {player}’s workers, and holds up best in the search.",
                player=Player(state.side),
            )
        if rivals.isdisjoint(neighbours(target)):
            return msg("This makes room for another worker, out of {rival}’s reach.", rival=rival)
        return msg("This makes room for another worker.")
    rings = (
        (len(own.intersection(neighbours(cell))), cell)
        for cell in neighbours(target)
        if cell in after.empty
    )
    most, centre = max(rings, default=(0, target))
    if most >= 3:
        return msg(
            "This makes {number} of the six workers round a tile{where}.",
            number=most,
            where=Places.of([centre]),
        )
    if action.kind == "place":
        return msg(
            "This adds a worker, for {own} against {rivals}.", own=len(own), rivals=len(rivals)
        )
    return msg("This holds up best in the search.")
