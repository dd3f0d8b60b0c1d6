"""The site in WebKit, with its host gone."""

import random

from clifftop.core.bots import Budget
from clifftop.games import GAMES
from clifftop.standalone.native.timer import Abandoned
from tests.browser.webkit import webkit
from tests.kit import random_game
from tests.servers import eventually
from tests.site.standins import IS_SAVED, StaticSite
from tests.site.thinking import ABANDON_SOON, in_browser

__all__ = ["webkit"]


def test_a_whole_game_is_played_offline_and_each_engine_agrees_and_stops(webkit, host):
    webkit.call("/url", url=f"{host.url}/")
    eventually(lambda: webkit.evaluate(IS_SAVED))
    webkit.go_quickly()
    webkit.call("/url", url="about:blank")
    host.is_down = True
    webkit.call("/url", url=f"{host.url}/")

    site, spires = StaticSite(host), GAMES["spires"]
    site.before_going(webkit)
    game = site.begin("spires", ["human", "hard"])
    webkit.call("/url", url=f"{host.url}/#/game/{game}")
    assert webkit.play_to_the_end(lambda: site.table(game), spires.bot("beginner", 1))
    assert site.table(game).result["winner"] == 1

    for name, options in ("spires", {"talents": "mason,porter"}), ("rise", {}), ("empire", {}):
        job = GAMES[name].engine.analyse, random_game(name, 1, 6, **options)[0][-1]
        there, _ = in_browser(webkit, *job, Budget(None, 30_000), random.Random(1))
        here = job[0](job[1], Budget(None, 30_000), random.Random(1))
        assert (there.line, there.nodes) == (here.line, here.nodes)

    endless = spires.bot("hard", 1, Budget(None, 10**12)).choose
    webkit.evaluate(ABANDON_SOON)
    assert isinstance(in_browser(webkit, endless, random_game("spires", 1, 4)[0][-1]), Abandoned)
