"""A move and its consequences in words, with only what the viewer may know.

An entry's `ui` has the `cards` shown to everyone.
"""

from clifftop.core.hexes import write_cell
from clifftop.core.presenter import Entry
from clifftop.core.text import listing
from clifftop.games.empire.rules.cards import WARD, Card
from clifftop.games.empire.rules.land import LANDS, Space
from clifftop.games.empire.rules.moves import Move, Site
from clifftop.games.empire.rules.playing import Happening, Play
from clifftop.games.empire.rules.state import EmpireState

_DID = {
    "pass": "had to pass",
    "decline": "waited",
    "end": "ended the turn",
    "ward": "stopped it with a Ward",
    "allow": "allowed it",
}
_CONSEQUENCES = {
    "started": "{seat} started a tower ({space}).",
    "raised": "{seat} raised a tower ({space}) to level {number}.",
    "lowered": "{seat}’s tower ({space}) fell to level {number}.",
    "destroyed": "{seat}’s tower ({space}) was destroyed.",
    "seized": "{seat} took over a tower ({space}).",
    "ruined": "{seat} has no tower left, and loses every card.",
    "eliminated": "{seat} has no tower left, and is out.",
    "stranded": "{seat} has nowhere to build, and misses a turn.",
    "fizzled": "{card} had no target.",
}
_DOING = {
    "discover": "discovering a tile",
    "pass": "passing",
    "decline": "waiting",
    "end": "ending the turn",
    "ward": "playing a Ward",
    "allow": "allowing the card",
}
# What a move brings about by chance or by rule. A turned-up tile stays in view until it is laid.
_UNCHOSEN = ("drew", "stole", "ruined", "eliminated", "stranded", "fizzled")


def describe(before: EmpireState, text: str, viewer: int | None) -> Entry:
    seat, move, play = before.decider, before.check(text), Play(before)
    after = play.move(move)
    drawn = [h.card for h in play.happenings if h.what == "drew" and h.card]
    sentences = [f"{{{seat}}} {did}."] if (did := _did(before, move, after)) else []
    for happening in play.happenings:
        if happening.what != "drew":
            sentences.append(_consequence(happening, after, viewer))
        elif happening is next(h for h in play.happenings if h.what == "drew"):
            names = (_name(card, card.is_instant or viewer == seat) for card in drawn)
            boost = " for the boost" if move.verb not in ("draw", "end") else ""
            sentences.append(f"{{{seat}}} drew {listing(names, 'and')}{boost}.")
    played = [move.card] if move.verb == "play" else [WARD] if move.verb == "ward" else []
    ui = {
        "cards": [str(card) for card in (*played, *(card for card in drawn if card.is_instant))],
        "news": _news(move, seat, play.happenings),
    }
    return Entry(seat, str(move), " ".join(sentences), ui)


def name(state: EmpireState, text: str) -> str:
    verb, card, target = state.check(text)
    if isinstance(target, Site):
        return f"laying the tile ({write_cell(target.cell)})"
    if verb == "draw":
        return f"drawing a {target} card"
    if card is None:
        return _DOING.get(verb) or f"building ({target})"
    doing = {"play": "playing", "resolve": "resolving", "discard": "discarding"}[verb]
    return f"{doing} {card.kind.title()}" + (f" ({target})" if isinstance(target, Space) else "")


def _news(move: Move, seat: int, happenings: list[Happening]) -> list[int]:
    seats = {happening.seat for happening in happenings if happening.what in _UNCHOSEN}
    return sorted(seats | {seat} if seats or move.verb == "resolve" else seats)


def _name(card: Card, known: bool) -> str:
    return card.kind.title() if known else f"a {card.colour} card"


def _did(before: EmpireState, move: Move, after: EmpireState) -> str | None:
    verb, card, target = move
    if isinstance(target, Site) and before.revealed:
        return f"laid {LANDS[before.revealed.colour]} ({write_cell(target.cell)})"
    if card is None:
        return _DID.get(verb)
    title = card.kind.title()
    if verb == "discard":
        return f"discarded {title}"
    if isinstance(target, Card):
        return f"lost {target.kind.title()} to the {title}"
    if verb == "resolve":
        return f"resolved {title}"
    if after.attack is None:
        return f"played {title}"
    tower = f"’s tower ({after.attack.space})" if after.attack.space else ""
    return f"aimed {title} at {{{after.attack.victim}}}{tower}"


def _consequence(happening: Happening, after: EmpireState, viewer: int | None) -> str:
    what, seat, card, space, number = happening
    if what == "revealed" and after.revealed:
        boost = " with a boost" if after.revealed.boost else ""
        return f"{{{seat}}} turned up {LANDS[after.revealed.colour]}{boost}."
    if what == "stole" and card:
        return f"{{{seat}}} took {_name(card, viewer in (seat, number))} from {{{number}}}."
    title = card.kind.title() if card else ""
    if what == "fizzled" and title in ("Tremor", "Landslide") and after.towers_of(seat):
        return f"{title} spared {{{seat}}}’s last tower, as it does at Beginner."
    return _CONSEQUENCES[what].format(seat=f"{{{seat}}}", space=space, number=number, card=title)
