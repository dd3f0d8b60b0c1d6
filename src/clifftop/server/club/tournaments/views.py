"""A tournament as anybody may see it, and as a spreadsheet."""

import csv
import functools
import io

import sqlalchemy as sa

from clifftop.core.messages import Reader, msg, term
from clifftop.server.club import amending, models, players
from clifftop.server.club.tournaments import shelf, standings
from clifftop.server.club.tournaments.standings import Place
from clifftop.server.club.tournaments.tournament import Tournament

_TIE_BREAKS = {
    "buchholz": msg("Buchholz"),
    "sonneborn_berger": msg("Sonneborn–Berger"),
    "wins": term("games won", "Wins"),
}


def facts(tournament: Tournament) -> models.TournamentFacts:
    return {
        "id": tournament.id,
        "name": tournament.name,
        "game": tournament.game,
        "system": tournament.system,
        "status": tournament.status,
        "options": tournament.options,
        "clock": tournament.clock,
        "rated": tournament.rated,
        "players": len(tournament.active),
        "round": len(tournament.rounds),
        "planned_rounds": tournament.planned_rounds,
    }


def state(connection: sa.Connection, tournament_id: str) -> models.TournamentState:
    tournament, places, rounds, walkovers = _worked_out(shelf.text_of(connection, tournament_id))
    entrants, due = tournament.entrants, tournament.due
    named = players.find_all(
        connection, [tournament.organiser, *(each.player for each in entrants)]
    )
    titles = {player: each["title"] for player, each in named.items()}
    return {
        **facts(tournament),
        "organiser": named.get(tournament.organiser),
        "next_round_in": due and max(due - amending.moment_of(connection).now, 0),
        "ending": tournament.status == "running" and tournament.is_last_round,
        "tie_breaks": standings.TIE_BREAKS[tournament.system],
        "standings": [
            {
                "player": (entrant := entrants[each.entrant]).player,
                "title": titles.get(entrant.player),
                "place": each.place,
                "points": each.points,
                "tie_breaks": each.tie_breaks,
                "withdrawn": entrant.withdrawn,
            }
            for each in places
        ],
        "rounds": rounds,
        "walkovers": walkovers,
    }


@functools.lru_cache(maxsize=16)
def _worked_out(
    text: str,
) -> tuple[Tournament, list[Place], list[list[models.Board]], list[tuple[int, int]]]:
    """Everybody asks at once after each result. Nobody may change what this returns."""
    tournament = shelf.read(text)
    places = standings.standings(tournament)
    row = {each.entrant: number for number, each in enumerate(places)}
    rounds: list[list[models.Board]] = [
        [
            {
                "first": row[each.first],
                "second": None if each.second is None else row[each.second],
                "game": each.game,
                "points": each.points,
                "how": each.how,
            }
            for each in boards
        ]
        for boards in tournament.rounds
    ]
    return (
        tournament,
        places,
        rounds,
        [(row[a], row[b]) for a, b in standings.walkovers(tournament)],
    )


def as_csv(shown: models.TournamentState, reader: Reader) -> bytes:
    """The standings, with each round's rival, seat and points."""
    names = [_as_text(each["title"] or "") for each in shown["standings"]]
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
            played[first] = ["", "", won[0]] if second is None else [names[second], 1, won[0]]
            if second is not None:
                played[second] = [names[first], 2, won[1]]
        for index, row in enumerate(rows):
            row += played.get(index, [""] * 3)
    writer = csv.writer(text := io.StringIO(), quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([list(map(reader.read, heads)), *rows])
    # Without a byte-order mark, Excel would garble every accent.
    return text.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    """A spreadsheet takes =1+1 for a formula and 007 for a number, and may split at a semicolon."""
    parts = name.split(";")
    return ";".join(
        part if part.strip()[:1].isalpha() or not part else f"'{part}" for part in parts
    )


def _plain(points: float) -> str | float:
    return int(points) if points == int(points) else points
