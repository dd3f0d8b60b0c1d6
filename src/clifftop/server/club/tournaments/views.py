"""A tournament as anybody may see it."""

import functools
from typing import NamedTuple

import sqlalchemy as sa

from clifftop.server.club import amending, models, players
from clifftop.server.club.tournaments import pairing, shelf, standings
from clifftop.server.club.tournaments.standings import Place
from clifftop.server.club.tournaments.tournament import Tournament


class _WorkedOut(NamedTuple):
    tournament: Tournament
    places: list[Place]
    rounds: list[list[models.Board]]
    walkovers: list[tuple[int, int]]
    is_ending: bool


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
    text = shelf.text_of(connection, tournament_id)
    tournament, places, rounds, walkovers, is_ending = _worked_out(text)
    entrants, due = tournament.entrants, tournament.due
    named = players.find_all(
        connection, [tournament.organiser, *(each.player for each in entrants)]
    )
    titles = {player: each["title"] for player, each in named.items()}
    return {
        **facts(tournament),
        "organiser": named.get(tournament.organiser),
        "next_round_in": due and max(due - amending.moment_of(connection).now, 0),
        "ending": is_ending,
        "takes_newcomers": tournament.takes_newcomers,
        "tie_breaks": standings.TIE_BREAKS[tournament.system],
        "standings": [
            {
                "player": (entrant := entrants[each.entrant]).player,
                "title": titles.get(entrant.player),
                "place": each.place,
                "points": each.points,
                "tie_breaks": each.tie_breaks,
                "withdrawn": entrant.withdrawn,
                "barred": entrant.barred,
            }
            for each in places
        ],
        "rounds": rounds,
        "walkovers": walkovers,
    }


@functools.lru_cache(maxsize=16)
def _worked_out(text: str) -> _WorkedOut:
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
    walkovers = [(row[a], row[b]) for a, b in standings.walkovers(tournament)]
    is_ending = tournament.status == "running" and pairing.is_last_round(tournament)
    return _WorkedOut(tournament, places, rounds, walkovers, is_ending)
