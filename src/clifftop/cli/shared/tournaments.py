"""Running a tournament in view, and reporting it."""

import json
import shutil
from dataclasses import dataclass
from pathlib import Path

from rich.cells import cell_len, set_cell_size

from clifftop.arena.tournament import replays
from clifftop.arena.tournament import standings as heads
from clifftop.arena.tournament.page import Page
from clifftop.arena.tournament.pairings import Tournament
from clifftop.arena.tournament.standings import Standings, failures_in, write_points
from clifftop.arena.workers import Workers, open_workers
from clifftop.cli.shared.matches import only_differing, prepare_levels, reporting, tell_reused
from clifftop.cli.shared.output import print_columns, say
from clifftop.cli.shared.progress import progress_bar
from clifftop.core.messages import msg, sentences, term
from clifftop.core.messages.catalogues import terminal_language, terminal_reader
from clifftop.core.system.files import write_whole

_NAME_WIDTH = 16  # in the crosstable; the standings have each name in full
_PIPE_SIZE = 120, 24  # for output that goes to no terminal


@dataclass(frozen=True, slots=True)
class Reports:
    as_json: bool
    csv: Path | None
    html: Path | None


def run(tournament: Tournament, workers: int | None, cluster: str | None, reports: Reports) -> None:
    tell_reused(tournament.played)
    with reporting(lambda: _report(tournament, reports, workers), lambda: tournament.played):
        if not cluster:
            prepare_levels(tournament.plan, [each.player for each in tournament.entrants])
        with open_workers(workers, cluster) as pool:
            _play(tournament, pool)


def _play(tournament: Tournament, pool: Workers) -> None:
    read, told = terminal_reader().read, set[tuple[int, str, bool]]()
    with progress_bar() as progress:
        unit = read(term("after a progress bar", "bots loaded"))
        task = progress.add_task(unit, total=len(tournament.to_load()))
        for _ in tournament.load(pool):
            progress.advance(task)
        unit = read(term("after a progress bar", "games"))
        progress.reset(task, total=tournament.total, completed=tournament.played, description=unit)
        for pairing, outcome in tournament.play(pool):
            progress.advance(task)
            for failure in failures_in(pairing, outcome):
                if (kind := (failure.player, failure.cause, failure.absent)) not in told:
                    told.add(kind)
                    who = msg("{bot} forfeits.", bot=tournament.names[failure.player])
                    say(sentences(who, failure.detail), as_error=True)


def _page(standings: Standings, workers: int | None) -> str:
    """It has workers of its own, since those of an interrupted tournament may be busy or lost."""
    language, packed = terminal_language(), {}
    tasks = [
        (index, [outcome.record for outcome in pairing.match.outcomes], language)
        for index, pairing in enumerate(standings.tournament.pairings)
    ]
    with open_workers(workers) as pool, progress_bar() as progress:
        unit = terminal_reader().read(term("after a progress bar", "matches on the page"))
        task = progress.add_task(unit, total=len(tasks))
        for index, games in pool.run(replays.pack, tasks):
            packed[index] = games
            progress.advance(task)
    return Page(standings, packed, language).write()


def _report(tournament: Tournament, reports: Reports, workers: int | None) -> None:
    standings = Standings(tournament)
    if reports.as_json:
        print(json.dumps(standings.as_json()))
    else:
        say(standings.caption)
        _print_ranking(standings)
        _print_crosstable(standings)
        if standings.failures:
            print()
        for failure in standings.failures:
            say(standings.describe(failure))
    if standings.distinct < tournament.played:
        repeats = only_differing(standings.distinct, tournament.played, tournament.plan)
        say(repeats, as_error=reports.as_json)
    if reports.csv:
        write_whole(reports.csv, standings.as_csv(terminal_reader()))
    if reports.html:
        write_whole(reports.html, _page(standings, workers).encode())


def _print_ranking(standings: Standings) -> None:
    print()
    titles = heads.PLACE, heads.NAME, heads.POINTS, heads.GAMES, heads.ELO, heads.INTERVAL
    lines: list[tuple[object, ...]] = [(*titles, heads.FORFEITS)]
    for row in (standings.rows[at] for at in standings.ranked):
        rating = f"{round(row.elo):+d}", row.interval
        lines.append(
            (row.place, row.name, write_points(row.score), row.games, *rating, row.forfeits or "")
        )
    print_columns(lines, left=1)


def _print_crosstable(standings: Standings) -> None:
    """In as many blocks of columns as the terminal's width calls for."""
    ranked = standings.ranked
    digits = len(str(len(ranked)))
    names = [f"{n:>{digits}} {_short(standings.rows[at].name)}" for n, at in enumerate(ranked, 1)]
    cells = [["·" if to == at else standings.cell(at, to) for to in ranked] for at in ranked]
    lead, width = max(map(cell_len, names)), 1 + max(digits, *(len(c) for r in cells for c in r))
    fitting = max((shutil.get_terminal_size(_PIPE_SIZE).columns - lead) // width, 1)
    numbers = [str(number) for number in range(1, len(ranked) + 1)]
    for first in range(0, len(ranked), fitting):
        print()
        for name, row in zip(["", *names], [numbers, *cells], strict=True):
            block = "".join(cell.rjust(width) for cell in row[first : first + fitting])
            print((set_cell_size(name, lead) + block).rstrip())


def _short(name: str) -> str:
    return name if cell_len(name) <= _NAME_WIDTH else set_cell_size(name, _NAME_WIDTH - 1) + "…"
