"""The page's long tasks and its memory, while it plays against Hard with every engine in turn.

Playwright would keep a copy of each download in the page's process, so this drives Chromium itself.
"""

import json
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import httpx
import psutil
from websockets.sync.client import ClientConnection, connect

from benchmarks.site.common import CHROMIUM, built
from clifftop.core.state import Json
from clifftop.games import GAMES
from tests.servers import eventually
from tests.site.hosts import Host
from tests.site.standins import ASK, IS_SAVED, READ, table_of

MOVES = 8
# The talents that work once need the most memory.
GAMES_PLAYED: list[tuple[str, Json]] = [
    ("spires", {}),
    *(
        ("spires", {"talents": pair})
        for pair in ("mason,porter", "smuggler,banker", "smuggler,mason")
    ),
    *(("rise", {"variant": variant}) for variant in ("classic", "towers")),
    *(("empire", {"rules": rules}) for rules in (1, 2)),
]

_WATCH = """() => {
  globalThis.longTasks = [];
  new PerformanceObserver((seen) => longTasks.push(...seen.getEntries().map((t) => t.duration)))
    .observe({ type: "longtask" });
}"""
_SHOWN = "(id) => JSON.parse(localStorage[`clifftop.1.game.${id}`]).seen"


class Tab:
    def __init__(self, socket: ClientConnection, browser: psutil.Process) -> None:
        self._socket, self._browser = socket, browser
        self.peak = (0.0, 0.0)

    def run(self, function: str, argument: object = None) -> Any:
        expression = f"({function})({json.dumps(argument)})"
        asked = {"expression": expression, "awaitPromise": True, "returnByValue": True}
        self._socket.send(json.dumps({"id": 1, "method": "Runtime.evaluate", "params": asked}))
        self.peak = max(self.peak, self._memory())
        return json.loads(self._socket.recv())["result"]["result"].get("value")

    def post(self, route: str, body: Json, **params: str) -> Any:
        asked = {"path": "", "params": params, "body": body, "languages": ["en"]}
        status, answer = self.run(ASK, [route, asked])
        assert status < 300, answer
        return answer

    def _memory(self) -> tuple[float, float]:
        """The megabytes of the process that holds the page and its workers.

        The first figure is its own, as Chromium's task manager counts it. The second adds its share
        of what it maps from files, which is mostly Chromium's program.
        """
        family = self._browser.children(recursive=True)
        renderers = (each for each in family if "--type=renderer" in " ".join(each.cmdline()))
        sizes = (each.memory_full_info() for each in renderers)
        return max(((size.rss - size.shared + size.swap) / 1e6, size.pss / 1e6) for size in sizes)


@contextmanager
def opened(url: str) -> Iterator[Tab]:
    flags = "--headless", "--no-sandbox", "--no-proxy-server", "--disable-background-networking"
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        own = f"--user-data-dir={profile}", "--remote-debugging-port=0", "--window-size=390,844"
        browser = psutil.Popen([CHROMIUM, *flags, *own, url], stderr=subprocess.DEVNULL)
        try:
            time.sleep(3)
            port = Path(profile, "DevToolsActivePort").read_text("utf-8").split()[0]
            targets = httpx.get(f"http://127.0.0.1:{port}/json", trust_env=False).json()
            (page,) = (target for target in targets if target["type"] == "page")
            with connect(page["webSocketDebuggerUrl"], proxy=None) as socket:
                yield Tab(socket, browser)
        finally:
            for process in (*browser.children(recursive=True), browser):
                with suppress(psutil.NoSuchProcess):
                    process.terminate()


def play(tab: Tab, game: str, options: Json) -> None:
    game_id = tab.post("games", {"game": game, "seats": ["human", "hard"], "options": options})[
        "id"
    ]
    tab.run("(id) => { location.hash = `#/game/${id}` }", game_id)

    def at_rest() -> Any:
        time.sleep(0.2)
        table = table_of(tab.run(READ, game_id))
        return not table.awaits_computer and tab.run(_SHOWN, game_id) == len(table.events) and table

    bot, table = GAMES[game].bot("easy", 1), eventually(at_rest)
    tab.run("() => { longTasks.length = 0 }")
    for _ in range(MOVES):
        if table.result is None:
            move = {"revision": table.revision, "move": bot.choose(table.state)}
            tab.post("games/{id}/moves", move, id=game_id)
            table = eventually(at_rest)
    tasks = tab.run("() => longTasks")
    print(
        f"{game} {options}: {len(tasks)} tasks over 50 ms {tasks or ''};"
        f" at most {tab.peak[0]:.0f} MB so far, or {tab.peak[1]:.0f} with Chromium's program"
    )


if __name__ == "__main__":
    with Host(built()) as host, opened(f"{host.url}/") as tab:
        eventually(lambda: tab.run(IS_SAVED))
        tab.run(_WATCH)
        for name, chosen in GAMES_PLAYED:
            play(tab, name, chosen)
