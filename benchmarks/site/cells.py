"""How large the cells of Rise and Empire are drawn in real middle games, on four screens."""

import statistics
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from benchmarks.common import print_table
from benchmarks.site.common import chromium
from clifftop.core.state import Json
from tests.browser.screens import PHONE, Screen
from tests.kit import random_game, record_of
from tests.servers import Server

SIZES = [(320, 568), (390, 844), (844, 390), (1280, 800)]
FINGERTIP = 44
SHARES_OF_A_GAME = (0.35, 0.5, 0.65)
GAMES_PLAYED: dict[str, list[Json]] = {
    "rise": [{}] * 8 + [{"start": "long"}] * 4,
    "empire": [{"players": players} for players in (2, 3, 4)] * 4,
}

# A cell's width is the distance from its middle to a neighbour's.
_CELL_WIDTH = """async () => {
  for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
  const { a, b } = document.querySelector(".spots").getScreenCTM();
  return Math.hypot(a, b) * 50 * Math.sqrt(3);
}"""


def middle_games(game: str) -> Iterator[str]:
    for seed, options in enumerate(GAMES_PLAYED[game]):
        _, moves = random_game(game, seed, level="normal", **options)
        for share in SHARES_OF_A_GAME:
            yield record_of(game, moves[: int(share * len(moves))], seed, **options)


def measure(user: Screen, server: Server, game: str) -> Iterator[list[object]]:
    widths = defaultdict(list)
    for record in middle_games(game):
        user.sit(server.load(record)).page.locator("[data-playable], .curtain").first.wait_for()
        if user.page.locator(".curtain").count():
            user.press("Show my cards")
            user.page.locator(".curtain").wait_for(state="detached")
        for width, height in SIZES:
            user.page.set_viewport_size({"width": width, "height": height})
            widths[f"{width}×{height}"].append(user.page.evaluate(_CELL_WIDTH))
    for size, each in widths.items():
        sure = f"{sum(width >= FINGERTIP for width in each)} of {len(each)}"
        yield [game, size, f"{statistics.median(each):.0f}", f"{min(each):.0f}", sure]


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder), "--no-rate-limit") as server,
        chromium() as browser,
    ):
        user = Screen(browser, server, PHONE)
        rows = [row for game in GAMES_PLAYED for row in measure(user, server, game)]
    print_table(["Game", "Screen", "Median, px", "Smallest", f"{FINGERTIP} px or more"], rows)


if __name__ == "__main__":
    main()
