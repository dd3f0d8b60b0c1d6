"""A move and its consequences in words, with only what the viewer may know."""

from collections.abc import Iterator

from clifftop.core.board.places import Places
from clifftop.core.messages import Message, Player, Words, msg, plural, sentences
from clifftop.core.presenter import Entry
from clifftop.games.empire.models import EntryUi
from clifftop.games.empire.rules.cards import Card
from clifftop.games.empire.rules.land import Space
from clifftop.games.empire.rules.moves import Move, Site, Target
from clifftop.games.empire.rules.names import COLOUR_TITLES, LAND_TITLES, tally_of
from clifftop.games.empire.rules.playing import Happening, Play
from clifftop.games.empire.rules.ruleset import EmpireRuleset
from clifftop.games.empire.rules.state import EmpireState

# A move that is in neither of these is told by its consequences alone.
_DID = {
    "pass": msg("{player} had to pass."),
    "decline": msg("{player} waited."),
    "end": msg("{player} ended the turn."),
    "ward": msg("{player} stopped it with a Ward."),
    "allow": msg("{player} did not stop it."),
}
_DID_WITH_A_CARD = {
    "play": msg("{player} played {card}."),
    "resolve": msg("{card} took effect on {player}."),
    "discard": msg("{player} discarded {card}."),
}
_CONSEQUENCES = {
    "started": msg("{player} started a tower{where}."),
    "raised": msg("{player} raised a tower{where} to level {level}."),
    "lowered": msg("{player}’s tower{where} fell to level {level}."),
    "destroyed": msg("{player}’s tower{where} was destroyed."),
    "seized": msg("{player} took over a tower{where}."),
    "ruined": msg("{player} has no tower left, and loses every card."),
    "eliminated": msg("{player} has no tower left, and is out."),
    "stranded": msg("{player} has nowhere to build, and misses a turn."),
}
_NO_EFFECT = msg("{card} had no effect.")
_TOOK = {
    "yellow": msg("{player} took a yellow card from {victim}."),
    "blue": msg("{player} took a blue card from {victim}."),
    "red": msg("{player} took a red card from {victim}."),
}
# What a move brings about by chance or by rule. A turned-up tile stays in view until it is laid.
_UNCHOSEN = ("drew", "stole", "ruined", "eliminated", "stranded", "fizzled")


def describe(before: EmpireState, text: str, viewer: int | None) -> Entry:
    seat, move, play = before.decider, before.check(text), Play(before)
    after = play.move(move)
    played = {"play": move.card, "ward": before.ward_of(seat)}.get(move.verb)
    shown = filter(None, (played, *filter(before.ruleset.is_instant, _drawn(play.happenings))))
    ui = EntryUi(cards=[str(card) for card in shown], news=_news(move, seat, play.happenings))
    consequences = _consequences(move, play.happenings, after, viewer)
    return Entry(seat, str(move), sentences(_did(before, move, after), *consequences), ui)


def places_of(target: Target) -> Places:
    if isinstance(target, Site):
        return Places.of([target.cell])
    return Places((str(target),) if isinstance(target, Space) else ())


def _drawn(happenings: list[Happening]) -> list[Card]:
    return [h.card for h in happenings if h.what == "drew" and h.card]


def _news(move: Move, seat: int, happenings: list[Happening]) -> list[int]:
    seats = {happening.seat for happening in happenings if happening.what in _UNCHOSEN}
    return sorted(seats | {seat} if seats or move.verb == "resolve" else seats)


def _shows_face(ruleset: EmpireRuleset, card: Card, is_holder: bool) -> bool:
    """The one place where the log decides to name a card that may be secret."""
    return is_holder or ruleset.is_instant(card)


def _drew(ruleset: EmpireRuleset, cards: list[Card], is_holder: bool) -> Message:
    known = [ruleset.title(card) for card in cards if _shows_face(ruleset, card, is_holder)]
    backs = [card.colour for card in cards if not _shows_face(ruleset, card, is_holder)]
    if not backs:
        return msg("{player} drew {cards}.", cards=tally_of(known))
    if not known and len(set(backs)) == 1:
        return _drew_backs(backs[0], len(backs))
    return plural(
        "{player} drew {count} card: {cards}.",
        "{player} drew {count} cards: {cards}.",
        len(cards),
        cards=tally_of([*(COLOUR_TITLES[back] for back in backs), *known]),
    )


def _drew_backs(colour: str, count: int) -> Message:
    if colour == "yellow":
        return plural("{player} drew a yellow card.", "{player} drew {count} yellow cards.", count)
    if colour == "blue":
        return plural("{player} drew a blue card.", "{player} drew {count} blue cards.", count)
    return plural("{player} drew a red card.", "{player} drew {count} red cards.", count)


def _did(before: EmpireState, move: Move, after: EmpireState) -> Words | None:
    verb, card, target = move
    player = Player(before.decider)
    if isinstance(target, Site):
        return msg("{player} laid the tile{where}.", player=player, where=places_of(target))
    if card is None:
        return _DID[verb].filled(player=player) if verb in _DID else None
    title = before.ruleset.title(card)
    if isinstance(target, Card):
        lost = before.ruleset.title(target)
        return msg("{player} lost {lost} to {card}.", player=player, lost=lost, card=title)
    if verb == "resolve" and target is None:
        return _NO_EFFECT.filled(card=title)
    if verb != "play" or after.attack is None:
        return _DID_WITH_A_CARD[verb].filled(player=player, card=title)
    if after.attack.space:
        aimed = msg("{player} aimed {card} at {victim}’s tower{where}.", where=places_of(target))
    else:
        aimed = msg("{player} aimed {card} at {victim}.")
    return aimed.filled(player=player, card=title, victim=Player(after.attack.victim))


def _consequences(
    move: Move, happenings: list[Happening], after: EmpireState, viewer: int | None
) -> Iterator[Words]:
    """All the cards that were drawn are told at once, and so are like cards that did nothing."""
    first_draw = next((h for h in happenings if h.what == "drew"), None)
    fizzled = set[str]()
    for happening in happenings:
        if happening is first_draw:
            if move.verb not in ("draw", "end"):
                yield msg("That space has a boost.")
            drew = _drew(after.ruleset, _drawn(happenings), viewer == happening.seat)
            yield drew.filled(player=Player(happening.seat))
        elif happening.what == "fizzled" and happening.card:
            if happening.card.kind not in fizzled:
                yield _consequence(happening, after, viewer)
            fizzled.add(happening.card.kind)
        elif happening.what != "drew":
            yield _consequence(happening, after, viewer)


def _consequence(happening: Happening, after: EmpireState, viewer: int | None) -> Words:
    what, seat, card, space, number = happening
    player, ruleset = Player(seat), after.ruleset
    if what == "revealed" and after.revealed:
        land = LAND_TITLES[after.revealed.colour]
        if after.revealed.boost:
            return msg("{player} discovered a tile with a boost: {land}.", player=player, land=land)
        return msg("{player} discovered a tile: {land}.", player=player, land=land)
    if what == "stole" and card:
        took = _TOOK[card.colour]
        if _shows_face(ruleset, card, viewer in (seat, number)):
            took = msg("{player} took {card} from {victim}.", card=ruleset.title(card))
        return took.filled(player=player, victim=Player(number))
    if what == "fizzled" and card:
        if ruleset.effect(card).deed in ("lower", "destroy") and after.towers_of(seat):
            spared = msg("{card} spared {player}’s last tower, which is safe in a Beginner game.")
            return spared.filled(card=ruleset.title(card), player=player)
        return _NO_EFFECT.filled(card=ruleset.title(card))
    return _CONSEQUENCES[what].filled(player=player, where=places_of(space), level=number)
