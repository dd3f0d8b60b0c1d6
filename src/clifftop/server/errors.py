"""The refusals that only a server has, beside those of a table."""

from clifftop.core.messages import Text, msg
from clifftop.table.errors import NotFound, Refusal


class NoSuchGame(NotFound):
    def __init__(self) -> None:
        super().__init__(
            msg("There is no such game. Its link may be cut short, or it was cleared away.")
        )


class TryLater(Refusal):
    def __init__(self, words: Text, seconds: int | None = None) -> None:
        super().__init__(words)
        self.seconds = seconds  # after which the same request may work


class OverLimit(TryLater):
    """The caller has met one of the stated limits."""


class Unavailable(TryLater):
    """The database or the computer cannot do it just now."""
