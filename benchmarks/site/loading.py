"""How soon the static site can be played, on a line of 10 Mbit/s with a round trip of 20 ms."""

import statistics
import threading
import time
from pathlib import Path
from typing import BinaryIO

from playwright.sync_api import Browser, Page

from benchmarks.site.common import RUNS, built, chromium, visitor
from tests.site.hosts import Files, Host
from tests.site.standins import IS_SAVED

BYTES_A_SECOND, ROUND_TRIP = 10e6 / 8, 0.02


class Line:
    """One line of 10 Mbit/s, which all connections share."""

    lock, free_at, carried = threading.Lock(), 0.0, 0

    @classmethod
    def carry(cls, size: int) -> None:
        with cls.lock:
            cls.carried += size
            # A sleep that ends a little late must not slow the line.
            done = cls.free_at = max(cls.free_at, time.monotonic() - 0.002) + size / BYTES_A_SECOND
        time.sleep(max(done - time.monotonic(), 0))


class SlowFiles(Files):
    def do_GET(self) -> None:  # noqa: N802
        time.sleep(ROUND_TRIP)
        super().do_GET()

    def copyfile(self, source: BinaryIO, target: BinaryIO) -> None:  # type: ignore[override]
        while part := source.read(16_384):
            Line.carry(len(part))
            target.write(part)


def first_move(page: Page, url: str) -> tuple[float, int, float]:
    """The seconds until the home screen, the bytes until the board, and the seconds to a move.

    It taps as soon as it can: Play, Start, and a square.
    """
    started, carried = time.perf_counter(), Line.carried
    page.goto(f"{url}/", wait_until="commit")
    page.wait_for_function("() => document.querySelector('.game-card')", polling=5)
    home = time.perf_counter() - started
    page.get_by_label("Play Spires").dispatch_event("click")
    page.get_by_role("button", name="Start").dispatch_event("click")
    page.wait_for_function("() => document.querySelector('[data-playable]')", polling=5)
    before_the_game = Line.carried - carried
    page.locator('[data-target="c3"]').first.tap()
    seen = "() => JSON.parse(localStorage['clifftop.1.game.' + location.hash.slice(7)]).seen"
    page.wait_for_function(seen, polling=5)
    return home, before_the_game, time.perf_counter() - started


def loading(browser: Browser, folder: Path) -> None:
    runs = []
    for _ in range(RUNS):
        with Host(folder, SlowFiles) as host, visitor(browser, host) as user:
            Line.carried = 0
            first = first_move(user.page, host.url)
            while not user.page.evaluate(IS_SAVED):
                time.sleep(0.2)
            everything = Line.carried
            user.page.close()
            runs.append((*first, everything, first_move(user.page.context.new_page(), host.url)[2]))
    names = (
        *("Home screen, s", "Before the first game, MB", "First move, s"),
        *("Everything, MB", "First move of a later visit, s"),
    )
    for name, values in zip(names, zip(*runs, strict=True), strict=True):
        values = sorted(value / 1e6 if "MB" in name else value for value in values)
        print(f"{name}: {statistics.median(values):.2f} ({values[0]:.2f} to {values[-1]:.2f})")


if __name__ == "__main__":
    with chromium() as opened:
        loading(opened, built())
