from clifftop.core.messages import Words, msg, term
from clifftop.games.spires.rules.talent import Example
from clifftop.games.spires.rules.talents.bases import BothStep, IdleBuildsNext
from clifftop.games.spires.rules.turn import Turn


class Teamster(BothStep, IdleBuildsNext):
    name = "teamster"
    classic = "castor"
    title = term("talent", "Teamster")
    power = msg(
        "Instead of an ordinary turn, may move both builders and not build, or build with both and"
        " not move."
    )
    ruling = msg(
        "Either move can win, and both may build on one square. A lone builder may just move, or"
        " just build."
    )
    glyph = "M2 8c3-3 7-3 10 0 3-3 7-3 10 0M4 7v8a3 3 0 006 0V7M14 7v8a3 3 0 006 0V7"
    example = Example("00000/00100/00000/00100/00000", "b2,b4", "e1,e5", "b2-c2,b4-c4")

    banned_with = ("teamster",)
    ban_reason = msg("Two of them could keep a game going for ever.")

    stalls = True

    def refuse_building(self, turn: Turn) -> Words | None:
        if not turn.moves:
            is_done = len(turn.builds) == len(turn.own)
            return msg("Each of the Teamster’s builders builds once.") if is_done else None
        if len(turn.moves) > 1 or turn.last == "select":
            return msg("The Teamster does not build when both builders move.")
        return super().refuse_building(turn)

    def is_complete(self, turn: Turn) -> bool:
        return len(turn.moves) + len(turn.builds) >= max(len(turn.own), 1)

    def prompt(self, turn: Turn) -> Words | None:
        if turn.builds:
            return msg("Tap a violet square for your other builder to build on.")
        if turn.last != "move":
            return None
        if turn.idle:
            return msg("Tap a violet square to build, or your other builder to move it instead.")
        return msg("Tap a violet square to build, or end your turn.")
