from clifftop.core.messages import msg, term
from clifftop.games.spires.rules.squares import heading, onward
from clifftop.games.spires.rules.talent import Example, Talent
from clifftop.games.spires.rules.turn import Turn


class Polisher(Talent):
    name = "polisher"
    classic = "harpies"
    title = term("talent", "Polisher")
    power = msg("After each step, the rival’s builder slides on in the same direction.")
    ruling = msg(
        "It slides while the next square is free and no higher, and goes on with its turn from"
        " where it stops. A slide is not a move, and wins nothing."
    )
    glyph = "M10 3l2 6 6 2-6 2-2 6-2-6-6-2 6-2zM19 3v4M17 5h4M13 21h8"
    example = Example(
        "00000/00000/00000/00000/00000", "a5,a4", "b2,e1", "a4-b4+a4", crossed=("c2", "c3")
    )

    banned_with = ("runner", "lamplighter", "trapper")
    ban_reason = msg("The slide would override the other talent’s way of moving.")

    shifts_rival = True

    def after_rival_move(self, turn: Turn) -> Turn:
        at, way = turn.builder, heading(*turn.moves[-1][:2])
        while (to := onward(at, way)) is not None and turn.is_free(to) and turn.rise(at, to) <= 0:
            at = to
        return turn if at == turn.builder else turn.forced({turn.builder: at})
