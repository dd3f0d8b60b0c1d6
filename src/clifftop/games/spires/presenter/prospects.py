"""Which turns in progress can be finished. Each tap asks, so what one search learns is kept."""

from collections.abc import Hashable, Iterator

from clifftop.games.spires.rules.referee import Referee
from clifftop.games.spires.rules.turn import Turn


class Prospects:
    def __init__(self, referee: Referee) -> None:
        self._referee = referee
        self._known: dict[Hashable, bool] = {}

    def can_end(self, turn: Turn) -> bool:
        referee, known = self._referee, self._known
        if referee.may_end(turn):
            return True
        if (start := referee.key(turn)) in known:
            return known[start]
        seen, path = {start}, [(start, self._following(turn))]
        while path:
            if (after := next(path[-1][1], None)) is None:
                path.pop()
            elif referee.may_end(after) or known.get(key := referee.key(after)):
                known.update((passed, True) for passed, _ in path)
                return True
            elif key not in seen and key not in known:
                seen.add(key)
                path.append((key, self._following(after)))
        known.update(dict.fromkeys(seen, False))
        return False

    def _following(self, turn: Turn) -> Iterator[Turn]:
        """Those that are likeliest to end the turn come first."""
        referee, later = self._referee, []
        for action in referee.options(turn, ["build"]):
            yield referee.after(turn, action)
        for action in referee.options(turn, ["move", "select", "use"]):
            after = referee.after(turn, action)
            if referee.talent.refuse_stop(after) is None:
                yield after
            else:
                later.append(after)
        yield from later
