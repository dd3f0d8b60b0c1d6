from collections.abc import Iterable

from clifftop.core.messages import Words, msg, term
from clifftop.games.spires.rules.squares import NAMES, NEIGHBOURS, Square, beyond
from clifftop.games.spires.rules.talent import Example, Talent
from clifftop.games.spires.rules.turn import Action, Turn


class Ferryman(Talent):
    name = "ferryman"
    classic = "charon"
    title = term("talent", "Ferryman")
    power = msg(
        "Before moving, may carry a rival builder from beside its own to the square on the"
        " opposite side."
    )
    ruling = msg(
        "The square on the opposite side must be free, at any level. The builder may then take the"
        " rival’s old square."
    )
    glyph = "M3 15h18l-4 5H7zM17 3l-5 12M7 15v-4"
    example = Example("00000/00000/00000/00000/00000", "a5,c3", "b3,e1", "c3@b3-c4+b4")

    use_label = msg("Carry across")

    def uses(self, turn: Turn) -> Iterable[Square | str]:
        if turn.last != "select":
            return ()
        return [at for at in turn.exposed if _landing(turn, at) is not None]

    def after_use(self, turn: Turn, action: Action) -> Turn:
        return turn.forced({action.square: _landing(turn, action.square)})

    def prompt(self, turn: Turn) -> Words | None:
        if not self.uses(turn):
            return None
        return msg("Tap a rival to carry it across first, or a gold square just to move.")

    def tell(self, turn: Turn, player: Words) -> Words | None:
        if not turn.uses:
            return None
        source = turn.uses[0].square
        return msg(
            "{player} first carried a rival from {source} to {to}.",
            player=player,
            source=NAMES[source],
            to=NAMES[2 * turn.moves[0].source - source],
        )


def _landing(turn: Turn, rival: Square) -> Square | None:
    landing = beyond(rival, turn.builder) if rival in NEIGHBOURS[turn.builder] else None
    return landing if landing is not None and turn.is_free(landing) else None
