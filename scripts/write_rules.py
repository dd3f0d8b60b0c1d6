"""Writes docs/GAME.md from each game's manual, for its newest rules."""

import textwrap
from collections.abc import Iterable
from pathlib import Path

from clifftop.core.game import Game
from clifftop.core.messages import Text
from clifftop.core.teaching.models import Block
from clifftop.games import GAMES

DOCS = Path(__file__).parent.parent / "docs"


def _wrapped(text: Text, marker: str = "") -> str:
    return textwrap.fill(
        str(text),
        100,
        initial_indent=marker,
        subsequent_indent=" " * len(marker),
        break_long_words=False,
        break_on_hyphens=False,
    )


def _list(items: Iterable[Text], numbered: bool = False) -> str:
    return "\n".join(
        _wrapped(item, f"{number}. " if numbered else "- ") for number, item in enumerate(items, 1)
    )


def _markdown(block: Block) -> str:
    match block["kind"]:
        case "paragraph":
            return _wrapped(block["text"])
        case "list":
            return _list(block["items"], block["numbered"])
        case "figures":
            return _list(figure["caption"] for figure in block["figures"])
        case "table":
            rows = (block["heads"], ["---"] * len(block["heads"]), *block["rows"])
            return "\n".join(f"| {' | '.join(map(str, row))} |" for row in rows)
        case "gallery":
            raise AssertionError("A gallery is only for the page.")


def rules_doc(game: Game) -> str:
    parts = [
        f"<!-- `make docs` writes this from src/clifftop/games/{game.name}/manual.py. -->",
        f"# {game.title}",
        _wrapped(f"{game.blurb} **How to play** on the page has these rules with pictures."),
    ]
    for chapter in game.manual.chapters(game.rules.RULESETS[game.newest_rules]):
        if blocks := chapter.blocks("docs"):
            parts += [f"## {chapter.title}", *map(_markdown, blocks)]
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    for name, game in GAMES.items():
        (DOCS / f"{name}.md").write_text(rules_doc(game), "utf-8", newline="\n")
