"""Why a move that `legality` does not list is forbidden, in words for the player who tried it."""

from clifftop.games.empire.rules.cards import KINDS, Card
from clifftop.games.empire.rules.land import Space
from clifftop.games.empire.rules.legality import question, targets
from clifftop.games.empire.rules.moves import Move
from clifftop.games.empire.rules.position import Position

# For each question: the verbs that answer it, and what to say to any other.
_EXPECTED = {
    "setup": (("place",), "Each player first places a tower on a vacant starting space."),
    "rebuild": (("place", "discover", "decline"), "You have no tower: place one, or decline."),
    "settle": (("place",), "Place your tower on the tile that you have just laid."),
    "action": (
        ("draw", "build", "discover", "pass"),
        "A turn starts with Draw, Build or Discover.",
    ),
    "lay": (("lay",), "The tile that is turned up must be laid first."),
    "instant": (("resolve",), "An instant card is resolved at once."),
    "answer": (("allow", "ward"), "A card is aimed at you: allow it, or play a Ward."),
    "discard": (("discard",), "The hand limit is five: discard first."),
    "play": (("play", "end", "discard"), "Your action is done: play cards, or end the phase."),
}
_BY_VERB = {
    "pass": "You may pass only when you cannot Draw, Build or Discover.",
    "ward": "You hold no Ward.",
    "build": "Build on a tower of yours below level 3, or on a vacant space next to one of yours.",
    "lay": "A tile goes on a free cell, across an edge of a space with your tower.",
    "discard": "You may discard only while you hold more than five cards.",
}
_NO_TARGET = {
    "scaffold": "All your towers are at level 3.",
    "settle": "No space next to a tower of yours is vacant.",
    "outpost": "No space is vacant.",
    "topple": "There is no rival tower that can lose a level.",
    "raze": "No rival tower next to yours can be destroyed.",
    "seize": "No rival level-1 tower next to yours can be taken.",
    "pickpocket": "No rival holds a card.",
    "ward": "A Ward is played only when a rival’s card is aimed at you.",
}


def why_unplayable(p: Position, card: Card) -> str | None:
    """Why the active player cannot play `card` in their card play phase."""
    if targets(p, card):
        return None
    return _why_no_discovery(p) if card.kind == "survey" else _NO_TARGET[card.kind]


def refusal(p: Position, move: Move) -> str:
    asked = question(p)
    verbs, reminder = _EXPECTED[asked]
    verb, card, target = move
    if verb not in verbs:
        return reminder
    if isinstance(target, Space) and target not in p.land.adjacent:
        return f"There is no space {target}."
    if card is not None and not (verb == "discard" and asked == "play"):
        return _card_refusal(p, verb, card, target)
    if verb == "place":
        return reminder if asked == "settle" else f"There is already a tower on {target}."
    if verb == "draw":
        if not p.can_draw(str(target)):
            return f"The {target} deck and its pile are both empty."
        return f"You draw from the {target} deck only with a tower on a {target} tile."
    if verb == "discover":
        return (
            "A space is vacant: place your tower." if asked == "rebuild" else _why_no_discovery(p)
        )
    if verb == "lay" and asked == "lay" and not p.towers_of(p.active):
        return "A tile goes on a free cell next to another tile."
    return _BY_VERB[verb]


def _card_refusal(p: Position, verb: str, card: Card, target: object) -> str:
    name = f"{card.colour} {card.kind.title()}".strip()
    if card not in (p.instants if verb == "resolve" else p.hands[p.decider]):
        return f"No {name} is waiting." if verb == "resolve" else f"You hold no {name}."
    if verb == "play" and (reason := why_unplayable(p, card)):
        return reason
    if isinstance(target, Space) and target in p.tower_on and p.is_sheltered(p.tower_on[target]):
        return "At Beginner, a player’s final tower on level 1 cannot be harmed or taken."
    problem = "needs a target" if target is None else f"cannot be aimed at {target}"
    return f"{card.kind.title()} {problem}. It says: {KINDS[card.kind].text}"


def _why_no_discovery(p: Position) -> str:
    if not p.stack:
        return "The stack has no tile left."
    return "No space with a tower of yours has a free edge to lay a tile against."
