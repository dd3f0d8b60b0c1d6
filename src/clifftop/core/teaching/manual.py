"""What a game's manual is made of. The page's How to play and docs/GAME.md both come from it.

Text may use `**bold**` and `*italic*`. What only the docs show is plain English and not a
message, since the docs are not translated, and it may use any Markdown.
"""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from clifftop.core.messages import Text, Words, term
from clifftop.core.options import Option, write_value
from clifftop.core.teaching.models import Block, Figure

Medium = Literal["page", "docs"]

# For the `reason_table` of a game that a forfeit always ends.
FORFEITS = (("resigned", "A player resigned."), ("time", "A player ran out of time."))


class Only(NamedTuple):
    """A block that is for one medium."""

    medium: Medium
    block: Block


class Chapter:
    """The page folds `fine_print` away until it is asked for."""

    def __init__(self, title: Text, *parts: Block | Only, fine_print: bool = False) -> None:
        self.title, self._parts, self.fine_print = title, parts, fine_print

    def blocks(self, medium: Medium) -> list[Block]:
        parts = (part if isinstance(part, Only) else Only(medium, part) for part in self._parts)
        return [part.block for part in parts if part.medium == medium]


def on_page(block: Block) -> Only:
    return Only("page", block)


def in_docs(block: Block) -> Only:
    return Only("docs", block)


def paragraph(text: Text) -> Block:
    return {"kind": "paragraph", "text": text}


def bullets(*items: Text) -> Block:
    return {"kind": "list", "items": list(items), "numbered": False}


def numbered(*items: Text) -> Block:
    return {"kind": "list", "items": list(items), "numbered": True}


def table(heads: Sequence[Text], rows: Iterable[Sequence[Text]]) -> Block:
    return {"kind": "table", "heads": list(heads), "rows": [list(row) for row in rows]}


def figure(key: str, caption: Text, *names: str) -> Figure:
    """The picture that `figures[key]` in the game's manual.js draws, of `names` if it takes any."""
    return {"key": key, "names": list(names), "caption": caption}


def figures(*items: Figure) -> Block:
    """Pictures side by side. The docs give only their captions, as a list."""
    return {"kind": "figures", "figures": list(items)}


def gallery(key: str, names: Iterable[str]) -> Only:
    """A figure that brings its own words, such as a row of cards. The docs need a table for it."""
    return on_page({"kind": "gallery", "key": key, "names": list(names)})


def titled(title: Words, text: Words) -> Words:
    """An item of a list that starts with its title in bold."""
    return term("a title before its sentences", "**{title}.** {text}", title=title, text=text)


def option_table(options: Iterable[Option]) -> Only:
    def row(option: Option) -> tuple[Text, ...]:
        default = "" if option.default is None else f"`{write_value(option.default)}`"
        values = ", ".join(f"`{write_value(choice)}`" for choice in option.choices)
        return f"`{option.name}`", values, default, option.help

    return in_docs(table(("Option", "Values", "Default", "Meaning"), map(row, options)))


def reason_table(reasons: Iterable[tuple[str, Text]]) -> Only:
    """The values of `result.reason`, each with what it means."""
    rows = ((f"`{reason}`", meaning) for reason, meaning in reasons)
    return in_docs(table(("`result.reason`", "How the game ended"), rows))
