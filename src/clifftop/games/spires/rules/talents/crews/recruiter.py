from collections.abc import Iterable

from clifftop.core.messages import Words, msg, term
from clifftop.games.spires.rules.squares import NAMES, NEIGHBOURS, Square, beside_any
from clifftop.games.spires.rules.talent import Example, Talent
from clifftop.games.spires.rules.turn import Action, Turn


class Recruiter(Talent):
    name = "recruiter"
    classic = "hydra"
    title = term("talent", "Recruiter")
    power = msg(
        "After building, gains a builder if none of its own stand side by side, and otherwise"
        " loses one."
    )
    ruling = msg(
        "This is not optional: you choose only where the builder goes, or which one is lost. A"
        " new builder goes on one of the lowest free squares beside the builder that moved, and a"
        " turn that leaves no such square is not legal."
    )
    glyph = "M5.500 8a3.500 3.500 0 107 0 3.500 3.500 0 10-7 0M3 20a6 6 0 0112 0M19 7v6M16 10h6"
    example = Example("00000/00000/00000/00000/00000", "a5,b2", "e1,e5", "b2-c3+b4@d2")

    adds_builders = removes_builders = True
    use_label = msg("Gain or lose a builder")

    def uses(self, turn: Turn) -> Iterable[Square | str]:
        if not turn.is_afterwards:
            return ()
        if _is_crowded(turn):
            return turn.own
        free, heights = list(filter(turn.is_free, NEIGHBOURS[turn.builder])), turn.board.heights
        lowest = min((heights[at] for at in free), default=0)
        return [at for at in free if heights[at] == lowest]

    def after_use(self, turn: Turn, action: Action) -> Turn:
        at = action.square
        return turn.forced({at: None}) if at in turn.own else turn.joined(at)

    def is_complete(self, turn: Turn) -> bool:
        return turn.last == "use"

    def prompt(self, turn: Turn) -> Words | None:
        if not turn.builds:
            return None
        if _is_crowded(turn):
            return msg("Two of your builders stand side by side, so tap any one of yours to lose.")
        return msg("You gain a builder. Tap a square for it.")

    def tell(self, turn: Turn, player: Words) -> Words | None:
        if not turn.uses:
            return None
        if (at := turn.uses[0].square) in turn.own:
            return msg("{player} gained a builder on {at}.", player=player, at=NAMES[at])
        return msg("{player} lost the builder on {at}.", player=player, at=NAMES[at])


def _is_crowded(turn: Turn) -> bool:
    return not set(turn.own).isdisjoint(beside_any(turn.own))
