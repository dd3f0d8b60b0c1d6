"""The two ways in which input can be wrong."""


class InvalidInput(ValueError):
    """Text or an option that cannot be read."""


class IllegalMove(ValueError):
    """A readable move that the rules forbid. The message gives the rule."""
