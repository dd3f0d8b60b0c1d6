"""Running a match in view, and reporting it."""

import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from rich.cells import cell_len, set_cell_size

from clifftop.arena.forfeits import forfeited
from clifftop.arena.match import Match
from clifftop.arena.players import Player
from clifftop.arena.playing import Plan
from clifftop.arena.ratings import Rating
from clifftop.arena.talents import NO_TALENT
from clifftop.arena.workers import open_workers
from clifftop.cli.shared.output import print_columns, say
from clifftop.cli.shared.progress import prepare_engine, progress_bar
from clifftop.core.errors import InvalidInput
from clifftop.core.game import Game
from clifftop.core.messages import Words, msg, plural, sentences, term
from clifftop.core.messages.catalogues import terminal_reader
from clifftop.core.state import Json
from clifftop.games import GAMES

_FAULTS_SHOWN = 5
_MORE_OPENING = 4
_VERDICTS = {
    "passed": term("a statistical test", "passed"),
    "failed": term("a statistical test", "failed"),
    "undecided": term("a statistical test", "undecided"),
}


def run(match: Match, workers: int | None, cluster: str | None, as_json: bool) -> None:
    """Plays and reports `match`."""
    faults = 0
    tell_reused(match.played)
    with reporting(lambda: _report(match, as_json), lambda: match.played):
        if not cluster:
            prepare_levels(match.plan, match.plan.players)
        with open_workers(workers, cluster) as pool, progress_bar() as progress:
            task = progress.add_task("", total=match.games, completed=match.played)
            wins = match.summary()["wins"]
            for outcome in match.play(pool):
                if outcome.winner is not None:
                    wins[outcome.winner] += 1
                progress.update(task, advance=1, description="–".join(map(str, wins)))
                for fault in outcome.faults:
                    faults += 1
                    told = terminal_reader().read(fault)
                    say(told if faults <= _FAULTS_SHOWN else told.splitlines()[0], as_error=True)


def tell_reused(games: int) -> None:
    if games:
        reused = plural(
            "Reusing {count} result from an earlier run.",
            "Reusing {count} results from an earlier run.",
            games,
        )
        say(reused, as_error=True)


@contextmanager
def reporting(report: Callable[[], None], played: Callable[[], int]) -> Iterator[None]:
    """Reports the games at the end. If they are cut short, it reports those so far."""
    try:
        yield
    except KeyboardInterrupt:
        report()
        raise
    except InvalidInput:
        if played():
            report()
        raise
    report()


def prepare_levels(plan: Plan, players: Iterable[Player]) -> None:
    """Here once, rather than in every worker at the same time."""
    game = GAMES[plan.game]
    if any(player.level and game.level(player.level).compiled for player in players):
        prepare_engine(game, game.new(plan.options, 0))


def only_differing(distinct: int, games: int, plan: Plan) -> Words:
    repeats = plural(
        "Only {count} game differs, of {games}.",
        "Only {count} games differ, of {games}.",
        distinct,
        games=games,
    )
    advice = msg(
        "A repeated game counts only once in the interval and the test. To vary the games, use"
        " --opening {more}.",
        more=plan.opening + _MORE_OPENING,
    )
    return sentences(repeats, advice)


def _report(match: Match, as_json: bool) -> None:
    summary = match.summary()
    if as_json:
        print(json.dumps(summary))
    else:
        _print_score(summary)
        if "talents" in summary:
            _print_talents(summary, GAMES[match.plan.game])
    if summary["distinct"] < summary["games"]:
        say(only_differing(summary["distinct"], summary["games"], match.plan), as_error=as_json)


def _print_talents(summary: Json, game: Game) -> None:
    """Each one's score, and then its wins in each player's hands."""
    heads = msg("Talent"), term("in the standings", "Games"), term("a share of the points", "Score")
    rows: list[tuple[object, ...]] = [(*heads, *summary["players"])]
    for name, tally in summary["talents"].items():
        title = msg("No talent") if name == NO_TALENT else game.presenter.talent_title(name)
        held = (
            msg("won {wins} of {games}", wins=each["wins"], games=each["games"])
            for each in tally["by_player"]
        )
        rows.append((title, tally["games"], f"{tally['score']:.1%}", *held))
    print()
    print_columns(rows, left=0, indent="  ")


def _print_score(summary: Json) -> None:
    games = summary["games"]
    say(
        plural(
            "{count} game, seed {seed}", "{count} games, seed {seed}", games, seed=summary["seed"]
        )
    )
    names = [*summary["players"], terminal_reader().read(term("games that nobody won", "draws"))]
    width = max(map(cell_len, names))
    for name, count in zip(names, [*summary["wins"], summary["draws"]], strict=True):
        print(f"  {set_cell_size(name, width)}  {count:>5}  {count / max(games, 1):6.1%}")
    for name, causes in zip(summary["players"], summary["forfeits_by_player"], strict=True):
        for cause, count in causes.items():
            say(forfeited(name, cause, count, games))
    if rating := summary.get("rating"):
        say(_rating(Rating(**rating)))
    if sprt := summary.get("sprt"):
        say(
            msg(
                "SPRT {low:g} to {high:g} Elo: {verdict}, log-likelihood ratio {ratio:+.2f}",
                low=sprt["low"],
                high=sprt["high"],
                verdict=_VERDICTS[sprt["verdict"]],
                ratio=sprt["llr"],
            )
        )


def _rating(rating: Rating) -> Words:
    return msg(
        "First player: {score:.1%} ({score_low:.1%} to {score_high:.1%}),"
        " {elo:+.0f} Elo ({elo_low:+.0f} to {elo_high:+.0f}), at 95%",
        score=rating.score,
        score_low=rating.score_low,
        score_high=rating.score_high,
        elo=rating.elo,
        elo_low=rating.elo_low,
        elo_high=rating.elo_high,
    )
