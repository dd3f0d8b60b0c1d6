"""Running a bot’s gauntlet in view, and reporting where it stands on the ladder."""

import json
import time

from clifftop.arena.forfeits import forfeited
from clifftop.arena.ladder import Gauntlet
from clifftop.arena.workers import open_workers
from clifftop.cli.shared.matches import reporting
from clifftop.cli.shared.output import print_columns, say
from clifftop.cli.shared.progress import prepare_engine, progress_bar
from clifftop.core.messages import Words, msg, plural, term
from clifftop.core.state import Json
from clifftop.games import GAMES


def run(
    gauntlet: Gauntlet, seconds: int, workers: int | None, cluster: str | None, as_json: bool
) -> None:
    game, told = GAMES[gauntlet.plan.game], set[tuple[int, str]]()
    if not cluster:
        prepare_engine(game, game.new(gauntlet.plan.options, 0))
    with (
        reporting(lambda: _report(gauntlet, seconds, as_json), lambda: gauntlet.played),
        open_workers(workers, cluster) as pool,
        progress_bar() as progress,
    ):
        task, started = progress.add_task("", total=100), time.monotonic()
        for outcome in gauntlet.play(pool, seconds):
            done = max((time.monotonic() - started) / seconds, gauntlet.played / gauntlet.games)
            progress.update(task, completed=min(100 * done, 100), description=gauntlet.nearest)
            for cause, fault in zip(outcome.causes, outcome.faults, strict=True):
                if cause not in told:
                    told.add(cause)
                    say(fault, as_error=True)


def _report(gauntlet: Gauntlet, seconds: int, as_json: bool) -> None:
    if not gauntlet.played:
        return
    summary = gauntlet.summary()
    if as_json:
        print(json.dumps(summary))
        return
    games, bot = summary["games"], summary["player"]
    say(
        plural(
            "{count} game, seed {seed}", "{count} games, seed {seed}", games, seed=summary["seed"]
        )
    )
    _print_ladder(summary)
    for cause, count in summary["forfeits"].items():
        say(forfeited(bot, cause, count, games))
    say(_verdict(summary))
    if summary["too_slow"]:
        say(
            msg(
                "The games were too slow for a tight interval. For one half as wide, use"
                " --seconds {more}.",
                more=4 * seconds,
            )
        )


def _print_ladder(summary: Json) -> None:
    """The levels that it met, the strongest first."""
    lines: list[tuple[object, ...]] = [
        (
            term("a built-in player", "Level"),
            term("a rating", "Elo"),
            term("in the standings", "Games"),
            term("a share of the points", "Score"),
        )
    ]
    for each in reversed(summary["opponents"]):
        level, score = each["level"], (each["wins"] + each["draws"] / 2) / each["games"]
        lines.append((level, summary["ladder"][level], each["games"], f"{score:.0%}"))
    print_columns(lines, left=0, indent="  ")


def _verdict(summary: Json) -> Words:
    bot, level = summary["player"], summary["level"]
    if sum(summary["forfeits"].values()) == summary["games"]:
        return msg("{bot} forfeited every game, so its strength is unknown.", bot=bot)
    if (
        summary["off_ladder"]
        and summary["elo_low"] <= summary["ladder"][level] <= summary["elo_high"]
    ):
        return msg(
            "{bot} is probably off the ladder, beyond {level} at {nearest} Elo,"
            " but too few different games were played to be sure.",
            bot=bot,
            level=level,
            nearest=summary["ladder"][level],
        )
    if summary["off_ladder"] == "above":
        return msg(
            "{bot} played off the top of the ladder, above {level}. It has at least {low} Elo.",
            bot=bot,
            level=level,
            low=summary["elo_low"],
        )
    if summary["off_ladder"] == "below":
        return msg(
            "{bot} played off the bottom of the ladder, below {level}. It has at most {high} Elo.",
            bot=bot,
            level=level,
            high=summary["elo_high"],
        )
    return msg(
        "{bot}: {elo} Elo ({low} to {high}, at 95%). The nearest level is {level}, at {nearest}.",
        bot=bot,
        elo=summary["elo"],
        low=summary["elo_low"],
        high=summary["elo_high"],
        level=level,
        nearest=summary["ladder"][level],
    )
