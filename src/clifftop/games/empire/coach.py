"""What a move of Empire achieves, and what it costs. It uses only what the mover knows."""

from collections.abc import Callable

from clifftop.core.bots import Budget
from clifftop.core.messages import Player, Words, msg, plural, sentences
from clifftop.games.empire.lessons import LESSONS
from clifftop.games.empire.presenter.tactics import foreseen, heirs
from clifftop.games.empire.rules.cards import COLOURS, Card
from clifftop.games.empire.rules.effects import TOP_LEVEL, Effect
from clifftop.games.empire.rules.land import Space
from clifftop.games.empire.rules.moves import Move, Site
from clifftop.games.empire.rules.names import tally_of
from clifftop.games.empire.rules.position import TOWERS_TO_WIN, Attack, Tower
from clifftop.games.empire.rules.state import EmpireState

__all__ = ["LESSONS", "SHORT_SEARCH", "drawback", "reason"]

SHORT_SEARCH = Budget(None, 60_000)

_ONLY_CHOICE = msg("This is the only choice.")
# What a deck may be the best for, by the cards in the box.
_STRENGTHS: tuple[tuple[Callable[[Effect], bool], Words], ...] = (
    (lambda effect: effect.deed == "ward", msg("This is the best deck for finding a Ward.")),
    (lambda effect: effect.is_attack, msg("This is the best deck for attack cards.")),
    (
        lambda effect: effect.deed in ("raise", "start"),
        msg("This is the best deck for building cards."),
    ),
)


def reason(state: EmpireState, text: str) -> Words:
    verb, card, target = move = state.check(text)
    seat, after = state.decider, foreseen(state, move)
    if len(after.tall_towers(seat)) >= TOWERS_TO_WIN:
        return msg("This finishes a fifth tower, and wins.")
    if state.attack and verb in ("allow", "ward"):
        return _for_an_answer(state, state.attack, verb, after)
    if verb == "decline":
        return msg("This leaves the new tower for a later turn.")
    if verb == "end":
        return _for_ending(state)
    if verb == "draw":
        return _for_a_deck(state, str(target))
    if isinstance(lost := card if verb == "discard" else target, Card):
        return _for_giving_up(state, lost)
    if verb == "discover" or (card and state.ruleset.effect(card).deed == "discover"):
        if state.beside(seat) & set(state.vacant):
            return msg("This adds more land to build on.")
        return msg("This adds land, as there is no vacant space nearby.")
    if isinstance(target, Site):
        return _for_a_site(after, seat, target)
    if isinstance(target, Space) and (tower := state.tower_on.get(target)):
        if tower.owner == seat:
            return _for_an_own_tower(state, tower, after)
        return _unless_warded(state, tower.owner, _for_an_attack(state, tower, after))
    if isinstance(target, Space):
        return _for_a_new_tower(state, target)
    if card and isinstance(target, int):
        count = min(state.ruleset.effect(card).amount, len(state.hands[target]))
        theft = plural("This steals a random card.", "This steals {count} random cards.", count)
        return _unless_warded(state, target, theft)
    return _ONLY_CHOICE if len(state.options) == 1 else msg("This has no effect now.")


def drawback(state: EmpireState, text: str) -> Words | None:
    move, seat = state.check(text), state.decider
    after, tall = foreseen(state, move), len(state.tall_towers(seat))
    if after.result or heirs(after, seat):
        return None  # the presenter's warning says how the game ends
    if len(after.tall_towers(seat)) < tall:
        return msg("This costs a level-3 tower.")
    if move.verb == "allow" and state.ward_of(seat):
        return msg("This lets through an attack that a Ward could stop.")
    if move.verb == "end" and any(other.verb == "play" for other in state.options):
        return msg("This leaves a playable card unused.")
    if state.phase == "action" and len(after.tall_towers(seat)) == tall and _can_finish(state):
        return msg("This passes up raising a tower to level 3.")
    return None


def _can_finish(state: EmpireState) -> bool:
    nearly = (tower for tower in state.towers_of(state.decider) if tower.level == TOP_LEVEL - 1)
    return any(Move("build", None, tower.space) in state.options for tower in nearly)


def _for_an_answer(state: EmpireState, attack: Attack, verb: str, after: EmpireState) -> Words:
    if verb == "ward" and attack.space:
        return msg("This saves a level-{level} tower.", level=state.tower_on[attack.space].level)
    if verb == "ward":
        return msg("This stops the theft.")
    if not state.ward_of(attack.victim):
        return msg("This is the only choice without a Ward.")
    if attack.space and after.ward_of(attack.victim):
        return msg("This saves the Ward for a later attack.")
    return msg("This spends no Ward.")


def _for_ending(state: EmpireState) -> Words:
    colours = [state.land.colour(tower.space) for tower in state.tall_towers(state.decider)]
    left = (len(deck + pile) for deck, pile in zip(state.decks, state.piles, strict=True))
    if count := sum(map(min, map(colours.count, COLOURS), left)):
        return plural(
            "This collects a card from a level-3 tower.",
            "This collects {count} cards from level-3 towers.",
            count,
        )
    if len(state.options) > 1:
        return msg("This saves the cards in hand for later.")
    return msg("This is all that is left to do.")


def _for_a_deck(state: EmpireState, colour: str) -> Words:
    ruleset = state.ruleset
    for counts, said in _STRENGTHS:
        found = [card.colour for card in ruleset.cards if counts(ruleset.effect(card))]
        if all(found.count(colour) > found.count(other) for other in COLOURS if other != colour):
            return said
    return msg("This spends the action on a new card.")


def _for_giving_up(state: EmpireState, lost: Card) -> Words:
    kept = list(state.hands[state.decider])
    kept.remove(lost)
    if not kept:
        return _ONLY_CHOICE
    if any(card.kind == lost.kind for card in kept):
        return msg("This gives up a spare: there is another in hand.")
    return msg("This keeps {cards} in hand.", cards=tally_of(map(state.ruleset.title, kept)))


def _for_a_site(after: EmpireState, seat: int, site: Site) -> Words:
    if not (count := sum(space.cell == site.cell for space in after.beside(seat))):
        if after.towers_of(seat):
            return msg("This adds more land to build on.")
        return msg("This adds land to start again on.")
    return plural(
        "This puts a new space next to {player}’s towers.",
        "This puts {count} new spaces next to {player}’s towers.",
        count,
        player=Player(seat),
    )


def _for_a_new_tower(state: EmpireState, space: Space) -> Words:
    seat = state.decider
    if state.land.has_boost(space) and state.can_draw(state.land.colour(space)):
        return msg("This takes a boost, which gives a card at once.")
    for rival in state.seats_in:
        if rival != seat and space in state.beside(rival):
            return msg("This takes a space that {rival} could have built on.", rival=Player(rival))
    if len(state.towers_of(seat)) >= TOWERS_TO_WIN:
        return msg("This adds a spare tower, in case one is lost.")
    return msg("This begins one of the five tall towers that win the game.")


def _for_an_own_tower(state: EmpireState, tower: Tower, after: EmpireState) -> Words:
    level = after.tower_on[tower.space].level if tower.space in after.tower_on else 0
    tall = len(after.tall_towers(tower.owner))
    if level <= tower.level:
        if len(state.options) == 1:
            return _ONLY_CHOICE
        if tall and tower.level < TOP_LEVEL:
            return msg("This keeps the harm away from the level-3 towers.")
        if level:
            return msg("This leaves the tower standing, on level {level}.", level=level)
        return msg("This gives up the tower.")
    if level < TOP_LEVEL:
        return msg("This is one level short of earning a card every turn.")
    return plural(
        "This earns a card every turn. One more such tower wins.",
        "This earns a card every turn. {count} more such towers win.",
        TOWERS_TO_WIN - tall,
    )


def _for_an_attack(state: EmpireState, tower: Tower, after: EmpireState) -> Words:
    seat, rival = state.decider, Player(tower.owner)
    if tower.owner in heirs(state, seat) and tower.owner not in heirs(after, seat):
        return msg("This sets back {rival}, who is one build from winning.", rival=rival)
    if not after.towers_of(tower.owner):
        return msg("This leaves {rival} with no tower.", rival=rival)
    if (left := after.tower_on.get(tower.space)) is None:
        return msg("This wipes out a level-{level} tower.", level=tower.level)
    if left.owner == seat:
        return msg("This takes the tower over from {rival}.", rival=rival)
    if tower.level == TOP_LEVEL:
        return msg("This stops the tower from earning {rival} cards.", rival=rival)
    return msg("This knocks the tower down to level {level}.", level=left.level)


def _unless_warded(state: EmpireState, victim: int, gain: Words) -> Words:
    return sentences(gain, msg("A Ward could stop it.") if state.may_hold_ward(victim) else None)
