"""The `clifftop` command. Each subcommand is the function of the same name in its own module."""

import importlib
import io
import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from clifftop.core.errors import IllegalMove, InvalidInput
from clifftop.core.messages import Text, msg
from clifftop.core.messages.catalogues import terminal_reader
from clifftop.core.system.processes import collect_garbage_rarely

_HOSTING = ("serve", "backup", "restore", "transfer", "players", "rename", "remove")
COMMANDS = (
    *_HOSTING,
    *("play", "best", "perft", "replay", "review"),
    *("match", "tournament", "rate", "engine", "selfplay", "train", "gate", "puzzles"),
)
# A position or a player's id may begin with a minus sign.
_TAKE_DASHES = ("best", "rename", "remove")

BAD_INPUT = 2
INTERRUPTED = 130


def _show_version(is_asked: bool) -> None:
    if is_asked:
        from importlib.metadata import version

        print("Clifftop", version("clifftop"))
        raise typer.Exit


def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")
    ] = False,
) -> None:
    """Three tower-building board games: Spires, Rise and Empire."""


def _application() -> typer.Typer:
    application = typer.Typer(
        add_completion=False,
        no_args_is_help=True,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
    )
    application.callback()(_options)
    for name in COMMANDS:
        folder = f"{__name__}.hosting" if name in _HOSTING else __name__
        module = importlib.import_module(f"{folder}.{name}")
        settings = {"ignore_unknown_options": name in _TAKE_DASHES}
        application.command(name, context_settings=settings)(getattr(module, name))
    return application


def main(arguments: Sequence[str] | None = None) -> int:
    """Runs a command and returns its exit status. Bad input gets one line, never a traceback."""
    collect_garbage_rarely()
    given = list(sys.argv[1:] if arguments is None else arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A name or a translation may have letters that the terminal's encoding lacks.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        status = _application()(given or ["--help"], "clifftop", standalone_mode=False)
    except (InvalidInput, IllegalMove) as error:
        return _refuse(error.words)
    except typer.TyperException as error:
        return _refuse(error.format_message())
    except OSError as error:
        named = msg("{file}: {cause}.", file=error.filename, cause=error.strerror)
        return _refuse(named if error.filename else str(error))
    except (typer.Abort, KeyboardInterrupt):
        return INTERRUPTED
    return status if isinstance(status, int) else 0


def _refuse(reason: Text) -> int:
    print("clifftop:", *terminal_reader().read(reason).split(), file=sys.stderr)
    return BAD_INPUT
