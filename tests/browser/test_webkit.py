"""A game of each in WebKit."""

import pytest

from clifftop.core.bots import Budget
from clifftop.games import GAMES
from tests.browser.webkit import webkit

__all__ = ["webkit"]

pytestmark = pytest.mark.server_only


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game(webkit, server, game):
    player = server.create(game, ["human", "random" if game != "empire" else "easy"])
    webkit.call("/url", url=f"{server.url}/healthz")
    webkit.go_quickly()
    webkit.call("/url", url=f"{server.url}/#/seat/{player.id}/{player.token}")
    bot = GAMES[game].bot("hard", 1, Budget(None, 20_000))
    assert webkit.play_to_the_end(lambda: server.table(player.id), bot)
