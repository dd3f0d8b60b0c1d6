"""What the commands print, in the language that the environment asks for."""

import sys
from collections.abc import Sequence

from rich.cells import cell_len

from clifftop.core.messages import Text
from clifftop.core.messages.catalogues import terminal_reader


def say(text: Text, *, as_error: bool = False) -> None:
    print(terminal_reader().read(text), file=sys.stderr if as_error else sys.stdout)


def print_columns(rows: Sequence[Sequence[object]], left: int, indent: str = "") -> None:
    """The column `left` is set flush left, and the others flush right."""
    texts = [list(map(terminal_reader().read, row)) for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*texts, strict=True)]
    for row in texts:
        gaps = (" " * (width - cell_len(text)) for text, width in zip(row, widths, strict=True))
        cells = (row[at] + gap if at == left else gap + row[at] for at, gap in enumerate(gaps))
        print(indent + "  ".join(cells).rstrip())
