"""A position's taps."""

from itertools import groupby
from typing import cast

from clifftop.core.board.hexes import write_cell
from clifftop.core.messages import Player, Words, msg, plural, sentences, term
from clifftop.core.steps import Choice, Step
from clifftop.games.empire.models import Show
from clifftop.games.empire.rules.cards import HAND_LIMIT, Card
from clifftop.games.empire.rules.land import Face, Space, Tile
from clifftop.games.empire.rules.legality import question
from clifftop.games.empire.rules.moves import Move, Site
from clifftop.games.empire.rules.names import LAND_TITLES
from clifftop.games.empire.rules.ruleset import EmpireRuleset
from clifftop.games.empire.rules.state import EmpireState, tile_view

_PROMPTS = {
    "setup": msg("Tap a space for your first tower."),
    "rebuild": msg("You have no tower. Start a new one, or wait."),
    "settle": msg("Tap a space on the new tile for your tower."),
    "action": msg("Tap a marked space to build, or choose Draw or Discover."),
    "lay": msg("Tap an outline to try the tile there."),
    "play": msg("Tap a card to play it, or end your turn."),
    "instant": msg("Tap the instant card that should take effect first."),
}
# By the number of answers on offer.
_ANSWER_PROMPTS = (msg("Look at your cards to answer."), msg("You have no Ward."), msg("Stop it?"))
_BUTTONS = {
    "draw": term("take a card", "Draw"),
    "discover": term("turn up a tile", "Discover"),
    "pass": term("take no action", "Pass"),
    "decline": term("place no tower yet", "Wait"),
    "allow": term("let a card take effect", "Allow"),
    "ward": msg("Play Ward"),
    "end": msg("End turn"),
}


def needs_hand(move: Move) -> bool:
    """Whether being offered `move` tells something of the mover's cards."""
    return move.verb in ("play", "discard", "ward") or isinstance(move.target, Card)


def first_choice(state: EmpireState, sees_hand: bool) -> Choice:
    asked = question(state)
    # Only a victim who has looked at their cards may answer, even to allow it.
    blind = not sees_hand and asked == "answer"
    moves = [move for move in state.options if sees_hand or not (blind or needs_hand(move))]
    steps: list[Step] = []
    for (verb, card), group in groupby(moves, key=lambda move: (move.verb, move.card)):
        steps += _steps(state, verb, card, list(group), sees_hand)
    if asked == "instant" and len(set(state.instants)) == 1 and steps and steps[0].then:
        # With one instant there is no order to choose, so its targets come first.
        only, targets = steps[0], steps[0].then
        return Choice(targets.prompt, tuple(_prefixed(only.text, step) for step in targets.steps))
    return Choice(_prompt(state, asked, steps, sees_hand), tuple(steps))


def _prefixed(text: str, step: Step) -> Step:
    return Step(step.kind, step.target, text + step.text, step.then, step.label, step.show)


def _prompt(state: EmpireState, asked: str, steps: list[Step], sees_hand: bool) -> Words:
    if state.attack and asked == "answer":
        card = state.ruleset.titles[state.attack.kind]
        if state.attack.space:
            threat = msg("{card} is aimed at your tower.", card=card)
        else:
            threat = msg("{card} is aimed at your hand.", card=card)
        return sentences(threat, _ANSWER_PROMPTS[len(steps)])
    if not steps:
        return msg("Look at your cards to discard one.")
    if asked == "discard":
        return plural(
            "You may hold only {limit} cards. Tap one to discard ({count} to go).",
            "You may hold only {limit} cards. Tap one to discard ({count} to go).",
            len(state.hands[state.decider]) - HAND_LIMIT + bool(state.attack),
            limit=HAND_LIMIT,
        )
    if asked == "play" and len(steps) == 1:
        if sees_hand:
            return msg("No card can be played now.")
        return msg("Look at your cards, or end your turn.")
    if asked == "action" and all(step.kind != "space" for step in steps):
        return msg("There is nowhere to build. Choose an action below.")
    return _PROMPTS[asked]


def _confirm(question: Words, label: Words) -> Choice:
    return Choice(question, (Step("confirm", None, "", label=label),))


def _steps(
    state: EmpireState, verb: str, card: Card | None, moves: list[Move], sees_hand: bool
) -> list[Step]:
    if card and verb == "discard":
        ask = msg("Discard {card}?", card=state.ruleset.title(card))
        sure = _confirm(ask, term("give up a card", "Discard"))
        return [Step("card", str(card), str(moves[0]), sure)]
    if card:
        kind = "card" if verb == "play" else "instant"
        return [Step(kind, str(card), f"{verb} {card}", _targets(state.ruleset, card, moves))]
    match verb:
        case "place" | "build":
            return [Step("space", str(move.target), str(move)) for move in moves]
        case "draw":
            return [Step(verb, None, "", _decks(moves), _BUTTONS[verb])]
        case "discover":
            sure = _confirm(msg("Turn up the top tile? You must then lay it."), msg("Turn it up"))
            return [Step(verb, None, verb, sure, _BUTTONS[verb])]
        case "lay":
            return _sites(cast(Face, state.revealed), [cast(Site, move.target) for move in moves])
        case "end":
            return [Step(verb, None, verb, _before_ending(state, sees_hand), _BUTTONS[verb])]
        case "ward":
            show = Show(card=str(state.ward_of(state.decider)))
            return [Step(verb, None, verb, label=_BUTTONS[verb], show=show)]
    return [Step(verb, None, verb, label=_BUTTONS[verb])]


def _decks(moves: list[Move]) -> Choice:
    decks = (Step("deck", str(m.target), str(m), label=LAND_TITLES[str(m.target)]) for m in moves)
    return Choice(msg("Tap the deck to draw from."), tuple(decks))


def _before_ending(state: EmpireState, sees_hand: bool) -> Choice | None:
    if sees_hand and len(state.options) > 1:
        return _confirm(msg("You can still play a card. End anyway?"), msg("Yes, end turn"))
    if not sees_hand and state.hands[state.active]:
        return _confirm(
            msg("You might still be able to play a card. End anyway?"), msg("Yes, end turn")
        )
    return None


def _sites(face: Face, sites: list[Site]) -> list[Step]:
    rotations = tuple(
        Step(
            "rotation",
            None,
            f" {turn}",
            label=msg("Lay it"),
            show=Show(edges=tile_view(Tile((0, 0), face, turn))["edges"]),
        )
        for turn in face.rotations
    )
    ask = msg("Rotate the tile as you like, then lay it.") if rotations[1:] else msg("Lay it here?")
    then = Choice(ask, rotations)
    cells = dict.fromkeys(write_cell(site.cell) for site in sites)
    return [Step("cell", cell, f"lay {cell}", then) for cell in cells]


def _targets(ruleset: EmpireRuleset, card: Card, moves: list[Move]) -> Choice:
    title, effect = ruleset.title(card), ruleset.effect(card)
    if effect.deed == "discover":
        ask = msg("{card}: turn up the top tile and lay it?", card=title)
        return _confirm(ask, msg("Play {card}", card=title))
    if moves[0].target is None:
        ask = msg("{card} has no target now, so it does nothing.", card=title)
        return _confirm(ask, msg("Go on"))
    steps = []
    for _, _, target in moves:
        if isinstance(target, int):
            steps.append(Step("seat", f"seat {target}", f" {target}", label=Player(target)))
        else:
            kind = "space" if isinstance(target, Space) else "card"
            steps.append(Step(kind, str(target), f" {target}"))
    prompt = term("a card and its sentence", "{card}: {text}", card=title, text=effect.text)
    return Choice(prompt, tuple(steps))
