"""The registry of games."""

from clifftop.core.errors import InvalidInput
from clifftop.core.game import Game
from clifftop.core.text import listing, quote
from clifftop.games import empire, rise, spires

GAMES: dict[str, Game] = {game.name: game for game in (spires.GAME, rise.GAME, empire.GAME)}


def find(name: str) -> Game:
    game = GAMES.get(name.strip().lower()) if isinstance(name, str) else None
    if game is None:
        raise InvalidInput(f"There is no game {quote(name)}; choose {listing(GAMES)}.")
    return game
