"""Frames a second while something moves on the page, on a phone's screen with its CPU slowed.

It plays real games by touch against Easy, at a real server. Name scenes to run only those.
"""

import argparse
import json
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from playwright.sync_api import Browser, Locator

from benchmarks.site.common import chromium
from clifftop.games import GAMES
from tests.browser.screens import Screen
from tests.kit import random_game, record_of
from tests.servers import Player, Server, eventually

# The milliseconds between frames.
Gaps = list[float]

PHONE = {
    "viewport": {"width": 390, "height": 844},
    "device_scale_factor": 2,
    "has_touch": True,
    "is_mobile": True,
}
SEED = 1
# How many moves are made before a scene begins, and how many the watcher then makes.
MIDDLE_GAMES = {"spires": (16, 3), "rise": (30, 14), "empire": (24, 16)}
# At 60 frames a second, a gap of this many milliseconds has missed one.
LATE_MS = 25

# Something moves if the page asks for a frame, or runs an animation that has an end. A builder that
# pulses while the player thinks is left out, as its easy frames would hide the late ones.
_METER = """(() => {
  const nextFrame = requestAnimationFrame.bind(window);
  let [last, wasMoving, asked, movedAt] = [0, false, false, 0];
  window.gaps = [];
  window.requestAnimationFrame = (step) => ((asked = true), nextFrame(step));
  const ends = (one) =>
    one.playState === "running" && one.effect.getTiming().iterations < Infinity;
  nextFrame(function frame(now) {
    if (wasMoving) gaps.push(now - last);
    wasMoving = asked || document.getAnimations().some(ends);
    [last, asked, movedAt] = [now, false, wasMoving ? now : movedAt];
    nextFrame(frame);
  });
  window.rest = async (ms) => {
    do await new Promise((done) => setTimeout(done, ms));
    while (wasMoving || performance.now() - movedAt < ms);
  };
})()"""


class Watcher(Screen):
    """Looks at the page only while it is at rest, since looking takes the page's own time."""

    def rest(self, ms: int = 150) -> None:
        self.page.evaluate("(ms) => rest(ms)", ms)

    def wait_until_shown(self) -> None:
        self.rest(600)
        super().wait_until_shown()

    def tap_on(self, locator: Locator) -> None:
        self.rest(50)
        box = eventually(locator.bounding_box)
        self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        # Any sooner, the next tap would be taken for the second half of this one.
        time.sleep(0.2)
        self.rest()

    def tap(self, *targets: str) -> None:
        for target in targets:
            self.tap_on(self.spot(target))


@dataclass
class Studio:
    browser: Browser
    server: Server
    slowdown: float

    def film(self, player: Player, act: Callable[[Watcher], None], tilted: bool = False) -> Gaps:
        """Seats a watcher, who is to move, and times what `act` shows."""
        user = Watcher(self.browser, self.server, PHONE, reduced_motion="no-preference")
        preferences = json.dumps(json.dumps({"tilted": tilted, "warnings": False}))
        user.page.add_init_script(f"localStorage['clifftop.1.preferences'] = {preferences}")
        user.page.add_init_script(_METER)
        user.sit(player).page.locator("[data-playable]").wait_for()
        user.rest(300)
        throttle = user.page.context.new_cdp_session(user.page)
        throttle.send("Emulation.setCPUThrottlingRate", {"rate": self.slowdown})
        user.page.evaluate("gaps.length = 0")
        act(user)
        gaps: Gaps = user.page.evaluate("gaps")
        user.page.context.close()
        assert not user.errors, user.errors
        return gaps

    def middle_game(self, game: str) -> Player:
        """Plays on from the middle of a finished game, as only that has no secrets to keep."""
        (states, moves), made = random_game(game, SEED, level="easy"), MIDDLE_GAMES[game][0]
        loaded = self.server.load(record_of(game, moves, SEED))
        branch = loaded.post("/branch", moves=made, seat=states[made].to_move, level="easy")
        return Player(self.server, **branch.raise_for_status().json())

    def play(self, game: str, tilted: bool = False) -> Gaps:
        def act(user: Watcher) -> None:
            bot = GAMES[game].bot("easy", SEED)
            for _ in range(MIDDLE_GAMES[game][1]):
                if (state := user.table.state).result is None:
                    user.play(bot.choose(state))
                    user.rest()

        return self.film(self.middle_game(game), act, tilted)

    def turn(self) -> Gaps:
        buttons = ["3D view", *["Turn the board to the left"] * 4, "3D view"]
        return self.film(self.middle_game("spires"), lambda user: user.press(*buttons))

    def end(self, game: str) -> Gaps:
        *moves, last = random_game(game, SEED, level="easy")[1]

        def act(user: Watcher) -> None:
            user.make(user.table.state, last, user.table.setup.names)
            user.page.locator("dialog.ending").wait_for()
            user.rest(400)

        return self.film(self.server.load(record_of(game, moves, SEED)), act)


SCENES: dict[str, Callable[[Studio], Gaps]] = {
    **{game: partial(Studio.play, game=game) for game in GAMES},
    "spires-tilted": partial(Studio.play, game="spires", tilted=True),
    "spires-turning": Studio.turn,
    **{f"{game}-ending": partial(Studio.end, game=game) for game in GAMES},
}


def summary(gaps: Gaps) -> str:
    late = sum(gap > LATE_MS for gap in gaps) / len(gaps)
    return (
        f"{1000 * len(gaps) / sum(gaps):.1f} frames a second, {late:.1%} of {len(gaps)} late,"
        f" the longest {max(gaps):.0f} ms"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenes", nargs="*", metavar="SCENE", help=", ".join(SCENES))
    parser.add_argument("--slowdown", type=float, default=4, help="of the CPU (default: 4)")
    asked = parser.parse_args()
    if unknown := set(asked.scenes) - set(SCENES):
        parser.error(f"no such scene: {', '.join(sorted(unknown))}")
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        chromium() as browser,
    ):
        studio = Studio(browser, server, asked.slowdown)
        for name in asked.scenes or SCENES:
            print(f"{name}: {summary(SCENES[name](studio))}", flush=True)
