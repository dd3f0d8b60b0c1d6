"""A position's taps. All sacrifices of a kind share three choices, however many there are."""

from collections.abc import Iterable
from typing import NamedTuple

from clifftop.core.board.hexes import Cell, write_cell
from clifftop.core.messages import Words, msg, term
from clifftop.core.steps import Choice, Step
from clifftop.games.rise.rules import legality
from clifftop.games.rise.rules.state import RiseState


class _Sacrifice(NamedTuple):
    """Its button, and the prompts for its three taps."""

    label: Words
    first: Words
    second: Words
    target: Words


_SACRIFICES = {
    "strike": _Sacrifice(
        term("action in Rise", "Strike"),
        msg("Strike: tap the first of two workers to give up."),
        msg("Strike: tap the second of two workers to give up."),
        msg("Tap the rival worker to remove."),
    ),
    "drop": _Sacrifice(
        term("action in Rise", "Drop"),
        msg("Drop: tap the first of two workers to give up."),
        msg("Drop: tap the second of two workers to give up."),
        msg("Tap any empty tile to drop a worker on."),
    ),
}
# By whether the player can place, lay a tile, and choose a worker.
_FIRST_PROMPTS = {
    (True, True, True): msg("Tap a worker, a + to add one, or an outline to add a tile."),
    (True, True, False): msg("Tap a + to add a worker, or an outline to add a tile."),
    (True, False, True): msg("Tap a + to add a worker, or a worker to move it."),
    (True, False, False): msg("Tap a + to add a worker."),
    (False, True, True): msg("Tap an outline to add a tile, or a worker to move it."),
    (False, True, False): msg("Tap an outline to add a tile."),
    (False, False, True): msg("Tap a worker to move it."),
    (False, False, False): msg("Tap Strike."),
}
# By whether the chosen worker can move, and jump.
_WORKER_PROMPTS = {
    (True, True): msg("Tap a gold tile to move or jump there."),
    (True, False): msg("Tap a gold tile to move there."),
    (False, True): msg("Tap a gold tile to jump there."),
}


def first_choice(state: RiseState) -> Choice:
    places = _taps("place", "place ", legality.placements(state))
    tiles = _taps("tile", "tile ", legality.tile_sites(state))
    workers = [step for cell in sorted(state.own) if (step := _select(state, cell))]
    buttons = [step for kind in _SACRIFICES if (step := _sacrifice(state, kind))]
    steps = (*places, *workers, *tiles, *buttons)
    if not steps:
        button = Step("pass", None, "pass", label=term("action in Rise", "Pass"))
        return Choice(msg("There is nothing you can do, so pass."), (button,))
    if not state.own and not tiles:
        return Choice(msg("Tap an empty tile to place your first worker."), steps)
    return Choice(_FIRST_PROMPTS[bool(places), bool(tiles), bool(workers)], steps)


def _taps(kind: str, prefix: str, cells: Iterable[Cell], then: Choice | None = None) -> list[Step]:
    return [Step(kind, name, prefix + name, then) for name in map(write_cell, cells)]


def _select(state: RiseState, worker: Cell) -> Step | None:
    name = write_cell(worker)
    moves = _taps("move", f"move {name} ", legality.steps_from(state, worker))
    jumps = _taps("jump", f"jump {name} ", legality.jumps_from(state, worker))
    if not moves and not jumps:
        return None
    prompt = _WORKER_PROMPTS[bool(moves), bool(jumps)]
    return Step("select", name, "", Choice(prompt, (*moves, *jumps)))


def _sacrifice(state: RiseState, kind: str) -> Step | None:
    targets = _taps(kind, " ", legality.sacrifice_targets(state, kind))
    if not targets:
        return None
    words = _SACRIFICES[kind]
    choice = Choice(words.target, tuple(targets))
    for prompt in (words.second, words.first):
        offers = tuple(_taps("offer", " ", sorted(state.own), choice))
        choice = Choice(prompt, offers, distinct=True)
    return Step("sacrifice", None, kind, choice, words.label)
