"""Words that are made last: whole messages, put into a language only when somebody reads them.

`msg`, `plural` and `term` mark text for the gettext catalogue, so their text is always a literal.
A message is a whole sentence or label, and what varies in it is a named blank:

    msg("{player} placed a builder on {square}.", player=Player(0), square="b4")

`str` of any `Words` is its English.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from gettext import NullTranslations
from typing import Final, Literal


@dataclass(frozen=True, slots=True)
class Reader:
    """Whoever words are made for."""

    translations: NullTranslations = NullTranslations()  # noqa: RUF009 (it is never changed)
    names: Sequence["Text"] = ()  # the players', by seat
    spells_places: bool = True  # see `core.board.places`

    def read(self, text: object) -> str:
        """`Words` in this reader's language, and anything else as it is."""
        return text.render(self) if isinstance(text, Words) else str(text)


ENGLISH = Reader()


class Words:
    """Something to say, in no language yet. It never changes, and it can be pickled.

    A subclass is a value made of its `__slots__`. It must not be a dataclass, which a JSON encoder
    would write out field by field, and never hand to the reader. Nor is this an `ABC`, for which
    `isinstance` is slow.
    """

    __slots__: tuple[str, ...] = ()

    def render(self, reader: Reader) -> str:
        raise NotImplementedError

    @property
    def parts(self) -> Iterable[object]:
        """What it is made from."""
        return ()

    def __str__(self) -> str:
        return self.render(ENGLISH)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Words) and self._value() == other._value()

    def __hash__(self) -> int:
        return hash(self._value())

    def _value(self) -> tuple[object, ...]:
        return type(self), *(getattr(self, name) for name in self.__slots__)


# A plain string reads the same in every language: a square, a move or somebody's name.
Text = Words | str


class Message(Words):
    """An entry of the catalogue, and what goes into its blanks."""

    __slots__ = ("blanks", "context", "plural_text", "text")

    def __init__(
        self,
        text: str,
        blanks: tuple[tuple[str, object], ...] = (),
        plural_text: str | None = None,  # the blank `count` chooses between the forms
        context: str | None = None,
    ) -> None:
        self.text: Final = text
        self.blanks: Final = blanks
        self.plural_text: Final = plural_text
        self.context: Final = context

    def render(self, reader: Reader) -> str:
        blanks, translations = dict(self.blanks), reader.translations
        if self.plural_text is not None:
            count = blanks["count"]
            assert isinstance(count, int)
            template = translations.ngettext(self.text, self.plural_text, count)
        elif self.context is not None:
            template = translations.pgettext(self.context, self.text)
        else:
            template = translations.gettext(self.text)
        for name, value in self.blanks:
            if isinstance(value, Words):
                blanks[name] = value.render(reader)
        return template.format_map(blanks)

    def __repr__(self) -> str:
        """Not its English, as it may have blanks still to be filled."""
        return f"Message({self.text!r}, {dict(self.blanks)!r})"

    def filled(self, **blanks: object) -> "Message":
        """With blanks that were not known when it was made."""
        return Message(self.text, (*self.blanks, *blanks.items()), self.plural_text, self.context)

    @property
    def parts(self) -> Iterable[object]:
        return dict(self.blanks).values()


def msg(text: str, /, **blanks: object) -> Message:
    return Message(text, tuple(blanks.items()))


def plural(one: str, many: str, count: int, /, **blanks: object) -> Message:
    """A message whose form depends on a number, which fills the blank `{count}`."""
    return Message(one, (("count", count), *blanks.items()), plural_text=many)


def term(context: str, text: str, /, **blanks: object) -> Message:
    """A short message that a translator could mistake without its `context`."""
    return Message(text, tuple(blanks.items()), context=context)


class Player(Words):
    """The name of whoever has a seat."""

    __slots__ = ("seat",)

    def __init__(self, seat: int) -> None:
        self.seat: Final = seat

    def render(self, reader: Reader) -> str:
        if self.seat < len(reader.names):
            return reader.read(reader.names[self.seat])
        return msg("Player {number}", number=self.seat + 1).render(reader)


class _Joined(Words):
    __slots__ = ("items", "joint")

    def __init__(
        self, items: tuple[object, ...], joint: Literal["and", "or", "sentences", "lines"]
    ) -> None:
        self.items: Final = items
        self.joint: Final = joint

    def render(self, reader: Reader) -> str:
        if self.joint == "lines":
            return "\n".join(map(reader.read, self.items))
        first, *rest = [reader.read(item) for item in self.items] or [""]
        for number, item in enumerate(rest, 1):
            first = self._join(first, item, number == len(rest)).render(reader)
        return first

    def _join(self, first: str, second: str, is_last: bool) -> Message:
        if self.joint == "sentences":
            return term("between sentences", "{first} {second}", first=first, second=second)
        if not is_last:
            return term("within a list", "{first}, {second}", first=first, second=second)
        if self.joint == "and":
            return term("end of a list", "{first} and {second}", first=first, second=second)
        return term("end of a list", "{first} or {second}", first=first, second=second)

    @property
    def parts(self) -> Iterable[object]:
        return self.items


def all_of(items: Iterable[object]) -> Words:
    """Names or nouns for a blank: "a, b and c"."""
    return _Joined(tuple(items), "and")


def one_of(items: Iterable[object]) -> Words:
    """Names or nouns for a blank: "a, b or c"."""
    return _Joined(tuple(items), "or")


def sentences(*items: Text | None) -> Words:
    """Whole sentences, one after another. None is left out."""
    given = tuple(filter(None, items))
    if len(given) == 1 and isinstance(given[0], Words):
        return given[0]  # as most lines of a log are, and a server holds many
    return _Joined(given, "sentences")


def lines(*items: Text | None) -> Words:
    """Each on a line of its own, for a terminal. None is left out."""
    return _Joined(tuple(item for item in items if item), "lines")
