"""How long a decision is held back in a game with secrets, so that its speed tells nothing."""

from collections import deque

_REMEMBERED = 40  # decisions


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
