from collections.abc import Collection, Iterable

from clifftop.core.messages import Words, msg, term
from clifftop.games.spires.rules.squares import NAMES, RIM, Square
from clifftop.games.spires.rules.talent import ONE_BUILD, Example
from clifftop.games.spires.rules.talents.bases import OnceAGame
from clifftop.games.spires.rules.turn import Action, Kind, Turn


class Smuggler(OnceAGame):
    name = "smuggler"
    classic = "jason"
    title = term("talent", "Smuggler")
    power = msg(
        "Once in the game, instead of moving, may bring in a third builder, which then builds."
    )
    ruling = msg(
        "The new builder goes on a free square of the rim, the 16 outer squares, at ground level."
        " It may come even when the others are gone."
    )
    glyph = "M7 3h10c3 5 3 13 0 18H7C4 16 4 8 7 3zM5.200 8h13.600M5.200 16h13.600M12 3v18"
    example = Example("00000/00000/00000/00000/00000", "c2,c4", "e1,e5", "@a3+b3", centre="b3")

    adds_builders = True
    use_label = msg("Bring in a builder")

    def refuse_position(self, turn: Turn) -> Words | None:
        if len(turn.own) > self.builders + turn.memory.spent:
            return msg("The Smuggler has two builders, and a third only once its power is spent.")
        return None

    def uses(self, turn: Turn) -> Iterable[Square | str]:
        squares = () if turn.actions or turn.memory.spent else sorted(RIM)
        return [at for at in squares if turn.is_free(at) and not turn.board.heights[at]]

    def after_use(self, turn: Turn, action: Action) -> Turn:
        return turn.joined(action.square)._replace(builder=action.square)

    def refuse_moving(self, turn: Turn) -> Words | None:
        if turn.uses:
            return msg("The Smuggler’s new builder builds without moving.")
        return super().refuse_moving(turn)

    def refuse_building(self, turn: Turn) -> Words | None:
        if turn.builds:
            return ONE_BUILD
        return None if turn.last == "use" else super().refuse_building(turn)

    def is_complete(self, turn: Turn) -> bool:
        return bool(turn.builds)

    def ways_to_win(self, turn: Turn) -> Collection[Kind]:
        return ("select", "move")

    def prompt(self, turn: Turn) -> Words | None:
        if not self.uses(turn):
            return None
        return msg("Tap a square of the rim to bring in a builder. That spends your power.")

    def tell(self, turn: Turn, player: Words) -> Words | None:
        if not turn.uses:
            return None
        return msg(
            "{player} first brought in a builder on {at}.", player=player, at=NAMES[turn.builder]
        )
