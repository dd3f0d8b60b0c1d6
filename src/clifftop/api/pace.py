"""How long a decision is held back in a game with secrets, so that its speed tells nothing."""

from collections import deque

from clifftop.table.table import Table

_REMEMBERED = 40  # decisions
_THOUGHTFUL_SECONDS, _QUICK_SECONDS = 0.6, 0.15


class Pace:
    """One kind of player's. It doubles to cover one that overruns: predictive mitigation."""

    def __init__(self, least: float) -> None:
        self._least = least
        self._recent = deque([0.0], _REMEMBERED)

    def wait_after(self, seconds: float) -> float:
        """How much longer to hold back a decision that took `seconds`."""
        self._recent.append(seconds)
        # The second longest, so that one stall of the machine slows no later decision.
        longest, pace = max(seconds, sorted(self._recent)[-2]), self._least
        while pace < longest:
            pace *= 2
        return pace - seconds


class Paces:
    """Those of every kind of computer player."""

    def __init__(self) -> None:
        self._paces: dict[tuple[str, str], Pace] = {}

    def wait_after(self, table: Table, kind: str, seconds: float) -> float:
        # Once all its people are out, they are only waiting for the end.
        has_rivals = not table.only_computers_left or not table.setup.people
        if not (table.game.has_secrets and has_rivals):
            return 0
        is_thoughtful = kind == "hard" or kind.startswith("bot:")
        least = _THOUGHTFUL_SECONDS if is_thoughtful else _QUICK_SECONDS
        return self._paces.setdefault((table.game.name, kind), Pace(least)).wait_after(seconds)
