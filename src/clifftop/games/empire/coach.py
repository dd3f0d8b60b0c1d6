"""Teaches Empire: lessons, and the reason for a move. A reason uses only what the mover knows."""

from clifftop.core.bots import Budget
from clifftop.core.messages import Player, Words, msg, plural
from clifftop.games.empire.lessons import LESSONS
from clifftop.games.empire.rules.cards import Card
from clifftop.games.empire.rules.effects import ADD_A_LEVEL, TOP_LEVEL
from clifftop.games.empire.rules.land import Space
from clifftop.games.empire.rules.moves import Site
from clifftop.games.empire.rules.names import LAND_TITLES
from clifftop.games.empire.rules.position import TOWERS_TO_WIN, Tower
from clifftop.games.empire.rules.state import EmpireState

__all__ = ["LESSONS", "SHORT_SEARCH", "reason"]

SHORT_SEARCH = Budget(None, 60_000)

_SIMPLE = {
    "pass": msg("This is the only legal action."),
    "allow": msg("This lets the card take effect, and spends none."),
    "ward": msg("This stops the card before it does any harm."),
    "decline": msg("This waits for a better place to start again."),
}


def reason(state: EmpireState, text: str) -> Words:
    verb, card, target = state.check(text)
    if verb in _SIMPLE:
        return _SIMPLE[verb]
    if verb == "end":
        return _for_ending(state)
    if verb == "draw":
        return msg("This takes a chance on the deck of {land}.", land=LAND_TITLES[str(target)])
    if isinstance(lost := card if verb == "discard" else target, Card):
        return msg(
            "This gives up {card}, the card that the search misses least.",
            card=state.ruleset.title(lost),
        )
    if verb == "discover" or (card and state.ruleset.effect(card).deed == "discover"):
        if state.beside(state.decider) & set(state.vacant):
            return msg("This adds land to build on.")
        return msg("This adds land to build on, where there is no vacant space nearby.")
    if isinstance(target, Site):
        return _for_a_site(state.play(text), state.decider, target)
    if isinstance(target, Space) and target in state.tower_on:
        return _for_a_tower(state, card, state.tower_on[target])
    if isinstance(target, Space):
        land = LAND_TITLES[state.land.colour(target)]
        if state.land.has_boost(target):
            return msg("This starts a tower on {land}, on a boost.", land=land)
        return msg("This starts a tower on {land}.", land=land)
    if isinstance(target, int):
        return msg("This goes after one of {player}’s cards.", player=Player(target))
    return msg("This does nothing now.")


def _for_ending(state: EmpireState) -> Words:
    if not (count := len(state.tall_towers(state.decider))):
        return msg("This spends no card.")
    return plural(
        "This draws for {count} level-3 tower.", "This draws for {count} level-3 towers.", count
    )


def _for_a_site(after: EmpireState, seat: int, site: Site) -> Words:
    if not (count := sum(space.cell == site.cell for space in after.beside(seat))):
        return msg("This adds land to start again on.")
    return plural(
        "This puts {count} of its spaces next to {player}’s towers.",
        "This puts {count} of its spaces next to {player}’s towers.",
        count,
        player=Player(seat),
    )


def _for_a_tower(state: EmpireState, card: Card | None, tower: Tower) -> Words:
    effect = state.ruleset.effect(card) if card else ADD_A_LEVEL
    tall = len(state.tall_towers(tower.owner))
    if effect.is_attack:
        return msg(
            "This attacks a level-{level} tower of {player}, who has {tall} of the five.",
            level=tower.level,
            player=Player(tower.owner),
            tall=tall,
        )
    if card and effect.deed != "raise":
        return msg(
            "This lets the {card} fall on a level-{level} tower.",
            card=state.ruleset.title(card),
            level=tower.level,
        )
    if tower.level + effect.amount < TOP_LEVEL:
        return msg("This raises a tower to level 2, one short of drawing cards.")
    if tall == TOWERS_TO_WIN - 1:
        return msg("This finishes a fifth tower, and wins.")
    return msg("This raises a tower to level 3, where it draws a card every turn.")
