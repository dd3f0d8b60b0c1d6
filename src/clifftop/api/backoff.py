"""The pauses between tries of something that keeps failing."""

_FIRST_SECONDS, _LONGEST_SECONDS = 1.0, 60.0


def next_pause(last: float) -> float:
    """`last` is 0 after the first failure."""
    return min(max(2 * last, _FIRST_SECONDS), _LONGEST_SECONDS)
