from collections.abc import Iterable

from clifftop.core.messages import Words, msg, term
from clifftop.games.spires.rules.squares import NAMES, NEIGHBOURS, Square
from clifftop.games.spires.rules.talent import Example, Talent
from clifftop.games.spires.rules.turn import Action, Turn


class Angler(Talent):
    name = "angler"
    classic = "scylla"
    title = term("talent", "Angler")
    power = msg("After moving, may pull a rival builder onto the square just left.")
    ruling = msg(
        "The rival must stand beside that square, at any level. The build comes afterwards. A"
        " winning move pulls nobody, and need not end beside a Minstrel."
    )
    glyph = "M13 4a2 2 0 104 0 2 2 0 10-4 0M15 6v10a5 5 0 01-10 0v-4l3 3"
    example = Example("00000/00000/00000/00000/00000", "a5,c3", "b2,e1", "c3-d4@b2+c4")

    use_label = msg("Pull this rival")

    # A rival beside the square just left is never in the way of what the step brings about, so
    # the step need not wait for the pull.

    def uses(self, turn: Turn) -> Iterable[Square | str]:
        if turn.last != "move":
            return ()
        return [at for at in turn.exposed if at in NEIGHBOURS[turn.moves[0].source]]

    def after_use(self, turn: Turn, action: Action) -> Turn:
        return turn.forced({action.square: turn.moves[0].source})

    def refuse_stop(self, turn: Turn) -> Words | None:
        # It could have pulled a rival along, had the win not ended the turn.
        return None if turn.victory else super().refuse_stop(turn)

    def prompt(self, turn: Turn) -> Words | None:
        if not self.uses(turn):
            return None
        if self.refuse_stop(turn):
            return msg("Tap a rival to pull it onto the square you left.")
        return msg("Tap a rival to pull it onto the square you left, or a violet square to build.")

    def tell(self, turn: Turn, player: Words) -> Words | None:
        if not turn.uses:
            return None
        return msg(
            "{player} pulled a rival from {source} to {to}.",
            player=player,
            source=NAMES[turn.uses[0].square],
            to=NAMES[turn.moves[0].source],
        )
