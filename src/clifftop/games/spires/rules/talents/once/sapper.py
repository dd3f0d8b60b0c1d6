from collections.abc import Iterable

from clifftop.core.messages import Words, msg, term
from clifftop.games.spires.rules.squares import NAMES, Square, beside_any
from clifftop.games.spires.rules.talent import Example
from clifftop.games.spires.rules.talents.bases import OnceAGame
from clifftop.games.spires.rules.turn import Action, Turn


class Sapper(OnceAGame):
    name = "sapper"
    classic = "medea"
    title = term("talent", "Sapper")
    power = msg(
        "Once in the game, after building, may take all the tiers from under a builder beside one"
        " of its own."
    )
    ruling = msg("That builder, of either side, drops to the ground. The tiers go back to the box.")
    glyph = "M4 14a7 7 0 1014 0 7 7 0 10-14 0M15 8l3-3M20 2v1M21 6h1M16 2l.500 1M8 14a3 3 0 013-3"
    example = Example("00000/00000/00020/00000/00000", "a5,b2", "d3,e1", "b2-c3+b4@d3")

    use_label = msg("Take the tiers away")

    def uses(self, turn: Turn) -> Iterable[Square | str]:
        if turn.memory.spent or not turn.is_afterwards:
            return ()
        near, heights = beside_any(turn.own), turn.board.heights
        return [at for at in sorted((*turn.own, *turn.exposed)) if at in near and heights[at]]

    def after_use(self, turn: Turn, action: Action) -> Turn:
        return turn._replace(board=turn.board.with_height(action.square, 0))

    def prompt(self, turn: Turn) -> Words | None:
        if not turn.builds:
            return None
        return msg("End your turn, or spend your power: tap a builder to drop it to the ground.")

    def tell(self, turn: Turn, player: Words) -> Words | None:
        if not turn.uses:
            return None
        return msg(
            "{player} took all the tiers from under the builder on {at}.",
            player=player,
            at=NAMES[turn.uses[0].square],
        )
