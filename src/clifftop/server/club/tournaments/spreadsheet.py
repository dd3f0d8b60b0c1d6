"""The standings as CSV, in which names stay text."""

import csv
import io
import re

from clifftop.core.messages import Reader, msg, term
from clifftop.server.club import models

_TIE_BREAKS = {
    "buchholz": msg("Buchholz"),
    "sonneborn_berger": msg("Sonneborn–Berger"),
    "wins": term("games won", "Wins"),
}
# What begins with a letter, and yet a spreadsheet takes for a truth value or a date.
_READS_AS_A_VALUE = re.compile(
    r"true|false|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[\s./-]*\d[\d\s,./-]*",
    re.IGNORECASE,
)


def as_csv(shown: models.TournamentState, reader: Reader) -> bytes:
    """The standings, with each round's rival, seat and points."""
    deleted, bye = reader.read(msg("Deleted player")), reader.read(term("in a tournament", "Bye"))
    names = [_as_text(each["title"] or deleted) for each in shown["standings"]]
    heads = [msg("Name"), term("in the standings", "Place"), msg("Points")]
    heads += (_TIE_BREAKS[name] for name in shown["tie_breaks"])
    rows: list[list[str | float]] = [
        [name, each["place"], *map(_plain, (each["points"], *each["tie_breaks"]))]
        for name, each in zip(names, shown["standings"], strict=True)
    ]
    for number, boards in enumerate(shown["rounds"], 1):
        heads.append(msg("Round {number} rival", number=number))
        heads.append(msg("Round {number} seat", number=number))
        heads.append(msg("Round {number} points", number=number))
        played: dict[int, list[str | float]] = {}
        for board in boards:
            first, second = board["first"], board["second"]
            won = [*map(_plain, board["points"])] if board["points"] else ["", ""]
            played[first] = [bye, "", won[0]] if second is None else [names[second], 1, won[0]]
            if second is not None:
                played[second] = [names[first], 2, won[1]]
        for index, row in enumerate(rows):
            row += played.get(index, [""] * 3)
    if shown["walkovers"]:
        heads.append(msg("Walkovers"))
        for index, row in enumerate(rows):
            row.append(sum(winner == index for winner, _ in shown["walkovers"]))
    writer = csv.writer(text := io.StringIO(), quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([list(map(reader.read, heads)), *rows])
    # Without a byte-order mark, Excel would garble every accent.
    return text.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    """A spreadsheet takes =1+1 for a formula and 007 for a number, and may split at a semicolon."""
    return ";".join(
        f"'{part}" if _could_be_misread(part.strip()) else part for part in name.split(";")
    )


def _could_be_misread(text: str) -> bool:
    return bool(text) and (not text[0].isalpha() or bool(_READS_AS_A_VALUE.fullmatch(text)))


def _plain(points: float) -> str | float:
    return int(points) if points == int(points) else points
