"""The registry of games."""

from clifftop.core.errors import InvalidInput
from clifftop.core.game import Game
from clifftop.core.messages import msg, one_of
from clifftop.core.text import quote
from clifftop.games import empire, rise, spires

GAMES: dict[str, Game] = {game.name: game for game in (spires.GAME, rise.GAME, empire.GAME)}


def find(name: str) -> Game:
    game = GAMES.get(name.strip().lower()) if isinstance(name, str) else None
    if game is None:
        raise InvalidInput(
            msg("There is no game {name}; choose {games}.", name=quote(name), games=one_of(GAMES))
        )
    return game
