"""The game that a pairing is played in."""

from collections.abc import Sequence
from dataclasses import replace

from clifftop.core.game import Game
from clifftop.core.options import Options
from clifftop.core.state import Json
from clifftop.games import GAMES
from clifftop.server.club.models import Named
from clifftop.server.club.tournaments.tournament import Tournament
from clifftop.table import seating, tokens
from clifftop.table.seating import Moment
from clifftop.table.setup import FRIEND, Seat, Setup
from clifftop.table.table import Table


def options_for(game: Game, given: Json) -> Options:
    """The pairing says who begins, so nobody draws lots."""
    options = given | {"first": 0} if game.setup else given
    return seating.options_of(game, {"game": game.name, "seats": [FRIEND] * 2, "options": options})


def table_for(tournament: Tournament, seated: Sequence[Named], moment: Moment) -> Table:
    """It has begun. Nobody has its seats' tokens, so only the players' own open them."""
    colours = GAMES[tournament.game].colours or [None, None]
    seats = tuple(
        Seat(FRIEND, tokens.new_token(moment.rng), each["title"], colour, player=each["id"])
        for each, colour in zip(seated, colours, strict=False)
    )
    setup = Setup(
        tournament.game,
        tournament.options,
        seats,
        clock=seating.clock_of(tournament.clock, len(seats)),
        listed=tournament.listed,
        rated=tournament.rated,
        tournament=tournament.id,
        event=f"{tournament.name}, round {len(tournament.rounds) + 1}",
    )
    table = seating.new_table(setup, moment)
    if (clock := table.setup.clock) is None or clock.days:
        return table
    return replace(
        table, setup=replace(table.setup, clock=replace(clock, patience=tournament.grace))
    )
