"""A tournament's course: entries, rounds, results and rulings. Each step is one transaction."""

from collections.abc import Iterator
from contextlib import contextmanager

import sqlalchemy as sa

from clifftop.api.errors import NoSuchGame, OverLimit
from clifftop.core.errors import InvalidInput
from clifftop.core.messages import msg
from clifftop.games import find
from clifftop.server import limits
from clifftop.server.club import amending, models, players, ratings
from clifftop.server.club.tournaments import boards, pairing, shelf
from clifftop.server.club.tournaments.tournament import (
    PLAYED,
    SWISS,
    UNFINISHED,
    Entrant,
    Pairing,
    Tournament,
)
from clifftop.table import names, seating, tokens
from clifftop.table.errors import Conflict, Forbidden, NotFound
from clifftop.table.table import ABSENT, RULED, Table

_NAME_LENGTH = 60
_PAUSE, _GRACE, _LONGEST_WAIT = 30, 180, 24 * 3600  # seconds
_POINTS: dict[models.Winner, tuple[float, float]] = {
    "first": (1, 0),
    "second": (0, 1),
    "draw": (0.5, 0.5),
    "neither": (0, 0),
}
_BY_SEAT: dict[int | None, models.Winner] = {0: "first", 1: "second", None: "draw"}
_ENDED = msg("That tournament has ended.")


def create(connection: sa.Connection, organiser: str, request: models.NewTournament) -> str:
    moment, game = amending.moment_of(connection), find(request["game"])
    if (name := names.read_name(request["name"], _NAME_LENGTH)) is None:
        raise InvalidInput(msg("A tournament needs a name."))
    players.find(connection, organiser)  # They may have been deleted since they asked.
    if shelf.count_unfinished(connection, organiser) >= limits.TOURNAMENTS_PER_ORGANISER:
        raise OverLimit(msg("You have too many tournaments open. End one first."))
    seating.clock_of(request.get("clock"), 2)
    tournament = Tournament(
        tokens.new_id(moment.rng),
        name,
        organiser,
        game.name,
        request["system"],
        boards.options_for(game, request.get("options", {})),
        request.get("clock"),
        request.get("rated", False),
        request.get("listed", False),
        _seconds("pause", request.get("pause", _PAUSE), least=0),
        _seconds("grace", request.get("grace", _GRACE), least=1),
        _rounds(request),
    )
    shelf.add(connection, tournament)
    return tournament.id


def enter(connection: sa.Connection, tournament_id: str, player: str) -> None:
    """A latecomer, or one who comes back, plays from the next round."""
    players.find(connection, player)  # They may have been deleted since they asked.
    with shelf.changing(connection, tournament_id) as tournament:
        entrant = tournament.entrant(player)
        if entrant and not entrant.withdrawn:
            return
        if tournament.status not in UNFINISHED:
            raise Conflict(_ENDED)
        if entrant and entrant.barred:
            raise Forbidden(msg("The organiser has removed you from this tournament."))
        if tournament.rounds_left <= 0:
            raise Conflict(msg("It is too late to enter: the last round has begun."))
        if entrant:
            _readmit(tournament, entrant)
            return
        if not tournament.takes_newcomers:
            raise Conflict(msg("A round robin takes no new players once it is half over."))
        if _is_full(tournament):
            raise Conflict(msg("That tournament is full."))
        known = ratings.of_players(connection, [player]).get((player, tournament.game))
        tournament.entrants.append(Entrant(player, known["rating"] if known else ratings.START))
        shelf.note_entry(connection, tournament_id, player)


def withdraw(connection: sa.Connection, tournament_id: str, caller: str, player: str) -> None:
    """From the rounds to come. A game that they are playing goes on."""
    with shelf.changing(connection, tournament_id) as tournament:
        if player != caller:
            _check_organiser(tournament, caller)
        if tournament.status not in UNFINISHED:
            raise Conflict(_ENDED)
        if (entrant := tournament.entrant(player)) is None:
            raise NotFound(msg("That player is not in this tournament."))
        entrant.withdrawn, entrant.barred = True, entrant.barred or player != caller
        if tournament.status == "open" and not entrant.barred:
            tournament.entrants.remove(entrant)
            shelf.forget_entry(connection, tournament_id, player)
        _look_ahead(connection, tournament)


def leave_all(connection: sa.Connection, player: str) -> None:
    """For a player who is being deleted. What they organise goes on by itself, if it has begun."""
    for each in shelf.of_player(connection, player):
        if each.status in UNFINISHED and each.entrant(player):
            withdraw(connection, each.id, player, player)
        if each.status == "open" and each.organiser == player:
            end(connection, each.id, player)
    shelf.tell_of(connection, player)


def begin_round(connection: sa.Connection, tournament_id: str, caller: str, number: int) -> None:
    """The first, or a later one without waiting out the pause."""
    with _organised(connection, tournament_id, caller) as tournament:
        if 0 < number <= len(tournament.rounds):
            return
        if tournament.status not in UNFINISHED:
            raise Conflict(_ENDED)
        if tournament.is_playing or number != len(tournament.rounds) + 1:
            raise Conflict(msg("A round begins only when the one before it is over."))
        if len(tournament.active) < 2:
            raise Conflict(msg("A tournament needs at least two players."))
        if tournament.status == "open":
            _open_play(tournament)
        _pair(connection, tournament)


def begin_due_round(connection: sa.Connection, tournament_id: str) -> None:
    """Any number of servers may call this: only the first finds it due."""
    with shelf.changing(connection, tournament_id) as tournament:
        if tournament.due is not None and tournament.due <= amending.moment_of(connection).now:
            _pair(connection, tournament)


def end(connection: sa.Connection, tournament_id: str, caller: str) -> None:
    """The round that is being played is the last. One that has not begun is cancelled."""
    with _organised(connection, tournament_id, caller) as tournament:
        if tournament.status == "open":
            tournament.status = "cancelled"
        elif tournament.status == "running":
            tournament.planned_rounds = len(tournament.rounds)
            _look_ahead(connection, tournament)


def note_result(connection: sa.Connection, table: Table) -> None:
    """Of a game whose change is being stored, if it is a tournament's and has ended."""
    if table.setup.tournament is None or (result := table.result) is None:
        return
    try:
        with shelf.changing(connection, table.setup.tournament) as tournament:
            board = _board_of(tournament, table.id)
            if board.points is None:
                board.points = _POINTS[_BY_SEAT[result["winner"]]]
                board.how = ABSENT if result["reason"] == ABSENT else PLAYED
                if board.how == ABSENT and board.second is not None:
                    absent = board.second if result["winner"] == 0 else board.first
                    tournament.entrants[absent].withdrawn = True
                _look_ahead(connection, tournament)
    except NotFound:
        pass  # The tournament was cleared away, and its game still ends.


def rule(connection: sa.Connection, tournament_id: str, caller: str, ruling: models.Ruling) -> None:
    """Sets a game's points, and stops it if it is running. No rating changes."""
    with _organised(connection, tournament_id, caller) as tournament:
        board = _board_of(tournament, ruling["game"])
        board.points, board.how = _POINTS[ruling["winner"]], RULED
        table = amending.load(connection, ruling["game"])
        if table and table.result is None:
            winner = {"first": 0, "second": 1}.get(ruling["winner"])
            now = amending.moment_of(connection).now
            amending.store(connection, table, table.decided(winner, RULED), now)
        _look_ahead(connection, tournament)


@contextmanager
def _organised(connection: sa.Connection, tournament_id: str, caller: str) -> Iterator[Tournament]:
    with shelf.changing(connection, tournament_id) as tournament:
        _check_organiser(tournament, caller)
        yield tournament


def _check_organiser(tournament: Tournament, caller: str) -> None:
    if caller != tournament.organiser:
        raise Forbidden(msg("Only the organiser can do that."))


def _readmit(tournament: Tournament, entrant: Entrant) -> None:
    """In a small Swiss, one more entrant can leave no pairing, which would end it for all."""
    would_go_on = not pairing.is_last_round(tournament)
    entrant.withdrawn = False
    if would_go_on and pairing.is_last_round(tournament):
        raise Conflict(
            msg(
                "You cannot enter now, because two players would have to meet twice in order to"
                " pair the next round."
            )
        )


def _is_full(tournament: Tournament) -> bool:
    """Whoever the organiser takes out frees a place, but not without end."""
    most, entrants = limits.ENTRANTS[tournament.system], tournament.entrants
    return sum(not each.barred for each in entrants) >= most or len(entrants) >= 2 * most


def _board_of(tournament: Tournament, game_id: str) -> Pairing:
    board = next((each for each in tournament.pairings() if each.game == game_id), None)
    if board is None:
        raise NoSuchGame(msg("That game is not one of this tournament’s."))
    return board


def _look_ahead(connection: sa.Connection, tournament: Tournament) -> None:
    """Once a round is over, ends the tournament or sets the time of the next."""
    if tournament.status != "running" or tournament.is_playing:
        return
    if pairing.is_last_round(tournament):
        tournament.status, tournament.due = "over", None
    elif tournament.due is None:
        tournament.due = amending.moment_of(connection).now + tournament.pause


def _open_play(tournament: Tournament) -> None:
    """The schedule of a round robin is for the first entrants, so any who are barred go last."""
    tournament.entrants.sort(key=lambda each: each.withdrawn)
    tournament.status, tournament.starters = "running", len(tournament.active)
    if tournament.system == SWISS:
        tournament.planned_rounds = tournament.planned_rounds or tournament.usual_rounds()


def _pair(connection: sa.Connection, tournament: Tournament) -> None:
    moment, paired = amending.moment_of(connection), pairing.next_round(tournament)
    named = players.find_all(connection, (each.player for each in tournament.entrants))
    for board in paired:
        if board.second is not None:
            seated = [named[tournament.entrants[n].player] for n in (board.first, board.second)]
            table = boards.table_for(tournament, seated, moment)
            amending.store(connection, None, table, moment.now)
            board.game = table.id
    tournament.rounds.append(paired)
    tournament.due = None


def _seconds(field: str, value: float, least: int) -> float:
    if not least <= value <= _LONGEST_WAIT:
        raise InvalidInput(
            msg(
                "“{field}” must be from {least} to {most} seconds.",
                field=field,
                least=least,
                most=_LONGEST_WAIT,
            )
        )
    return value


def _rounds(request: models.NewTournament) -> int | None:
    rounds = request.get("rounds")
    if rounds is not None and request["system"] != SWISS:
        raise InvalidInput(msg("A round robin has as many rounds as its players need."))
    if rounds is not None and not 1 <= rounds <= limits.SWISS_ROUNDS:
        raise InvalidInput(
            msg(
                "In a Swiss tournament, the number of rounds must be from 1 to {most}.",
                most=limits.SWISS_ROUNDS,
            )
        )
    return rounds
