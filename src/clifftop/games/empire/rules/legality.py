"""The moves that the rules allow."""

from collections.abc import Iterator, Sequence

from clifftop.games.empire.rules.cards import COLOURS, HAND_LIMIT, WARD, Card
from clifftop.games.empire.rules.land import Space
from clifftop.games.empire.rules.moves import Move, Site, Target
from clifftop.games.empire.rules.position import TOP_LEVEL, Position


def question(p: Position) -> str:
    """What is being decided: an interruption if there is one, or else the phase."""
    if p.attack:
        return "discard" if p.attack.warded else "answer"
    if p.revealed:
        return "lay"
    if p.instants:
        return "instant"
    if p.phase == "play" and len(p.hands[p.active]) > HAND_LIMIT:
        return "discard"
    return p.phase


def legal_moves(p: Position) -> list[Move]:
    hand = p.hands[p.decider]
    match question(p):
        case "answer":
            return [Move("allow"), Move("ward")] if WARD in hand else [Move("allow")]
        case "discard":
            return [Move("discard", card) for card in dict.fromkeys(hand)]
        case "lay":
            turns = p.revealed.rotations if p.revealed else ()
            return [
                Move("lay", None, Site(cell, turn)) for cell in p.tile_cells() for turn in turns
            ]
        case "instant":
            return [
                Move("resolve", card, target)
                for card in dict.fromkeys(p.instants)
                for target in targets(p, card) or [None]
            ]
        case "setup":
            return _each("place", p.vacant)
        case "settle":
            return _each("place", p.land.tiles[-1].spaces)
        case "rebuild":
            return [*(_each("place", p.vacant) or [Move("discover")]), Move("decline")]
        case "action":
            return list(_actions(p)) or [Move("pass")]
    plays = (Move("play", card, at) for card in dict.fromkeys(hand) for at in targets(p, card))
    return [*plays, Move("end")]


def _each(verb: str, options: Sequence[Target]) -> list[Move]:
    return [Move(verb, None, target) for target in options]


def _actions(p: Position) -> Iterator[Move]:
    settled = {p.land.colour(tower.space) for tower in p.towers_of(p.active)}
    yield from _each("draw", [c for c in COLOURS if c in settled and p.can_draw(c)])
    yield from _each("build", [*_unfinished(p), *_vacant_beside(p)])
    if p.can_discover():
        yield Move("discover")


def _unfinished(p: Position) -> list[Space]:
    return [tower.space for tower in p.towers_of(p.active) if tower.level < TOP_LEVEL]


def _vacant_beside(p: Position) -> list[Space]:
    return sorted(p.beside(p.active) - p.tower_on.keys())


def targets(p: Position, card: Card) -> Sequence[Target]:
    """What the active player may aim `card` at. A Survey's one target is None."""
    seat = p.active
    match card.kind:
        case "scaffold" | "windfall":
            return _unfinished(p)
        case "settle":
            return _vacant_beside(p)
        case "outpost":
            return p.vacant
        case "survey":
            return [None] if p.can_discover() else []
        case "pickpocket":
            return [rival for rival in p.seats_in if rival != seat and p.hands[rival]]
        case "flood":
            return list(dict.fromkeys(p.hands[seat]))
        case "tremor" | "landslide":
            return [tower.space for tower in p.towers_of(seat) if not p.is_sheltered(tower)]
        case "ward":
            return []
    towers = [tower for tower in p.towers if tower.owner != seat and not p.is_sheltered(tower)]
    if card.kind != "topple":
        beside = p.beside(seat)
        towers = [tower for tower in towers if tower.space in beside]
    return [tower.space for tower in towers if card.kind != "seize" or tower.level == 1]
