"""Ways in which a request is refused, although it can be read and breaks no rule of the game."""

from clifftop.core.messages import Text, msg


class Refusal(Exception):
    """`words` say why, in a way that a player understands. `str` gives their English."""

    def __init__(self, words: Text) -> None:
        super().__init__(words)
        self.words = words


class Forbidden(Refusal):
    """This caller may not do or see that."""


class NotFound(Refusal):
    """There is no such thing."""


class Conflict(Refusal):
    """The game is not at a point where that can be done."""


class Stale(Conflict):
    def __init__(self) -> None:
        super().__init__(msg("The game has moved on since you last saw it."))
