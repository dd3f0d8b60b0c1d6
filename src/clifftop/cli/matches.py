"""What `match` and `gate` share: running a match in view, and reporting it."""

import json
import sys

from clifftop.arena.match import Match
from clifftop.arena.workers import open_workers
from clifftop.cli.progress import prepare_engine, progress_bar
from clifftop.core.errors import InvalidInput
from clifftop.core.events import FAULTS
from clifftop.core.state import Json
from clifftop.games import GAMES

_FAULTS_SHOWN = 5
_CAUSES = FAULTS | {"time": "ran out of time"}
_MORE_OPENING = 4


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
                    print(
                        fault if faults <= _FAULTS_SHOWN else fault.splitlines()[0], file=sys.stderr
                    )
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
        print(
            "Only {distinct} games differ, of {games}. A repeat counts once in the interval and the"
            " test. To vary them, use --opening {more}.".format(
                **summary, more=match.plan.opening + _MORE_OPENING
            ),
            file=sys.stderr if as_json else sys.stdout,
        )


def _print_score(summary: Json) -> None:
    games, width = summary["games"], max(len("draws"), *map(len, summary["players"]))
    print(f"{games} games, seed {summary['seed']}")
    rows = [*zip(summary["players"], summary["wins"], strict=True), ("draws", summary["draws"])]
    for name, count in rows:
        print(f"  {name:<{width}}  {count:>5}  {count / max(games, 1):6.1%}")
    for name, causes in zip(summary["players"], summary["forfeits_by_player"], strict=True):
        for cause, count in causes.items():
            print(f"{name} {_CAUSES[cause]}, and so forfeited, in {count} of {games} games.")
    if rating := summary.get("rating"):
        print(
            "First player: {score:.1%} ({score_low:.1%} to {score_high:.1%}),"
            " {elo:+.0f} Elo ({elo_low:+.0f} to {elo_high:+.0f}), at 95%".format(**rating)
        )
    if sprt := summary.get("sprt"):
        print(
            "SPRT {low:g} to {high:g} Elo: {verdict}, log-likelihood ratio {llr:+.2f}".format(
                **sprt
            )
        )
