"""A move and its consequences in words, with only what the viewer may know."""

from collections import Counter
from collections.abc import Iterator

from clifftop.core.board.places import Places
from clifftop.core.messages import Player, Words, all_of, msg, sentences, term
from clifftop.core.presenter import Entry
from clifftop.games.empire.models import EntryUi
from clifftop.games.empire.rules.cards import Card
from clifftop.games.empire.rules.land import Space
from clifftop.games.empire.rules.moves import Move, Site, Target
from clifftop.games.empire.rules.names import LAND_TITLES, backs
from clifftop.games.empire.rules.playing import Happening, Play
from clifftop.games.empire.rules.ruleset import EmpireRuleset
from clifftop.games.empire.rules.state import EmpireState

# A move that is in neither of these is told by its consequences alone.
_DID = {
    "pass": msg("{player} had to pass."),
    "decline": msg("{player} waited."),
    "end": msg("{player} ended the turn."),
    "ward": msg("{player} stopped it with a Ward."),
    "allow": msg("{player} allowed it."),
}
_DID_WITH_A_CARD = {
    "play": msg("{player} played {card}."),
    "resolve": msg("{player} resolved {card}."),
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
_DOING = {
    "place": term("the name of a move", "building{where}"),
    "build": term("the name of a move", "building{where}"),
    "discover": term("the name of a move", "discovering a tile"),
    "lay": term("the name of a move", "laying the tile{where}"),
    "pass": term("the name of a move", "passing"),
    "decline": term("the name of a move", "waiting"),
    "play": term("the name of a move", "playing {card}{where}"),
    "resolve": term("the name of a move", "resolving {card}{where}"),
    "discard": term("the name of a move", "discarding {card}"),
    "end": term("the name of a move", "ending the turn"),
    "ward": term("the name of a move", "playing a Ward"),
    "allow": term("the name of a move", "allowing the card"),
}
_DRAWING = {
    "yellow": term("the name of a move", "drawing a yellow card"),
    "blue": term("the name of a move", "drawing a blue card"),
    "red": term("the name of a move", "drawing a red card"),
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


def name(state: EmpireState, text: str) -> Words:
    verb, card, target = state.check(text)
    if verb == "draw":
        return _DRAWING[str(target)]
    return _DOING[verb].filled(card=card and state.ruleset.title(card), where=_where(target))


def _where(target: Target) -> Places:
    if isinstance(target, Site):
        return Places.of([target.cell])
    return Places((str(target),) if isinstance(target, Space) else ())


def _drawn(happenings: list[Happening]) -> list[Card]:
    return [h.card for h in happenings if h.what == "drew" and h.card]


def _news(move: Move, seat: int, happenings: list[Happening]) -> list[int]:
    seats = {happening.seat for happening in happenings if happening.what in _UNCHOSEN}
    return sorted(seats | {seat} if seats or move.verb == "resolve" else seats)


def _as_seen(ruleset: EmpireRuleset, cards: list[Card], sees_faces: bool) -> Words:
    """The one place where the log names a card that may be secret. An instant never is."""
    known = [card for card in cards if sees_faces or ruleset.is_instant(card)]
    unknown = Counter(card.colour for card in cards if card not in known)
    return all_of([*(backs(*colour) for colour in unknown.items()), *map(ruleset.title, known)])


def _did(before: EmpireState, move: Move, after: EmpireState) -> Words | None:
    verb, card, target = move
    player = Player(before.decider)
    if isinstance(target, Site) and before.revealed:
        land = LAND_TITLES[before.revealed.colour]
        return msg("{player} laid {land}{where}.", player=player, land=land, where=_where(target))
    if card is None:
        return _DID[verb].filled(player=player) if verb in _DID else None
    title = before.ruleset.title(card)
    if isinstance(target, Card):
        lost = before.ruleset.title(target)
        return msg("{player} lost {lost} to the {card}.", player=player, lost=lost, card=title)
    if verb != "play" or after.attack is None:
        return _DID_WITH_A_CARD[verb].filled(player=player, card=title)
    if after.attack.space:
        aimed = msg("{player} aimed {card} at {victim}’s tower{where}.", where=_where(target))
    else:
        aimed = msg("{player} aimed {card} at {victim}.")
    return aimed.filled(player=player, card=title, victim=Player(after.attack.victim))


def _consequences(
    move: Move, happenings: list[Happening], after: EmpireState, viewer: int | None
) -> Iterator[Words]:
    """All the cards that were drawn are told at once, where the first was."""
    first_draw = next((h for h in happenings if h.what == "drew"), None)
    for happening in happenings:
        if happening.what != "drew":
            yield _consequence(happening, after, viewer)
        elif happening is first_draw:
            cards = _as_seen(after.ruleset, _drawn(happenings), viewer == happening.seat)
            if move.verb in ("draw", "end"):
                drew = msg("{player} drew {cards}.")
            else:
                drew = msg("{player} drew {cards} for the boost.")
            yield drew.filled(player=Player(happening.seat), cards=cards)


def _consequence(happening: Happening, after: EmpireState, viewer: int | None) -> Words:
    what, seat, card, space, number = happening
    player, ruleset = Player(seat), after.ruleset
    if what == "revealed" and after.revealed:
        land = LAND_TITLES[after.revealed.colour]
        if after.revealed.boost:
            return msg("{player} turned up {land} with a boost.", player=player, land=land)
        return msg("{player} turned up {land}.", player=player, land=land)
    if what == "stole" and card:
        return msg(
            "{player} took {card} from {victim}.",
            player=player,
            card=_as_seen(ruleset, [card], viewer in (seat, number)),
            victim=Player(number),
        )
    if what == "fizzled" and card:
        if ruleset.effect(card).deed in ("lower", "destroy") and after.towers_of(seat):
            spared = msg("{card} spared {player}’s last tower, as it does at Beginner.")
            return spared.filled(card=ruleset.title(card), player=player)
        return msg("{card} had no target.", card=ruleset.title(card))
    return _CONSEQUENCES[what].filled(player=player, where=_where(space), level=number)
