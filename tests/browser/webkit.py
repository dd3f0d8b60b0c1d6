"""WebKit, the engine of every browser on an iPhone, under a driver."""

import os
import shutil
import subprocess
import time
from contextlib import suppress
from pathlib import Path

import httpx
import psutil
import pytest

from clifftop.core.steps import path_of
from tests.kit import needs
from tests.servers import eventually, free_port


class WebKit:
    """Just enough of the WebDriver protocol."""

    def __init__(self, port, program):
        self._http = httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=60, trust_env=False)
        self._session = ""
        eventually(self._is_up)
        browser = {"webkitgtk:browserOptions": {"binary": str(program), "args": ["--automation"]}}
        self._session = "/" + self.call("", capabilities={"alwaysMatch": browser})["sessionId"]

    def _is_up(self):
        with suppress(httpx.TransportError):
            return self._http.get("/status").is_success

    def call(self, route, **body):
        response = self._http.post(f"/session{self._session}{route}", json=body)
        assert response.is_success, response.text
        return response.json()["value"]

    def run(self, script, *arguments):
        return self.call("/execute/sync", script=script, args=arguments)

    def evaluate(self, function, argument=None):
        """As Playwright's page has it."""
        script = f"""const [argument, done] = arguments;
            ({function})(argument).then((value) => done([value]), (error) => done(String(error)))"""
        answer = self.call("/execute/async", script=script, args=[argument])
        assert isinstance(answer, list), answer
        return answer[0]

    def go_quickly(self):
        self.run("localStorage['clifftop.1.preferences'] = '{\"quick\":true,\"warnings\":false}'")

    def find(self, target=None, label=None):
        script = """const [target, label] = arguments;
            return target ? document.querySelector(`[data-target="${target}"]`)
              : [...document.querySelectorAll(".dock button")]
                  .find((button) => button.textContent === label)"""
        return self.run(script, target, label)

    def click(self, **what):
        element = eventually(lambda: self.find(**what))
        script = """arguments[0].scrollIntoView({block: "nearest", inline: "nearest"});
            const box = arguments[0].getBoundingClientRect();
            return [box.x + box.width / 2, box.y + box.height / 2].map(Math.round)"""
        x, y = self.run(script, element)
        steps = [
            {"type": "pointerMove", "x": x, "y": y},
            *({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")),
        ]
        self.call("/actions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])
        # Long enough not to be a double tap.
        time.sleep(0.38)

    def play_to_the_end(self, read_table, bot):
        """Plays the first seat of the game that is opening, and returns the ending's title."""
        eventually(lambda: self.run("return document.querySelector('.stage')"))
        # A click on a board that is still gliding would miss.
        self.run("document.styleSheets[0].insertRule('* { transition: none !important }')")

        def settled():
            table, script = read_table(), "return JSON.parse(localStorage[arguments[0]]).seen"
            seen = self.run(script, f"clifftop.1.game.{table.id}")
            return seen == len(table.events) and not table.awaits_computer and table

        while (table := eventually(settled)).state.result is None:
            time.sleep(0.38)
            for step in path_of(
                table.game.presenter.steps(table.state, 0), bot.choose(table.state)
            ):
                if step.target and step.kind != "seat":
                    self.click(target=step.target)
                else:
                    label = table.setup.names[1] if step.kind == "seat" else step.label
                    self.click(label=str(label))
            if self.find(label="Confirm"):
                self.click(label="Confirm")
            eventually(lambda old=table: read_table().revision > old.revision)
        return eventually(
            lambda: self.run("return document.querySelector('dialog.ending h2')?.textContent")
        )


@pytest.fixture(scope="module")
def webkit():
    programs = list(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"))
    needs(
        programs and shutil.which("WebKitWebDriver") and shutil.which("xvfb-run"),
        "webkit2gtk-driver and xvfb",
    )
    port = free_port()
    command = ["xvfb-run", "-a", "-s", "-screen 0 1280x900x24", "WebKitWebDriver", f"--port={port}"]
    environment = os.environ | {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "no_proxy": "127.0.0.1"}
    with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as driver:
        try:
            yield WebKit(port, programs[0])
        finally:
            for process in psutil.Process(driver.pid).children(recursive=True):
                with suppress(psutil.NoSuchProcess):
                    process.terminate()
