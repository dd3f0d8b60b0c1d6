"""What several talents have in common."""

from collections.abc import Collection, Iterable

from clifftop.core.messages import Words, all_of, msg, plural
from clifftop.games.spires.rules.board import Board
from clifftop.games.spires.rules.memory import Memory, Token
from clifftop.games.spires.rules.squares import NAMES, SQUARES, Square, beside_any
from clifftop.games.spires.rules.talent import ONE_BUILD, Talent
from clifftop.games.spires.rules.turn import Kind, Turn

_ONLY_CAPS = msg("Only a cap may follow the usual build.")
_USUAL_FIRST = msg("The usual build comes first, and it caps only level 3.")


class Marked(Talent):
    """The first builder that it places bears a mark."""

    keeps = "mark"
    memory_title = msg("Marked builder")
    mark_label: Words

    def tokens(self, memory: Memory, builders: tuple[Square, ...]) -> Iterable[Token]:
        return [] if memory.mark is None else [Token(memory.mark, self.mark_label)]


class OnceAGame(Talent):
    """Its power is spent by a use, unless it says otherwise."""

    keeps = "spent"
    memory_title = msg("Power spent")
    use_label = msg("Use your power")

    def status(self, memory: Memory, board: Board) -> Words:
        return msg("power spent") if memory.spent else msg("power ready")

    def spends(self, turn: Turn) -> bool:
        return bool(turn.uses)

    def tell(self, turn: Turn, player: Words) -> Words | None:
        if not self.spends(turn):
            return None
        return msg("{player} spent their once-a-game power.", player=player)


class BothStep(Talent):
    """Its second builder can step after the first."""

    def selectable(self, turn: Turn) -> Iterable[Square]:
        return turn.idle if self.has_step_left(turn) else super().selectable(turn)

    def refuse_select(self, turn: Turn, square: Square) -> Words | None:
        is_next = self.has_step_left(turn) and square in turn.idle
        return None if is_next else super().refuse_select(turn, square)

    def refuse_second_builder(self, turn: Turn) -> Words | None:
        return msg("Name each builder once, for its step. A build needs only its square.")

    def refuse_moving(self, turn: Turn) -> Words | None:
        return None if turn.last == "select" else super().refuse_moving(turn)

    def ways_to_win(self, turn: Turn) -> Collection[Kind]:
        return ("select", "move")

    def has_step_left(self, turn: Turn) -> bool:
        return turn.last == "move" and len(turn.moves) < len(turn.own)


class IdleBuildsNext(Talent):
    """Any build after the first is made by its other builder."""

    def sites(self, turn: Turn) -> Collection[Square]:
        return beside_any(turn.idle) if turn.builds else super().sites(turn)

    def out_of_reach(self, turn: Turn, target: Square) -> Words:
        if not turn.builds:
            return super().out_of_reach(turn, target)
        return msg(
            "An extra build must be beside your other builder, not on {at}.", at=NAMES[target]
        )


class CapsAfterwards(Talent):
    """After its usual build, it may cap free squares anywhere on the board."""

    builds_caps_anywhere = True

    def refuse_capping(self, turn: Turn) -> Words | None:
        """Why no cap may follow the builds so far."""
        return ONE_BUILD

    def refuse_building(self, turn: Turn) -> Words | None:
        return self.refuse_capping(turn) if turn.builds else super().refuse_building(turn)

    def sites(self, turn: Turn) -> Collection[Square]:
        return SQUARES if turn.builds else super().sites(turn)

    def refuse_build(self, turn: Turn, target: Square, cap: bool) -> Words | None:
        if turn.builds and not cap:
            return _ONLY_CAPS
        if not turn.builds and cap and not turn.board.takes_cap(target):
            return _USUAL_FIRST
        return super().refuse_build(turn, target, cap)


def tell_removed(turn: Turn, player: Words) -> Words | None:
    """For a talent that takes rivals off the board, and never shifts them."""
    if not (gone := sorted(NAMES[at] for at in turn.opening.rivals if at not in turn.rivals)):
        return None
    return plural(
        "{player} removed the rival on {at}.",
        "{player} removed the rivals on {at}.",
        len(gone),
        player=player,
        at=all_of(gone),
    )
