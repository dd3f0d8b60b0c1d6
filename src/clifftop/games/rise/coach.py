"""What an action of Rise achieves, and what it costs. The rules are asked before each claim."""

from dataclasses import replace

from clifftop.core.board.hexes import Cell, neighbours
from clifftop.core.board.places import Places
from clifftop.core.bots import Budget
from clifftop.core.messages import Player, Words, msg, plural
from clifftop.games.rise.lessons import LESSONS
from clifftop.games.rise.rules import legality, tactics
from clifftop.games.rise.rules.actions import Action, read_action
from clifftop.games.rise.rules.ruleset import ACTIONS
from clifftop.games.rise.rules.state import RiseState

__all__ = ["LESSONS", "SHORT_SEARCH", "drawback", "reason"]

SHORT_SEARCH = Budget(None, 3000)  # about one turn for each player

_RING_BEGUN = 3  # the workers round a tile from which a ring is worth speaking of


def reason(state: RiseState, move: str) -> Words:
    seat, action, after = state.side, read_action(move), state.play(move)
    rival = Player(1 - seat)
    if after.result is not None:
        if after.result.winner == seat:
            return msg("This wins the game.")
        if after.result.winner is None:
            return msg("This ends the game in a draw.")
        return msg("Even so, {rival} wins.", rival=rival)
    if action.kind == "pass":
        return msg("This is the only choice.")
    if after.side == seat and tactics.winning_action(after):
        return msg(
            "This lets the second action take {rival}’s last worker{where}.",
            rival=rival,
            where=Places.of(after.rivals),
        )
    return (
        _for_towers(state, after)
        or _for_a_capture(state, action, after)
        or _for_the_second_action(state, after)
        or _for_jumps(state, after)
        or _for_rings(state, action, after)
        or _quiet_reason(state, action, after)
    )


def drawback(state: RiseState, move: str) -> Words | None:
    seat, action, after = state.side, read_action(move), state.play(move)
    if after.result is not None or tactics.is_lost(after, seat):
        return None  # the presenter's warning says how the game ends
    for tower in state.towers_of(seat):
        if state.is_growing(tower) and not after.is_ringed(tower.cell, seat):
            return msg(
                "This opens the ring, so the tower{where} stops growing.",
                where=Places.of([tower.cell]),
            )
    if after.side != seat:
        if exposed := _prey(after, seat):
            return plural(
                "This leaves a worker{where} open to a jump.",
                "This leaves {count} workers{where} open to a jump.",
                len(exposed),
                where=Places.of(exposed),
            )
        if closed := _closable(after):
            return msg(
                "This lets {rival} close a ring{where}.",
                rival=Player(1 - seat),
                where=Places.of(closed),
            )
    if _closable(state) and after.towers_left(seat) == state.towers_left(seat):
        return msg("This leaves open a ring that could be closed.")
    if action.kind != "jump" and any(tactics.jumps(state)):
        return msg("This does not take the jump that is on offer.")
    return None


def _prey(state: RiseState, seat: int) -> set[Cell]:
    """The workers of `seat` that the rival could jump, given a whole turn."""
    return set(tactics.jumpable(replace(state, actions_left=ACTIONS), seat))


def _closable(state: RiseState) -> set[Cell]:
    """Where the side to move can found a tower by placing or moving a worker."""
    if not (centres := {cell for cell in state.empty if _ring_size(state, state.side, cell) == 5}):
        return set()
    gaps = {cell for centre in centres for cell in neighbours(centre)}
    closing = (
        a
        for a in legality.plain_actions(state)
        if a.kind in ("place", "move") and a.cells[-1] in gaps
    )
    return centres & {tower.cell for action in closing for tower in state.after(action).towers}


def _ring_size(state: RiseState, seat: int, centre: Cell) -> int:
    """The workers round an empty tile, or 0 if something keeps them from closing the ring."""
    ring, obstacles = neighbours(centre), state.workers[1 - seat] | {t.cell for t in state.towers}
    is_open = centre in state.empty and state.towers_left(seat) and obstacles.isdisjoint(ring)
    return len(state.workers[seat].intersection(ring)) if is_open else 0


def _for_towers(state: RiseState, after: RiseState) -> Words | None:
    seat, standing = state.side, {tower.cell for tower in state.towers}
    if founded := {tower.cell for tower in after.towers_of(seat)} - standing:
        return msg("This closes a ring, and founds a tower{where}.", where=Places.of(founded))
    for tower in state.towers:
        was, now = (s.is_ringed(tower.cell, tower.owner) for s in (state, after))
        where = Places.of([tower.cell])
        if state.is_growing(tower) and not now and tower.owner != seat:
            return msg(
                "This breaks {rival}’s ring, so the tower{where} stops growing.",
                rival=Player(tower.owner),
                where=where,
            )
        if not was and tower.owner == seat and after.is_growing(tower):
            return msg("This mends the ring, so the tower{where} grows again.", where=where)
    return None


def _for_a_capture(state: RiseState, action: Action, after: RiseState) -> Words | None:
    if action.kind != "jump":
        return None
    return plural(
        "This cuts {rival} down to {count} worker.",
        "This cuts {rival} down to {count} workers.",
        len(after.workers[1 - state.side]),
        rival=Player(1 - state.side),
    )


def _for_the_second_action(state: RiseState, after: RiseState) -> Words | None:
    if after.side != state.side:
        return None
    if centres := _closable(after) - _closable(state):
        return msg("This lets the second action close a ring{where}.", where=Places.of(centres))
    before, now = ({jump.captured for jump in tactics.jumps(s)} for s in (state, after))
    if prey := now - before:
        where = Places.of(filter(None, prey))
        return msg("This sets up a jump{where} for the second action.", where=where)
    return None


def _for_jumps(state: RiseState, after: RiseState) -> Words | None:
    seat, rival = state.side, Player(1 - state.side)
    exposed = _prey(after, seat)
    if len(exposed) < len(_prey(state, seat)):
        if exposed:
            return msg("This leaves {rival} fewer workers to jump.", rival=rival)
        return msg("This makes every worker safe from {rival}’s jumps.", rival=rival)
    if after.side != seat and (prey := _prey(after, 1 - seat) - _prey(state, 1 - seat)):
        return msg("This threatens a jump{where} next turn.", where=Places.of(prey))
    return None


def _largest_ring(state: RiseState, other: RiseState, seat: int, near: Cell) -> tuple[int, Cell]:
    """Its size and centre, of those at or beside a cell that are smaller in `other`."""
    rings = ((_ring_size(state, seat, cell), cell) for cell in (near, *neighbours(near)))
    larger = ((size, cell) for size, cell in rings if size > _ring_size(other, seat, cell))
    return max(larger, default=(0, near))


def _for_rings(state: RiseState, action: Action, after: RiseState) -> Words | None:
    seat, target = state.side, action.cells[-1]
    spoiled, centre = _largest_ring(state, after, 1 - seat, target)
    if spoiled > _RING_BEGUN:
        return msg(
            "This spoils the ring{where} that {rival} is forming.",
            where=Places.of([centre]),
            rival=Player(1 - seat),
        )
    grown, centre = _largest_ring(after, state, seat, target)
    if grown < _RING_BEGUN:
        return None
    return plural(
        "This works on a ring{where}, which needs {count} more worker.",
        "This works on a ring{where}, which needs {count} more workers.",
        6 - grown,
        where=Places.of([centre]),
    )


def _quiet_reason(state: RiseState, action: Action, after: RiseState) -> Words:
    seat, around, rival = state.side, neighbours(action.cells[-1]), Player(1 - state.side)
    own, rivals = after.workers[seat], after.workers[1 - seat]
    if action.kind == "strike":
        where = Places.of(action.cells[-1:])
        return msg(
            "This sends {rival}’s worker{where} back to the supply.", rival=rival, where=where
        )
    if action.kind == "tile":
        if not own.isdisjoint(around):
            if rivals.isdisjoint(around):
                return msg("This makes room for a worker, away from {rival}.", rival=rival)
            return msg("This makes room for a worker, though {rival} can use it too.", rival=rival)
        if rivals.isdisjoint(around):
            return msg("This is a waiting move: no worker stands next to the new tile.")
        return msg("This adds land on {rival}’s side, and moves no worker.", rival=rival)
    if action.kind == "place":
        if len(own) == 1:
            return msg("This brings the first worker onto the board.")
        return plural(
            "This makes {count} worker, against {rival}’s {number}.",
            "This makes {count} workers, against {rival}’s {number}.",
            len(own),
            rival=rival,
            number=len(rivals),
        )
    if action.kind == "drop":
        return msg("This trades two workers for one in a new place.")
    if len(own.intersection(around)) > len(state.own.intersection(neighbours(action.cells[0]))):
        return msg("This brings the workers closer together.")
    if _prey(after, seat):
        return msg("Take care: {rival} could then jump a worker.", rival=rival)
    return msg("This is a quiet move that leaves {rival} nothing to jump.", rival=rival)
