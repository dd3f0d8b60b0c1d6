"""What `match` and `gate` share: running a match in view, and reporting it."""

import json

from rich.cells import cell_len, set_cell_size

from clifftop.arena.match import Match
from clifftop.arena.ratings import Rating
from clifftop.arena.workers import open_workers
from clifftop.cli.shared.output import say
from clifftop.cli.shared.progress import prepare_engine, progress_bar
from clifftop.core.errors import InvalidInput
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
    """Plays and reports `match`. If it is cut short, it reports the games so far."""
    plan, faults = match.plan, 0
    game = GAMES[plan.game]
    start = game.new(plan.options, 0)
    try:
        if not cluster and any(p.level and game.level(p.level).compiled for p in plan.players):
            # Here once, rather than in every worker at the same time.
            prepare_engine(game, start)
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
    except KeyboardInterrupt:
        _report(match, as_json)
        raise
    except InvalidInput:
        if match.played:
            _report(match, as_json)
        raise
    _report(match, as_json)


def _report(match: Match, as_json: bool) -> None:
    summary = match.summary()
    if as_json:
        print(json.dumps(summary))
    else:
        _print_score(summary)
    if summary["distinct"] < summary["games"]:
        repeats = plural(
            "Only {count} game differs, of {games}.",
            "Only {count} games differ, of {games}.",
            summary["distinct"],
            games=summary["games"],
        )
        advice = msg(
            "A repeat counts once in the interval and the test."
            " To vary them, use --opening {more}.",
            more=match.plan.opening + _MORE_OPENING,
        )
        say(sentences(repeats, advice), as_error=as_json)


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
            say(_forfeits(name, cause, count, games))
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


def _forfeits(bot: str, cause: str, lost: int, games: int) -> Words:
    return {
        "illegal": plural(
            "{bot} answered an illegal move, and so forfeited, in {lost} of {count} game.",
            "{bot} answered an illegal move, and so forfeited, in {lost} of {count} games.",
            games,
            bot=bot,
            lost=lost,
        ),
        "error": plural(
            "{bot} failed with an error, and so forfeited, in {lost} of {count} game.",
            "{bot} failed with an error, and so forfeited, in {lost} of {count} games.",
            games,
            bot=bot,
            lost=lost,
        ),
        "exited": plural(
            "{bot} exited, and so forfeited, in {lost} of {count} game.",
            "{bot} exited, and so forfeited, in {lost} of {count} games.",
            games,
            bot=bot,
            lost=lost,
        ),
        "crashed": plural(
            "{bot} crashed, and so forfeited, in {lost} of {count} game.",
            "{bot} crashed, and so forfeited, in {lost} of {count} games.",
            games,
            bot=bot,
            lost=lost,
        ),
        "time": plural(
            "{bot} ran out of time, and so forfeited, in {lost} of {count} game.",
            "{bot} ran out of time, and so forfeited, in {lost} of {count} games.",
            games,
            bot=bot,
            lost=lost,
        ),
    }[cause]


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
