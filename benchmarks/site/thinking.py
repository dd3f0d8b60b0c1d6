"""How fast the engines search in Chromium, beside the native ones, and how soon they give way."""

import random
import statistics
import time
from collections.abc import Iterator
from functools import partial
from itertools import product

from playwright.sync_api import Page

from benchmarks.site.common import RUNS, built, chromium, visitor
from benchmarks.speed import middle_games, timed
from clifftop.core.bots import Budget
from clifftop.core.state import State
from clifftop.games import GAMES
from tests.browser.screens import Screen
from tests.kit import random_game
from tests.site.hosts import Host
from tests.site.standins import ASK
from tests.site.thinking import ABANDON_SOON, in_browser


def positions() -> Iterator[tuple[str, list[State], int]]:
    """With the nodes that each is searched for."""
    yield "Spires", list(middle_games("-,-")), 3_000_000
    yield "Spires with talents", list(middle_games("mason,porter")), 3_000_000
    for game, nodes, options in ("rise", 3_000_000, {}), ("empire", 200_000, {"rules": 2}):
        games = (random_game(game, seed, 30 + seed, "easy", **options)[0] for seed in range(5))
        yield str(GAMES[game].title), [states[-2] for states in games], nodes


def searching(page: Page) -> None:
    """Each position's best time of several, taken in turns so that both meet the same noise."""
    for name, states, limit in positions():
        analyse, budget = GAMES[states[0].game].engine.analyse, Budget(None, limit)
        nodes, native, built = 0, 0.0, 0.0
        for state in states:
            here, there = [], []
            for _ in range(RUNS):
                here.append(timed(partial(analyse, state, budget, random.Random(0))))
                there.append(in_browser(page, analyse, state, budget, random.Random(0)))
            (searched,) = {found.nodes for found, _ in here + there}
            nodes += searched
            native += min(seconds for _, seconds in here)
            built += min(seconds for _, seconds in there)
        print(
            f"{name}: {nodes / built / 1e6:.2f} M nodes/s, native {nodes / native / 1e6:.2f},"
            f" ratio {native / built:.2f}"
        )


def stopping(page: Page) -> None:
    """A search that was given a minute is abandoned, as Undo does it."""
    analyse, delays = GAMES["spires"].engine.analyse, []
    for state in middle_games("-,-"):
        page.evaluate(ABANDON_SOON)
        if isinstance(
            in_browser(page, analyse, state, Budget(60_000), random.Random(0)), Exception
        ):
            delays.append(page.evaluate("performance.now() - toldAt"))
    print(f"Of {len(delays)} abandoned searches, the slowest stopped in {max(delays):.0f} ms")


def giving_way(user: Screen) -> None:
    """Hard is asked to move just after the study board has asked for a second of analysis."""
    waits: dict[bool, list[float]] = {False: [], True: []}
    for state, is_studying in product(middle_games("-,-"), waits):
        asked = {"params": {"game": "spires"}, "body": {"position": str(state), "turn": 9}}
        if is_studying:
            request = ["ui/catalog/{game}/analysis", asked | {"languages": []}]
            user.page.evaluate(f"(request) => {{ globalThis.lines = ({ASK})(request) }}", request)
        seats = ["hard" if seat == state.to_move else "human" for seat in range(2)]
        started, game = time.perf_counter(), user.server.begin(seats=seats, position=str(state))
        while not user.server.table(game).events:
            time.sleep(0.005)
        waits[is_studying].append(1000 * (time.perf_counter() - started))
        assert not is_studying or user.page.evaluate("globalThis.lines")[0] == 200
    alone, studying = map(statistics.median, waits.values())
    print(f"Hard moves after {alone:.0f} ms, and during an analysis after {studying:.0f} ms")


if __name__ == "__main__":
    with chromium() as browser, Host(built()) as host, visitor(browser, host) as user:
        searching(user.visit().page)
        stopping(user.page)
        giving_way(user)
