"""The refusals that a back end adds to those of a table, and the HTTP status of each."""

from clifftop.core.errors import IllegalMove, InvalidInput
from clifftop.core.messages import Text, msg
from clifftop.table.errors import Conflict, Forbidden, NotFound, Refusal


class NoSuchGame(NotFound):
    def __init__(self, words: Text | None = None) -> None:
        super().__init__(
            words
            or msg(
                "This game was not found. Its link may be incomplete, or the game may have"
                " been deleted."
            )
        )


class TryLater(Refusal):
    def __init__(self, words: Text, seconds: int | None = None) -> None:
        super().__init__(words)
        self.seconds = seconds  # after which the same request may work


class OverLimit(TryLater):
    """The caller has met one of the stated limits."""


class Unavailable(TryLater):
    """The database or the computer cannot do it just now."""


_STATUSES = {
    Forbidden: 403,
    NotFound: 404,
    Conflict: 409,
    InvalidInput: 422,
    IllegalMove: 422,
    OverLimit: 429,
    Unavailable: 503,
}


def status_of(error: Refusal | InvalidInput | IllegalMove) -> int:
    return next(status for kind, status in _STATUSES.items() if isinstance(error, kind))
