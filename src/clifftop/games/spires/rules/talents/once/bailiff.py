from collections.abc import Hashable, Iterable

from clifftop.core.messages import Words, all_of, msg, plural, term
from clifftop.games.spires.rules.board import TOP_LEVEL
from clifftop.games.spires.rules.squares import CORNERS, NAMES, Square, beside_any
from clifftop.games.spires.rules.talent import Example
from clifftop.games.spires.rules.talents.bases import OnceAGame
from clifftop.games.spires.rules.turn import NOWHERE, Action, Turn


class Bailiff(OnceAGame):
    name = "bailiff"
    classic = "odysseus"
    title = term("talent", "Bailiff")
    power = msg(
        "Once in the game, before moving, may send any rival builders beside one of its own to"
        " free corners."
    )
    ruling = msg(
        "They go one after another, each once, to a corner at any level. Either builder may then"
        " move."
    )
    glyph = "M11 3l8 8-3 3-8-8zM12 10l-9 9M12 21h9"
    example = Example(
        "00000/00000/00000/00000/00000", "a5,c3", "b3,e1", "@b3@a1,c3-b3+c3", centre="b2"
    )

    use_label = msg("Send to a corner")

    # Uses come in pairs: a rival, and then its corner.

    def uses(self, turn: Turn) -> Iterable[Square | str]:
        if turn.memory.spent or turn.builder != NOWHERE:
            return ()
        corners = list(filter(turn.is_free, CORNERS))
        if _is_sending(turn) or not corners:
            return corners
        return [at for at in turn.exposed if at in beside_any(turn.own) and at not in _sent(turn)]

    def after_use(self, turn: Turn, action: Action) -> Turn:
        return turn if _is_sending(turn) else turn.forced({turn.actions[-2].square: action.square})

    def refuse_select(self, turn: Turn, square: Square) -> Words | None:
        if _is_sending(turn):
            return msg("The Bailiff names a corner for each rival, before any builder moves.")
        return super().refuse_select(turn, square)

    def progress(self, turn: Turn) -> Hashable:
        # The order in which rivals were sent no longer matters.
        if turn.last == "use" and not _is_sending(turn):
            return _sent(turn)
        return super().progress(turn)

    def may_win(self, turn: Turn) -> bool:
        heights = turn.board.heights
        high = tuple(at for at in turn.own if heights[at] == TOP_LEVEL - 1)
        return any(heights[at] == TOP_LEVEL for at in beside_any(high) if at not in turn.board.caps)

    def prompt(self, turn: Turn) -> Words | None:
        if _is_sending(turn):
            return msg("Tap a corner to send that rival there.")
        if not self.uses(turn):
            return None
        if turn.uses:
            return msg("Tap another rival to send it to a corner, or one of your builders to move.")
        return msg(
            "Tap one of your builders, or spend your power: tap a rival to send it to a corner."
        )

    def tell(self, turn: Turn, player: Words) -> Words | None:
        if not turn.uses:
            return None
        names = [NAMES[use.square] for use in turn.uses]
        return plural(
            "{player} first sent the rival on {source} to {to}.",
            "{player} first sent the rivals on {source} to {to}.",
            len(names) // 2,
            player=player,
            source=all_of(names[::2]),
            to=all_of(names[1::2]),
        )


def _is_sending(turn: Turn) -> bool:
    """Whether a rival has been named, and its corner has not."""
    return turn.last == "use" and len(turn.actions) % 2 == 1


def _sent(turn: Turn) -> frozenset[Square]:
    return frozenset(use.square for use in turn.uses[1::2])
