"""Ways in which the server says no."""


class Refusal(Exception):
    """An HTTP status, and a sentence that a player understands."""

    def __init__(self, status: int, detail: str, retry_after: int | None = None) -> None:
        super().__init__(detail)
        self.status, self.detail, self.retry_after = status, detail, retry_after


class Stale(Refusal):
    def __init__(self) -> None:
        super().__init__(409, "The game has moved on since you last saw it.")


class NoSuchGame(Refusal):
    def __init__(self) -> None:
        super().__init__(
            404, "There is no such game. Its link may be cut short, or it was cleared away."
        )
