"""A position's taps."""

from itertools import groupby
from typing import cast

from clifftop.core.hexes import write_cell
from clifftop.core.steps import Choice, Step
from clifftop.games.empire.rules.cards import HAND_LIMIT, KINDS, WARD, Card
from clifftop.games.empire.rules.land import LANDS, Face, Space, Tile
from clifftop.games.empire.rules.legality import question
from clifftop.games.empire.rules.moves import Move, Site
from clifftop.games.empire.rules.state import EmpireState, tile_view

_PROMPTS = {
    "setup": "Tap a space for your first tower.",
    "rebuild": "You have no tower. Start a new one, or wait.",
    "settle": "Tap a space on the new tile for your tower.",
    "action": "Tap a marked space to build, or Draw or Discover.",
    "lay": "Tap an outline to try the tile there.",
    "play": "Tap a card to play it, or end your turn.",
    "instant": "Tap the instant to resolve first.",
}
_BUTTONS = {"pass": "Pass", "decline": "Wait", "allow": "Allow", "ward": "Play Ward"}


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


def _prompt(state: EmpireState, asked: str, steps: list[Step], sees_hand: bool) -> str:
    if state.attack and asked == "answer":
        aimed_at = "tower" if state.attack.space else "hand"
        ask = ("Look at your cards to answer.", "You have no Ward.", "Stop it?")[len(steps)]
        return f"{state.attack.kind.title()} is aimed at your {aimed_at}. {ask}"
    if not steps:
        return "Look at your cards to discard one."
    if asked == "discard":
        extra = len(state.hands[state.decider]) - HAND_LIMIT + bool(state.attack)
        return f"The hand limit is five. Tap a card to discard ({extra} to go)."
    if asked == "play" and len(steps) == 1:
        return (
            "No card can be played now." if sees_hand else "Look at your cards, or end your turn."
        )
    if asked == "action" and all(step.kind != "space" for step in steps):
        return "There is nowhere to build. Choose an action below."
    return _PROMPTS[asked]


def _confirm(question: str, label: str) -> Choice:
    return Choice(question, (Step("confirm", None, "", label=label),))


def _steps(
    state: EmpireState, verb: str, card: Card | None, moves: list[Move], sees_hand: bool
) -> list[Step]:
    match verb:
        case "place" | "build":
            return [Step("space", str(move.target), str(move)) for move in moves]
        case "draw":
            decks = (Step("deck", str(m.target), str(m), label=LANDS[str(m.target)]) for m in moves)
            return [
                Step("draw", None, "", Choice("Tap the deck to draw from.", tuple(decks)), "Draw")
            ]
        case "discover":
            sure = _confirm("Turn up the top tile? You must then lay it.", "Turn it up")
            return [Step(verb, None, verb, sure, "Discover")]
        case "lay":
            return _sites(cast(Face, state.revealed), [cast(Site, move.target) for move in moves])
        case "end":
            hand = state.hands[state.active]
            playable = len(state.options) > 1 if sees_hand else bool(hand)
            sure = _confirm(
                f"You {'can' if sees_hand else 'may'} still play a card. End anyway?",
                "Yes, end turn",
            )
            return [Step(verb, None, verb, sure if playable else None, "End turn")]
        case "discard":
            sure = _confirm(f"Discard {cast(Card, card).kind.title()}?", "Discard")
            return [Step("card", str(card), str(moves[0]), sure)]
        case "play" | "resolve":
            kind = "card" if verb == "play" else "instant"
            return [Step(kind, str(card), f"{verb} {card}", _targets(cast(Card, card), moves))]
        case "ward":
            return [Step(verb, None, verb, label=_BUTTONS[verb], show={"card": str(WARD)})]
    return [Step(verb, None, verb, label=_BUTTONS[verb])]


def _sites(face: Face, sites: list[Site]) -> list[Step]:
    rotations = tuple(
        Step(
            "rotation",
            None,
            f" {turn}",
            label="Lay it",
            show={"edges": tile_view(Tile((0, 0), face, turn))["edges"]},
        )
        for turn in face.rotations
    )
    then = Choice(
        "Rotate the tile as you like, then lay it." if rotations[1:] else "Lay it here?", rotations
    )
    cells = dict.fromkeys(write_cell(site.cell) for site in sites)
    return [Step("cell", cell, f"lay {cell}", then) for cell in cells]


def _targets(card: Card, moves: list[Move]) -> Choice:
    title = card.kind.title()
    if moves[0].target is None:
        if card.is_instant:
            return _confirm(f"{title} has no target now, so it does nothing.", "Go on")
        return _confirm(f"{title}: turn up the top tile and lay it?", f"Play {title}")
    steps = []
    for _, _, target in moves:
        if isinstance(target, int):
            steps.append(Step("seat", f"seat {target}", f" {target}", label=f"{{{target}}}"))
        else:
            steps.append(
                Step("space" if isinstance(target, Space) else "card", str(target), f" {target}")
            )
    return Choice(f"{title}: {KINDS[card.kind].text}", tuple(steps))
