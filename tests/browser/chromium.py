"""Finds or installs Chromium, and starts it."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.kit import needs

# To the browser this name is not loopback, so a page from it is not a secure context.
HOME_NETWORK = "home.test"
_FLAGS = [f"--host-resolver-rules=MAP {HOME_NETWORK} 127.0.0.1", "--no-proxy-server"]
# The headless shell is the same engine without a window round each page, and so much quicker.
_PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")

expect.set_options(timeout=60_000)


@contextmanager
def launched(*flags):
    with sync_playwright() as playwright:
        names = (os.environ.get("CHROMIUM", ""), *_PROGRAMS)
        program = next(filter(None, map(shutil.which, names)), None)
        own = Path(playwright.chromium.executable_path)
        if program is None and not own.exists():
            subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False)
        yield playwright.chromium.launch(
            executable_path=needs(program or (own.exists() and own), "Chromium"),
            args=[*_FLAGS, *flags],
        )
