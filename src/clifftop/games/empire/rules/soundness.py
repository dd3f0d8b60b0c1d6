"""Refuses a position that play could not go on from, or that has lost or doubled a piece."""

from collections import Counter
from collections.abc import Iterator

from clifftop.core.errors import InvalidInput
from clifftop.core.hexes import are_connected
from clifftop.games.empire.rules.cards import ALL_CARDS, COLOURS, HAND_LIMIT, Card
from clifftop.games.empire.rules.land import LAYOUTS, STACK
from clifftop.games.empire.rules.legality import targets
from clifftop.games.empire.rules.position import LAST_ROUND
from clifftop.games.empire.rules.state import EmpireState


def check_position(state: EmpireState) -> None:
    for faults in (_of_seats, _of_land, _of_cards, _of_the_turn):
        for fault in faults(state):
            raise InvalidInput(fault)


def _of_seats(state: EmpireState) -> Iterator[str]:
    named = {state.first, state.active, state.decider, *state.out}
    if max(named | {tower.owner for tower in state.towers}) >= state.players:
        yield f"There are {state.players} hands, so the seats are 0 to {state.players - 1}."
    if not state.seats_in:
        yield "At least one player is still in the game."
    if any(state.hands[seat] or state.towers_of(seat) for seat in state.out):
        yield "A player who is out has no card and no tower."
    if not 1 <= state.round <= LAST_ROUND + 1:
        yield f"A game has rounds 1 to {LAST_ROUND}."


def _of_land(state: EmpireState) -> Iterator[str]:
    tiles = state.land.tiles
    start = LAYOUTS[state.players].get(state.land.layout(state.players) or "")
    if start is None:
        yield f"The tiles must begin with a starting layout for {state.players} players."
    faces = [tile.face for tile in tiles[len(start or ()) :]]
    if Counter([*faces, *state.stack, *filter(None, [state.revealed])]) != Counter(STACK):
        yield f"The tiles laid, turned up and in the stack must be the {len(STACK)} of the box."
    if len(state.land.by_cell) < len(tiles) or not are_connected(state.land.by_cell):
        yield "The tiles must lie on different cells, and all be joined."
    for tower in state.towers:
        if tower.space not in state.land.adjacent or state.tower_on[tower.space] is not tower:
            yield f"There is no room for a tower on {tower.space}."


def _of_cards(state: EmpireState) -> Iterator[str]:
    held, drawn = sum(state.hands, ()), state.instants + state.spent
    cards = Counter(sum((*state.decks, *state.piles, held, drawn), ()))
    for card, count in Counter(ALL_CARDS).items():
        if cards[card] != count:
            yield f"The box has {count} of the card {card}, and this position has {cards[card]}."
    for colour, deck, pile in zip(COLOURS, state.decks, state.piles, strict=True):
        if any(card.colour != colour for card in deck + pile):
            yield f"The {colour} deck and pile hold only {colour} cards."
    if any(card.is_instant for card in held) or not all(card.is_instant for card in drawn):
        yield "A hand holds only action cards, and only instants wait to be resolved."


def _of_the_turn(state: EmpireState) -> Iterator[str]:
    if state.result:
        return
    if {state.active, state.decider} & state.out:
        yield "A player who is out has no turn."
    if bool(state.towers_of(state.active)) == (state.phase in ("setup", "rebuild", "settle")):
        yield "A player with no tower is in the phase setup, rebuild or settle, and only they are."
    if sum(map(bool, (state.revealed, state.attack, state.instants))) > 1:
        yield "Only one of a turned-up tile, an attack and instants can be waiting."
    if state.instants and state.phase not in ("action", "play", "draw"):
        yield "An instant waits only in a player’s own turn."
    if state.revealed and state.phase not in ("settle", "play"):
        yield "A tile is turned up only in the phase settle or play."
    if state.attack and not _is_sound_attack(state):
        yield "That attack cannot have been made."
    taken = state.tower_on.keys() & state.land.tiles[-1].spaces
    stuck = {
        "setup": len(state.vacant) < sum(not state.towers_of(seat) for seat in state.seats_in),
        "rebuild": not (state.vacant or state.stack),
        "settle": bool(taken) and not state.revealed,
        "draw": not state.instants,
    }
    if stuck.get(state.phase) or not state.options:
        yield f"There is nothing to decide in the phase {state.phase} here."


def _is_sound_attack(state: EmpireState) -> bool:
    if state.attack is None or state.phase != "play":
        return False
    kind, victim, space, warded = state.attack
    if warded:
        return victim != state.active and len(state.hands[victim]) >= HAND_LIMIT
    aimed = (space or victim) in targets(state, Card("", kind))
    return aimed and (space is None or state.tower_on[space].owner == victim)
