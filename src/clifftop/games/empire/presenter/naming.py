"""A move as a coach would tell somebody to make it. It says nothing of what chance will bring."""

from clifftop.core.messages import Message, Player, Words, msg, term
from clifftop.games.empire.presenter.log import places_of
from clifftop.games.empire.rules.cards import Card
from clifftop.games.empire.rules.land import Space
from clifftop.games.empire.rules.moves import Target
from clifftop.games.empire.rules.state import EmpireState

_WITH_NO_TARGET = {
    "discover": term("the name of a move", "Discover a tile."),
    "pass": term("advice to take no action", "Pass."),
    "decline": term("advice to place no tower yet", "Wait."),
    "end": msg("End the turn."),
    "ward": msg("Play a Ward."),
    "allow": msg("Allow the card."),
}
_DRAWS = {
    "yellow": msg("Draw a yellow card."),
    "blue": msg("Draw a blue card."),
    "red": msg("Draw a red card."),
}


def name(state: EmpireState, text: str) -> Words:
    verb, card, target = state.check(text)
    where = places_of(target)
    if verb in _WITH_NO_TARGET:
        return _WITH_NO_TARGET[verb]
    if card:
        return _with_a_card(state, verb, target).filled(card=state.ruleset.title(card))
    if verb == "draw":
        return _DRAWS[str(target)]
    if verb == "lay":
        return msg("Lay the tile{where}.", where=where)
    if isinstance(target, Space) and (tower := state.tower_on.get(target)):
        return msg("Raise a tower{where} to level {level}.", where=where, level=tower.level + 1)
    return msg("Start a tower{where}.", where=where)


def _with_a_card(state: EmpireState, verb: str, target: Target) -> Message:
    where = places_of(target)
    if verb == "discard":
        return msg("Discard {card}.")
    if isinstance(target, Card):
        return msg("Give up {lost} to {card}.", lost=state.ruleset.title(target))
    if isinstance(target, int):
        return msg("Play {card} against {rival}.", rival=Player(target))
    if not isinstance(target, Space):
        return msg("Play {card}.")
    if not (tower := state.tower_on.get(target)):
        return msg("Play {card} to start a tower{where}.", where=where)
    if tower.owner != state.decider:
        return msg("Play {card} on {rival}’s tower{where}.", rival=Player(tower.owner), where=where)
    return msg("Use {card} on a level-{level} tower{where}.", level=tower.level, where=where)
