from collections.abc import Iterable

from clifftop.core.messages import Words, msg, term
from clifftop.games.spires.rules.squares import NAMES, Square
from clifftop.games.spires.rules.talent import Example, Talent
from clifftop.games.spires.rules.turn import Action, Turn


class Roper(Talent):
    name = "roper"
    classic = "proteus"
    title = term("talent", "Roper")
    power = msg(
        "Has three builders. After one moves, it must haul another onto the square just left."
    )
    ruling = msg(
        "The other comes from anywhere, at any level, and wins nothing by it. The builder that"
        " moved then builds."
    )
    glyph = "M5 8a7 4.500 0 1014 0A7 4.500 0 105 8M10 11h4v4h-4zM12 15c0 6-5 2-8 6"
    example = Example("00000/00000/00200/00000/00000", "a5,b2,c3", "e1,e5", "c3-d4@b2+d3")

    builders = 3
    use_label = msg("Haul this builder")

    def step_waits(self, turn: Turn) -> bool:
        return turn.last == "move" and len(turn.own) > 1

    def uses(self, turn: Turn) -> Iterable[Square | str]:
        return turn.idle if self.step_waits(turn) else ()

    def after_use(self, turn: Turn, action: Action) -> Turn:
        return turn.forced({action.square: turn.moves[0].source})

    def refuse_building(self, turn: Turn) -> Words | None:
        if self.step_waits(turn):
            return msg("The Roper hauls another builder onto the square just left, then builds.")
        return super().refuse_building(turn)

    def prompt(self, turn: Turn) -> Words | None:
        if not self.step_waits(turn):
            return None
        return msg("Tap another of your builders to haul it onto the square you left.")

    def tell(self, turn: Turn, player: Words) -> Words | None:
        if not turn.uses:
            return None
        return msg(
            "{player} hauled a builder from {source} to {to}.",
            player=player,
            source=NAMES[turn.uses[0].square],
            to=NAMES[turn.moves[0].source],
        )
