"""The moves that the rules allow."""

from collections.abc import Iterator, Sequence

from clifftop.games.empire.rules.cards import COLOURS, HAND_LIMIT
from clifftop.games.empire.rules.effects import ADD_A_LEVEL, START_A_TOWER, TOP_LEVEL, Effect
from clifftop.games.empire.rules.land import Space
from clifftop.games.empire.rules.moves import Move, Site, Target
from clifftop.games.empire.rules.position import Position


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
    hand, effect = p.hands[p.decider], p.ruleset.effect
    match question(p):
        case "answer":
            return [Move("allow"), Move("ward")] if p.ward_of(p.decider) else [Move("allow")]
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
                for target in targets(p, effect(card)) or [None]
            ]
        case "setup":
            return _each("place", p.vacant)
        case "settle":
            return _each("place", p.land.tiles[-1].spaces)
        case "rebuild":
            return [*(_each("place", p.vacant) or [Move("discover")]), Move("decline")]
        case "action":
            return list(_actions(p)) or [Move("pass")]
    plays = (
        Move("play", card, at) for card in dict.fromkeys(hand) for at in targets(p, effect(card))
    )
    return [*plays, Move("end")]


def _each(verb: str, options: Sequence[Target]) -> list[Move]:
    return [Move(verb, None, target) for target in options]


def _actions(p: Position) -> Iterator[Move]:
    settled = {p.land.colour(tower.space) for tower in p.towers_of(p.active)}
    yield from _each("draw", [c for c in COLOURS if c in settled and p.can_draw(c)])
    yield from _each("build", [*targets(p, ADD_A_LEVEL), *targets(p, START_A_TOWER)])
    if p.can_discover():
        yield Move("discover")


def targets(p: Position, effect: Effect) -> Sequence[Target]:
    """What the active player may aim `effect` at. A discovery's one target is None."""
    seat = p.active
    match effect.deed:
        case "raise":
            return [tower.space for tower in p.towers_of(seat) if tower.level < TOP_LEVEL]
        case "start":
            return sorted(p.beside(seat) - p.tower_on.keys()) if effect.adjacent else p.vacant
        case "discover":
            return [None] if p.can_discover() else []
        case "lower" | "destroy" | "seize":
            return _towers_to_harm(p, effect)
        case "steal":
            return [rival for rival in p.seats_in if rival != seat and p.hands[rival]]
        case "ward":
            return []
        case "discard":
            return list(dict.fromkeys(p.hands[seat]))


def _towers_to_harm(p: Position, effect: Effect) -> list[Space]:
    """An instant harms its drawer's towers, and an action card a rival's."""
    towers = [tower for tower in p.towers if (tower.owner == p.active) == effect.instant]
    if effect.adjacent:
        beside = p.beside(p.active)
        towers = [tower for tower in towers if tower.space in beside]
    if effect.deed == "seize":
        towers = [t for t in towers if t.level <= effect.amount and not p.is_spared(t)]
    return [tower.space for tower in towers if not p.is_sheltered(tower)]
