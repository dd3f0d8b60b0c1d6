from clifftop.core.messages import Words, msg, plural, sentences, term
from clifftop.games.spires.rules.squares import NAMES, NEIGHBOURS
from clifftop.games.spires.rules.talent import Example, Talent
from clifftop.games.spires.rules.talents.bases import tell_removed
from clifftop.games.spires.rules.turn import Turn


class Plasterer(Talent):
    name = "plasterer"
    classic = "medusa"
    title = term("talent", "Plasterer")
    power = msg(
        "After building, removes every rival builder that is beside and lower than one of its"
        " own, and builds a tier there."
    )
    ruling = msg(
        "This is not optional. A rival builder stays if the tier cannot be built, as when the"
        " box has none."
    )
    glyph = "M3 21l4-12 8 8zM10 14l4-4V7M14 7l4-4 3 3-4 4z"
    example = Example("00000/00000/00100/00000/00000", "a5,b2", "d3,e1", "b2-c3+b4")

    removes_builders = True

    def afterwards(self, turn: Turn) -> Turn:
        board, removed = turn.board, []
        # In the order of their names, which is how a short box serves them.
        for at in sorted(turn.exposed, key=NAMES.__getitem__):
            is_lower = any(turn.rise(at, own) > 0 for own in turn.own if own in NEIGHBOURS[at])
            if not is_lower or turn.rival.refuse_rival_build(turn, at, False):
                continue
            if board.box is None or board.box[board.heights[at]] > 0:
                board = board.built(at, False)
                removed.append(at)
        return turn.forced(dict.fromkeys(removed))._replace(board=board) if removed else turn

    def tell(self, turn: Turn, player: Words) -> Words | None:
        if told := tell_removed(turn, player):
            gone = len(turn.opening.rivals) - len(turn.rivals)
            return sentences(
                told, plural("A tier takes its place.", "Tiers take their places.", gone)
            )
        return None

    def prompt(self, turn: Turn) -> Words | None:
        if not turn.moves or self.afterwards(turn).rivals == turn.rivals:
            return None
        return msg("Tap a violet square to build. Each lower rival beside you is then removed.")
