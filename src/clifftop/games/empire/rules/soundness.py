"""Refuses a position that play could not go on from, or that has lost or doubled a piece."""

from collections import Counter
from collections.abc import Iterator

from clifftop.core.board.hexes import are_connected
from clifftop.core.errors import InvalidInput
from clifftop.core.messages import Words, msg
from clifftop.games.empire.rules.cards import COLOURS, HAND_LIMIT
from clifftop.games.empire.rules.legality import targets
from clifftop.games.empire.rules.memory import are_sound
from clifftop.games.empire.rules.names import DECK_TITLES
from clifftop.games.empire.rules.position import LAST_ROUND
from clifftop.games.empire.rules.state import EmpireState


def check_position(state: EmpireState) -> None:
    for faults in (_of_seats, _of_land, _of_cards, _of_the_turn):
        for fault in faults(state):
            raise InvalidInput(fault)


def _of_seats(state: EmpireState) -> Iterator[Words]:
    named = {state.first, state.active, state.decider, *state.out}
    named |= {clue.knower for clue in state.known}
    if max(named | {tower.owner for tower in state.towers}) >= state.players:
        yield msg(
            "There are {players} hands, so the seats are 0 to {last}.",
            players=state.players,
            last=state.players - 1,
        )
    if not state.seats_in:
        yield msg("At least one player is still in the game.")
    if any(state.hands[seat] or state.towers_of(seat) for seat in state.out):
        yield msg("A player who is out has no card and no tower.")
    if not 1 <= state.round <= LAST_ROUND + 1:
        yield msg("A game has rounds 1 to {last}.", last=LAST_ROUND)


def _of_land(state: EmpireState) -> Iterator[Words]:
    tiles, box = state.land.tiles, state.ruleset.stack
    layout = state.ruleset.layout_of(state.land, state.players)
    if layout is None:
        yield msg(
            "The tiles must begin with a starting layout for {players} players.",
            players=state.players,
        )
        return
    faces = [tile.face for tile in tiles[len(layout.tiles) :]]
    if Counter([*faces, *state.stack, *filter(None, [state.revealed])]) != Counter(box):
        yield msg(
            "The tiles laid, turned up and in the stack must be the {total} of the box.",
            total=len(box),
        )
    if len(state.land.by_cell) < len(tiles) or not are_connected(state.land.by_cell):
        yield msg("The tiles must lie on different cells, and all be joined.")
    for tower in state.towers:
        if tower.space not in state.land.adjacent or state.tower_on[tower.space] is not tower:
            yield msg("There is no room for a tower on {space}.", space=str(tower.space))


def _of_cards(state: EmpireState) -> Iterator[Words]:
    held, drawn = sum(state.hands, ()), state.instants + state.spent
    cards = Counter(sum((*state.decks, *state.piles, held, drawn), ()))
    for card, count in Counter(state.ruleset.cards).items():
        if cards[card] != count:
            yield msg(
                "The box has {wanted} of the card {card}, and this position has {found}.",
                wanted=count,
                card=str(card),
                found=cards[card],
            )
    for colour, deck, pile in zip(COLOURS, state.decks, state.piles, strict=True):
        if any(card.colour != colour for card in deck + pile):
            yield msg(
                "A deck or its discard pile holds a card of another colour: {deck}.",
                deck=DECK_TITLES[colour],
            )
    is_instant = state.ruleset.is_instant
    if any(map(is_instant, held)) or not all(map(is_instant, drawn)):
        yield msg("A hand holds only action cards, and only instants wait to be resolved.")
    if not are_sound(state.known, state.hands):
        yield msg(
            "The field 'known' must agree with the hands, and each seat must know all that is"
            " public. You may leave the field out."
        )


def _of_the_turn(state: EmpireState) -> Iterator[Words]:
    if state.result:
        return
    if {state.active, state.decider} & state.out:
        yield msg("A player who is out has no turn.")
    if bool(state.towers_of(state.active)) == (state.phase in ("setup", "rebuild", "settle")):
        yield msg(
            "The phase is 'setup', 'rebuild' or 'settle' exactly when the player has no tower."
        )
    if sum(map(bool, (state.revealed, state.attack, state.instants))) > 1:
        yield msg("Only one of a turned-up tile, an attack and instants can be waiting.")
    if state.instants and state.phase not in ("action", "play", "draw"):
        yield msg("An instant waits only in a player’s own turn.")
    if state.revealed and state.phase not in ("settle", "play"):
        yield msg("A tile is turned up only in the phase 'settle' or 'play'.")
    if state.attack and not _is_sound_attack(state):
        yield msg("That attack cannot have been made.")
    taken = state.tower_on.keys() & state.land.tiles[-1].spaces
    stuck = {
        "setup": len(state.vacant) < sum(not state.towers_of(seat) for seat in state.seats_in),
        "rebuild": not (state.vacant or state.stack),
        "settle": bool(taken) and not state.revealed,
        "draw": not state.instants,
    }
    if stuck.get(state.phase) or not state.options:
        yield msg("There is nothing to decide in the phase {phase} here.", phase=state.phase)


def _is_sound_attack(state: EmpireState) -> bool:
    if state.attack is None or state.phase != "play":
        return False
    kind, victim, space, warded = state.attack
    if kind not in state.ruleset.attacks:
        return False
    if warded:
        return victim != state.active and len(state.hands[victim]) >= HAND_LIMIT
    aimed = (space or victim) in targets(state, state.ruleset.effects[kind])
    return aimed and (space is None or state.tower_on[space].owner == victim)
