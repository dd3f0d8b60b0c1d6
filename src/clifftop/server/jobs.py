"""What bot processes do. A state reaches them only as a sample of what one seat may know."""

import random

from clifftop.core.plugins import Plugin
from clifftop.core.state import State
from clifftop.games import GAMES


def wake() -> None:
    for game in GAMES.values():
        game.bot("easy")


def prepare(game: str, variant: str) -> None:
    GAMES[game].engine.prepare(variant)


def choose(state: State, level: str) -> str:
    return GAMES[state.game].bot(level).choose(state)


def choose_as_guest(state: State, plugin: Plugin, seed: int) -> str:
    random.seed(seed)
    move = plugin.load()().choose(state)
    try:
        state.play(move)
    except ValueError as error:
        raise RuntimeError(f"It played {move!r}, which is not legal. {error}") from None
    return move


def warning(state: State, move: str) -> str | None:
    return GAMES[state.game].presenter.warning(state, move)
