"""Checks an installed Clifftop from outside the checkout: its page, and a move of Hard's.

Run it with the Python of the environment to check. It needs nothing but the standard library.
"""

import json
import re
import subprocess
import sys
import tempfile
import time
import urllib.request
from pathlib import Path
from typing import Any


def fetch(url: str, body: object = None) -> Any:
    data = None if body is None else json.dumps(body).encode()
    request = urllib.request.Request(url, data, {"Content-Type": "application/json"})
    with urllib.request.urlopen(request, timeout=60) as response:
        text = response.read().decode()
    return json.loads(text) if "/api/" in url else text


def check(site: str) -> None:
    script = re.search(r'src="([^"]+)"', fetch(f"{site}/"))
    assert script and "import" in fetch(f"{site}/{script[1]}")
    assert len(fetch(f"{site}/api/ui/catalog/spires/puzzles")) >= 300
    created = fetch(f"{site}/api/games", {"game": "spires", "seats": ["hard", "easy"]})
    deadline = time.monotonic() + 300
    while len(log := fetch(f"{site}/api/games/{created['id']}")["log"]) < 5:
        assert time.monotonic() < deadline, "Hard never moved"
        time.sleep(0.5)
    print(f"Python {sys.version.split()[0]}: {log[4]['text']}")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        program = Path(sys.executable).with_name("clifftop")
        command = [program, "serve", "--no-open", "--port", "0", "--db", f"sqlite:///{folder}/db"]
        with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout is not None
                check(server.stdout.readline().split()[-1])
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
