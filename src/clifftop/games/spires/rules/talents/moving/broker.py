from collections.abc import Iterable

from clifftop.core.messages import Words, all_of, msg, term
from clifftop.games.spires.rules.squares import NAMES, Square, beside_any
from clifftop.games.spires.rules.talent import Example, Talent
from clifftop.games.spires.rules.turn import Action, Turn


class Broker(Talent):
    name = "broker"
    classic = "nemesis"
    title = term("talent", "Broker")
    power = msg(
        "After building, if no rival builder is beside either of its own, may swap both with two"
        " rival builders."
    )
    ruling = msg(
        "You choose which goes where. Nobody wins by being swapped, and there is no swap if your"
        " rival has only one builder."
    )
    glyph = "M12 4v16M8 20h8M5 7h14M5 7l-3 7h6zM19 7l-3 7h6z"
    example = Example("00000/00020/00000/00010/00000", "a2,b4", "d2,d4", "a2-b2+b3@d2")

    banned_with = ("minstrel", "notary", "drummer", "foreman", "lancer", "plasterer", "archer")
    ban_reason = msg(
        "The swap clashes with the other talent’s rules, or with its number of builders."
    )

    use_label = msg("Swap with this rival")

    # The first use swaps the builder that moved. The other needs a use only if it has a choice.

    def uses(self, turn: Turn) -> Iterable[Square | str]:
        if turn.last == "use":
            return _unswapped(turn) if _is_half_done(turn) else ()
        if not turn.is_afterwards or len(turn.own) != 2 or len(turn.rivals) < 2:
            return ()
        return turn.rivals if set(turn.rivals).isdisjoint(beside_any(turn.own)) else ()

    def after_use(self, turn: Turn, action: Action) -> Turn:
        if len(turn.uses) > 1:
            return _swapped(turn, turn.idle[0], action.square)
        turn = _swapped(turn, turn.builder, action.square)
        return turn if _is_half_done(turn) else _swapped(turn, turn.idle[0], *_unswapped(turn))

    def is_complete(self, turn: Turn) -> bool:
        return super().is_complete(turn) and not _is_half_done(turn)

    def prompt(self, turn: Turn) -> Words | None:
        if _is_half_done(turn):
            return msg("Tap the rival to swap with your other builder.")
        if not self.uses(turn):
            return None
        return msg("To swap both builders, tap a rival for the one that moved. Or end your turn.")

    def tell(self, turn: Turn, player: Words) -> Words | None:
        if not turn.uses:
            return None
        return msg(
            "{player} swapped both builders with the rivals on {at}.",
            player=player,
            at=all_of(sorted(NAMES[at] for at in turn.own)),
        )


def _is_half_done(turn: Turn) -> bool:
    return len(turn.uses) == 1 and len(turn.rivals) > 2


def _unswapped(turn: Turn) -> list[Square]:
    return [at for at in turn.opening.rivals if at not in turn.own]


def _swapped(turn: Turn, own: Square, rival: Square) -> Turn:
    return turn.forced({own: rival, rival: own})
