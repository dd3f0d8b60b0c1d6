"""A position's taps. All sacrifices of a kind share three choices, however many there are."""

from collections.abc import Iterable

from clifftop.core.hexes import Cell, write_cell
from clifftop.core.steps import Choice, Step
from clifftop.games.rise.rules import legality
from clifftop.games.rise.rules.state import RiseState

_SACRIFICES = {
    "strike": ("Strike", "Tap the rival worker to remove."),
    "drop": ("Drop", "Tap any empty cell to drop a worker on."),
}


def first_choice(state: RiseState) -> Choice:
    places = _taps("place", "place ", legality.placements(state))
    tiles = _taps("tile", "tile ", legality.tile_sites(state))
    workers = [step for cell in sorted(state.own) if (step := _select(state, cell))]
    buttons = [step for kind in _SACRIFICES if (step := _sacrifice(state, kind))]
    steps = (*places, *workers, *tiles, *buttons)
    if not steps:
        return Choice("Nothing is legal.", (Step("pass", None, "pass", label="Pass"),))
    if not state.own and not tiles:
        return Choice("Tap an empty tile to place your first worker.", steps)
    offers = (("a + to place", places), ("an outline for a tile", tiles), ("a worker", workers))
    *rest, last = [words for words, offered in offers if offered] or ["Strike"]
    return Choice(f"Tap {', '.join(rest)}{', or ' if rest else ''}{last}.", steps)


def _taps(kind: str, prefix: str, cells: Iterable[Cell], then: Choice | None = None) -> list[Step]:
    return [Step(kind, name, prefix + name, then) for name in map(write_cell, cells)]


def _select(state: RiseState, worker: Cell) -> Step | None:
    name = write_cell(worker)
    moves = _taps("move", f"move {name} ", legality.steps_from(state, worker))
    jumps = _taps("jump", f"jump {name} ", legality.jumps_from(state, worker))
    if not moves and not jumps:
        return None
    verb = "move or jump" if moves and jumps else "jump" if jumps else "move"
    return Step("select", name, "", Choice(f"Tap a gold cell to {verb} there.", (*moves, *jumps)))


def _sacrifice(state: RiseState, kind: str) -> Step | None:
    targets = _taps(kind, " ", legality.sacrifice_targets(state, kind))
    if not targets:
        return None
    label, prompt = _SACRIFICES[kind]
    choice = Choice(prompt, tuple(targets))
    for which in ("second", "first"):
        offers = tuple(_taps("offer", " ", sorted(state.own), choice))
        choice = Choice(
            f"{label}: tap the {which} of two workers to give up.", offers, distinct=True
        )
    return Step("sacrifice", None, kind, choice, label)
