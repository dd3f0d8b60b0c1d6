"""Why a move that `legality` does not list is forbidden, in words for the player who tried it."""

from clifftop.core.messages import Words, msg, sentences
from clifftop.games.empire.rules.cards import HAND_LIMIT, Card
from clifftop.games.empire.rules.effects import Effect
from clifftop.games.empire.rules.land import Space
from clifftop.games.empire.rules.legality import question, targets
from clifftop.games.empire.rules.moves import Move, Target
from clifftop.games.empire.rules.names import coloured
from clifftop.games.empire.rules.position import Position

# For each question: the verbs that answer it, and what to say to any other.
_EXPECTED = {
    "setup": (("place",), msg("Each player first places a tower on a vacant starting space.")),
    "rebuild": (
        ("place", "discover", "decline"),
        msg("You have no tower. Place a new one, or wait until your next turn."),
    ),
    "settle": (("place",), msg("Place your tower on the tile that you have just laid.")),
    "action": (
        ("draw", "build", "discover", "pass"),
        msg("A turn starts with Draw, Build or Discover."),
    ),
    "lay": (("lay",), msg("First lay the tile that you turned up.")),
    "instant": (("resolve",), msg("An instant card takes effect at once, so deal with it first.")),
    "answer": (("allow", "ward"), msg("A card is aimed at you: allow it, or play a Ward.")),
    "discard": (
        ("discard",),
        msg("You hold too many cards. First discard down to {limit}.", limit=HAND_LIMIT),
    ),
    "play": (
        ("play", "end", "discard"),
        msg("You have taken your action. Now play cards, or end your turn."),
    ),
}
_BY_VERB = {
    "pass": msg("You may pass only when you cannot Draw, Build or Discover."),
    "ward": msg("You hold no Ward."),
    "build": msg(
        "Build on a tower of yours below level 3, or on a vacant space next to one of yours."
    ),
    "lay": msg("Lay the tile on a free cell that touches a space with your tower."),
    "discard": msg(
        "You may discard only while you are over the hand limit of {limit}.", limit=HAND_LIMIT
    ),
}
_NOT_SETTLED = {
    "yellow": msg("You draw from the yellow deck only with a tower on a yellow tile."),
    "blue": msg("You draw from the blue deck only with a tower on a blue tile."),
    "red": msg("You draw from the red deck only with a tower on a red tile."),
}
# By an effect's deed, and whether it reaches only adjacent spaces.
_NO_TARGET = {
    ("raise", False): msg("All your towers are at level 3."),
    ("start", False): msg("No space is vacant."),
    ("start", True): msg("No space next to a tower of yours is vacant."),
    ("lower", False): msg("There is no rival tower that can lose a level."),
    ("lower", True): msg("No rival tower next to yours can lose a level."),
    ("destroy", False): msg("There is no rival tower that can be destroyed."),
    ("destroy", True): msg("No rival tower next to yours can be destroyed."),
    ("seize", False): msg("There is no rival tower that this card can take."),
    ("seize", True): msg("No rival tower next to yours can be taken by this card."),
    ("steal", False): msg("No rival holds a card."),
    ("ward", False): msg("A Ward is played only when a rival’s card is aimed at you."),
}


def why_unplayable(p: Position, card: Card) -> Words | None:
    """Why the active player cannot play `card` in their card play phase."""
    effect = p.ruleset.effect(card)
    if targets(p, effect):
        return None
    if effect.deed == "discover":
        return _why_no_discovery(p)
    if effect == Effect("seize", adjacent=True):
        return msg("No rival level-1 tower next to yours can be taken.")
    return _NO_TARGET[effect.deed, effect.adjacent]


def refusal(p: Position, move: Move) -> Words:
    asked = question(p)
    verbs, reminder = _EXPECTED[asked]
    verb, card, target = move
    if verb not in verbs:
        return reminder
    if isinstance(target, Space) and target not in p.land.adjacent:
        return msg("There is no space {space}.", space=str(target))
    if card is not None and not (verb == "discard" and asked == "play"):
        return _card_refusal(p, verb, card, target)
    if verb == "place" and asked == "settle":
        return reminder
    if verb == "place":
        return msg("There is already a tower on {space}.", space=str(target))
    if verb == "draw" and p.can_draw(str(target)):
        return _NOT_SETTLED[str(target)]
    if verb == "draw":
        return msg("That deck and its discard pile are both empty.")
    if verb == "discover" and asked == "rebuild":
        return msg("A space is vacant: place your tower.")
    if verb == "discover":
        return _why_no_discovery(p)
    if verb == "lay" and not p.towers_of(p.active):
        return msg("A tile goes on a free cell next to another tile.")
    return _BY_VERB[verb]


def _card_refusal(p: Position, verb: str, card: Card, target: Target) -> Words:
    title = p.ruleset.title(card)
    if verb == "resolve" and card not in p.instants:
        return msg(
            "That instant is not waiting to take effect: {card}.", card=coloured(card.colour, title)
        )
    if verb != "resolve" and card not in p.hands[p.decider]:
        return msg("You do not hold that card: {card}.", card=coloured(card.colour, title))
    if verb == "play" and (reason := why_unplayable(p, card)):
        return reason
    if isinstance(target, Space) and target in p.tower_on and p.is_sheltered(p.tower_on[target]):
        return msg(
            "At Beginner difficulty, a player’s last tower cannot be harmed or taken while"
            " it is at level 1."
        )
    if target is None:
        problem = msg("{card} needs a target.", card=title)
    else:
        problem = msg("{card} cannot be aimed at {target}.", card=title, target=str(target))
    return sentences(problem, p.ruleset.effect(card).text)


def _why_no_discovery(p: Position) -> Words:
    if not p.stack:
        return msg("There are no tiles left to discover.")
    return msg("No space with a tower of yours has a free edge to lay a tile against.")
