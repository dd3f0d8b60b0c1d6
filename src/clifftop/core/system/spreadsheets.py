"""CSV for a spreadsheet, in which names stay text."""

import csv
import io
import re
from collections.abc import Iterable

# What begins with a letter, and yet a spreadsheet takes for a truth value or a date.
_READS_AS_A_VALUE = re.compile(
    r"true|false|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[\s./-]*\d[\d\s,./-]*",
    re.IGNORECASE,
)


def write_csv(rows: Iterable[Iterable[str | float]]) -> bytes:
    csv.writer(text := io.StringIO(), quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    # Without a byte-order mark, Excel would garble every accent.
    return text.getvalue().encode("utf-8-sig")


def as_text(name: str) -> str:
    """A spreadsheet takes =1+1 for a formula and 007 for a number, and may split at a semicolon."""
    return ";".join(
        f"'{part}" if _could_be_misread(part.strip()) else part for part in name.split(";")
    )


def _could_be_misread(text: str) -> bool:
    return bool(text) and (not text[0].isalpha() or bool(_READS_AS_A_VALUE.fullmatch(text)))


def plain(points: float) -> str | float:
    return int(points) if points == int(points) else points
