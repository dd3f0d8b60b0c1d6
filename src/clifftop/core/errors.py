"""The two ways in which input can be wrong."""

from clifftop.core.messages import Text


class _WordedError(ValueError):
    """`str` gives the cause in English, and `words` can give it in any language."""

    def __init__(self, words: Text = "", *more: object) -> None:
        super().__init__(str(words), *more)
        self.words = words


class InvalidInput(_WordedError):
    """Text or an option that cannot be read."""


class IllegalMove(_WordedError):
    """A readable move that the rules forbid. The message gives the rule."""
