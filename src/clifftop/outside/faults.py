"""How a bot loses a game other than on the board."""

from collections.abc import Iterator
from contextlib import contextmanager

from clifftop.core.errors import InvalidInput
from clifftop.core.events import Forfeit
from clifftop.core.messages import Message, Words, lines, msg, sentences

_LONGEST = 200


def excerpt(text: str) -> str:
    """A bot's own text, made fit for a blank and for one line of a record."""
    return "".join(filter(str.isprintable, " ".join(text.split())))[:_LONGEST].rstrip(".")


class Fault(Exception):
    """`cause` is "time" or one of `FAULTS`, and `words` call the bot "It"."""

    def __init__(self, cause: str, words: Message, traceback: str = "") -> None:
        super().__init__(str(words))
        self.cause, self.words, self.traceback = cause, words, traceback.rstrip()

    @classmethod
    def late(cls, seconds: float) -> "Fault":
        return cls("time", msg("It gave no answer within {seconds:g} s.", seconds=seconds))

    @property
    def report(self) -> Words:
        """With the traceback, if there is one."""
        return lines(self.words, self.traceback)

    def forfeit(self, seat: int) -> Forfeit:
        if self.cause == "time":
            return Forfeit(seat, "time")
        return Forfeit(seat, "resigned", self.cause)


@contextmanager
def checking(bot: str) -> Iterator[None]:
    """Before any game, a fault is a mistake in what the user asked for."""
    try:
        yield
    except Fault as fault:
        raise InvalidInput(sentences(msg("{bot} failed to load.", bot=bot), fault.words)) from None
