from clifftop.core.messages import Words, msg, term
from clifftop.games.spires.rules.squares import NEIGHBOURS, RIM, SIZE, SQUARES, Square
from clifftop.games.spires.rules.talent import Example, Talent
from clifftop.games.spires.rules.turn import Turn


def _around(square: Square) -> tuple[Square, ...]:
    rank, file = divmod(square, SIZE)
    ways = (-1, 0, 1)
    near = {(rank + up) % SIZE * SIZE + (file + across) % SIZE for up in ways for across in ways}
    return tuple(sorted(near - {square}))


_AROUND = tuple(map(_around, SQUARES))


class Navigator(Talent):
    name = "navigator"
    classic = "urania"
    title = term("talent", "Navigator")
    power = msg("Moves and builds as if the opposite edges of the board were joined.")
    ruling = msg(
        "So a1 touches a5, e1 and e5. A step across the edge keeps its direction. No other talent"
        " reaches across."
    )
    glyph = "M3 12a9 9 0 1018 0 9 9 0 10-18 0M16 8l-2.500 5.500L8 16l2.500-5.500z"
    example = Example("00000/00000/00000/00000/00000", "b5,e3", "d1,e5", "e3-a3+a4", centre="b3")

    def around(self, square: Square) -> tuple[Square, ...]:
        return _AROUND[square]

    def prompt(self, turn: Turn) -> Words | None:
        if turn.builder not in RIM:
            return None
        if turn.moves:
            return msg("Tap a violet square to build there, even across the edge.")
        return msg("Tap a gold square to move there, even across the edge.")

    def tell(self, turn: Turn, player: Words) -> Words | None:
        if turn.moves[0].target in NEIGHBOURS[turn.moves[0].source]:
            return None
        return msg("{player} crossed the edge of the board.", player=player)
