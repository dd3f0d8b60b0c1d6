from collections.abc import Iterable

from clifftop.core.messages import Words, msg, term
from clifftop.games.spires.rules.squares import NEIGHBOURS, Square
from clifftop.games.spires.rules.talent import Example
from clifftop.games.spires.rules.talents.bases import OnceAGame, tell_removed
from clifftop.games.spires.rules.turn import Action, Turn


class Archer(OnceAGame):
    name = "archer"
    classic = "theseus"
    title = term("talent", "Archer")
    power = msg(
        "Once in the game, after building, may remove a rival builder that stands two levels"
        " above one of its own."
    )
    ruling = msg(
        "The rival must be beside that builder, and exactly two levels higher. Either builder will"
        " do."
    )
    glyph = "M7 3c11 3 11 15 0 18zM3 12h18M18 9l3 3-3 3"
    example = Example("00000/00000/00020/00000/00000", "a5,b2", "d3,e1", "b2-c3+b4@d3")

    removes_builders = True
    use_label = msg("Remove this rival")

    def uses(self, turn: Turn) -> Iterable[Square | str]:
        if turn.memory.spent or not turn.is_afterwards:
            return ()
        return [
            at
            for at in turn.exposed
            if any(turn.rise(own, at) == 2 for own in turn.own if own in NEIGHBOURS[at])
        ]

    def after_use(self, turn: Turn, action: Action) -> Turn:
        return turn.forced({action.square: None})

    def prompt(self, turn: Turn) -> Words | None:
        if not turn.builds:
            return None
        return msg("End your turn, or spend your power: tap a rival to remove it.")

    def tell(self, turn: Turn, player: Words) -> Words | None:
        return tell_removed(turn, player)
