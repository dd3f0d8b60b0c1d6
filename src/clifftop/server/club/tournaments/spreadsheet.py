"""The standings as CSV, in which names stay text."""

from clifftop.core.messages import Reader, msg, term
from clifftop.core.system.spreadsheets import as_text, plain, write_csv
from clifftop.server.club import models

_TIE_BREAKS = {
    "buchholz": msg("Buchholz"),
    "sonneborn_berger": msg("Sonneborn–Berger"),
    "wins": term("games won", "Wins"),
}


def as_csv(shown: models.TournamentState, reader: Reader) -> bytes:
    """The standings, with each round's rival, seat and points."""
    deleted, bye = reader.read(msg("Deleted player")), reader.read(term("in a tournament", "Bye"))
    names = [as_text(each["title"] or deleted) for each in shown["standings"]]
    heads = [msg("Name"), term("in the standings", "Place"), msg("Points")]
    heads += (_TIE_BREAKS[name] for name in shown["tie_breaks"])
    rows: list[list[str | float]] = [
        [name, each["place"], *map(plain, (each["points"], *each["tie_breaks"]))]
        for name, each in zip(names, shown["standings"], strict=True)
    ]
    for number, boards in enumerate(shown["rounds"], 1):
        heads.append(msg("Round {number} rival", number=number))
        heads.append(msg("Round {number} seat", number=number))
        heads.append(msg("Round {number} points", number=number))
        played: dict[int, list[str | float]] = {}
        for board in boards:
            first, second = board["first"], board["second"]
            won = [*map(plain, board["points"])] if board["points"] else ["", ""]
            played[first] = [bye, "", won[0]] if second is None else [names[second], 1, won[0]]
            if second is not None:
                played[second] = [names[first], 2, won[1]]
        for index, row in enumerate(rows):
            row += played.get(index, [""] * 3)
    if shown["walkovers"]:
        heads.append(term("wins against players who withdrew", "Walkovers"))
        for index, row in enumerate(rows):
            row.append(sum(winner == index for winner, _ in shown["walkovers"]))
    return write_csv([list(map(reader.read, heads)), *rows])
