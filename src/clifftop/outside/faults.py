"""How a bot loses a game other than on the board."""

from clifftop.core.events import Forfeit

_LONGEST = 200


class Fault(Exception):
    """`cause` is "time" or one of `FAULTS`. The message is one line, to follow the bot's name."""

    def __init__(self, cause: str, what: str, traceback: str = "") -> None:
        # Part of it is the bot's own text, and it goes into a record.
        line = "".join(filter(str.isprintable, " ".join(what.split())))
        super().__init__(line[:_LONGEST].rstrip(".") + ".")
        self.cause, self.traceback = cause, traceback

    @classmethod
    def late(cls, seconds: float) -> "Fault":
        return cls("time", f"gave no answer within {seconds:g} s")

    @property
    def report(self) -> str:
        return f"It {self}\n{self.traceback}".rstrip()

    def forfeit(self, seat: int) -> Forfeit:
        if self.cause == "time":
            return Forfeit(seat, "time")
        return Forfeit(seat, "resigned", self.cause)
