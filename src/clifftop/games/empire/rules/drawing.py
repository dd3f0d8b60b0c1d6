"""A position as a picture, with only what its viewer may know."""

from collections.abc import Iterator
from statistics import fmean

from clifftop.core.board import drawing
from clifftop.core.board.drawing import SEAT_CODES, SEAT_FILLS, SEAT_LETTERS, painted
from clifftop.core.board.hexes import centre, write_cell
from clifftop.core.messages import Reader, Words, msg
from clifftop.games.empire.rules.cards import Cards
from clifftop.games.empire.rules.land import SPACE_LETTERS, Space
from clifftop.games.empire.rules.legality import question
from clifftop.games.empire.rules.names import COLOUR_TITLES, coloured, tally_of
from clifftop.games.empire.rules.position import TOWERS_TO_WIN, Position

_LAND_CODES = {"yellow": "33", "blue": "36", "red": "31"}
_LAND_FILLS = {"yellow": "#f0cf6a", "blue": "#8fd3e0", "red": "#dd8a80"}
_QUESTIONS = {
    "setup": msg("Round {round}: place a first tower."),
    "rebuild": msg("Round {round}: place a new tower, or decline."),
    "settle": msg("Round {round}: place a tower on the new tile."),
    "action": msg("Round {round}: take an action."),
    "lay": msg("Round {round}: lay the tile."),
    "play": msg("Round {round}: play cards, or end the turn."),
    "instant": msg("Round {round}: resolve an instant."),
    "answer": msg("Round {round}: allow the card, or play a Ward."),
    "discard": msg("Round {round}: discard a card."),
}


def _mark(state: Position, space: Space) -> str:
    tower = state.tower_on.get(space)
    if tower is None:
        return "*" if state.land.has_boost(space) else "."
    return f"{SEAT_LETTERS[tower.owner]}{tower.level}"


def as_text(
    state: Position, viewer: int | None, colour: bool, reader: Reader, is_over: bool
) -> str:
    """Round each tile's name stand the letters of the spaces that own its six edges."""
    cells = {}
    for tile in state.land.tiles:
        code = _LAND_CODES[tile.face.colour]
        e, ne, nw, w, sw, se = (SPACE_LETTERS[tile.space_at(edge).part] for edge in range(6))
        marks = " ".join(SPACE_LETTERS[space.part] + _mark(state, space) for space in tile.spaces)
        rows = (f"{nw} ^ {ne}", f"{w} {write_cell(tile.cell):^7} {e}", marks, f"{sw} v {se}")
        cells[tile.cell] = [(row, "1" if row is marks else code) for row in rows]
    lines = drawing.hex_rows(cells, 14, colour)
    for seat in state.seats_in:
        tall = f"{SEAT_LETTERS[seat]} {len(state.tall_towers(seat))}/{TOWERS_TO_WIN}"
        hand = reader.read(_hand(state, seat, viewer))
        lines.append(f"{painted(tall, SEAT_CODES[seat], colour)}  {hand}")
    return "\n".join([*lines, *map(reader.read, _what_waits(state, is_over))])


def _titles(state: Position, cards: Cards) -> Words:
    return tally_of(coloured(card.colour, state.ruleset.title(card)) for card in cards)


def _hand(state: Position, seat: int, viewer: int | None) -> Words:
    if not state.hands[seat]:
        return msg("cards: none")
    backs = tally_of(COLOUR_TITLES[back] for back in state.backs(seat))
    return msg(
        "cards: {cards}", cards=_titles(state, state.hands[seat]) if seat == viewer else backs
    )


def _what_waits(state: Position, is_over: bool) -> Iterator[Words]:
    if state.revealed and state.revealed.boost:
        yield msg("Turned up: {colour} with a boost.", colour=COLOUR_TITLES[state.revealed.colour])
    elif state.revealed:
        yield msg("Turned up: {colour}.", colour=COLOUR_TITLES[state.revealed.colour])
    if state.instants:
        yield msg("To resolve: {cards}", cards=_titles(state, state.instants))
    if state.attack:
        card, space = state.ruleset.titles[state.attack.kind], state.attack.space
        if space:
            yield msg("{card} is aimed at {space}.", card=card, space=str(space))
        else:
            yield msg("{card} is aimed at a hand.", card=card)
    if not is_over:
        yield _QUESTIONS[question(state)].filled(round=state.round)


def as_svg(state: Position) -> str:
    shapes = []
    for tile in state.land.tiles:
        size = 6 // len(tile.spaces)
        for space in tile.spaces:
            first = tile.rotation + space.part * size
            points = [drawing.corner(tile.cell, first + n) for n in range(size + (size < 6))]
            points += [centre(tile.cell)] if size == 2 else []
            middle = fmean(x for x, _ in points), fmean(y for _, y in points)
            shapes.append(drawing.polygon(points, _LAND_FILLS[tile.face.colour]))
            if tower := state.tower_on.get(space):
                shapes.append(
                    drawing.disc(middle, 0.3, SEAT_FILLS[tower.owner], _mark(state, space))
                )
            else:
                shapes.append(
                    drawing.label(middle, str(space) + "★" * state.land.has_boost(space), 0.22)
                )
    return drawing.picture(shapes, map(centre, state.land.by_cell), 1.1, 44)
