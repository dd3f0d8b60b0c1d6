"""A cloudflared quick tunnel, which gives the server a public address with no account."""

import multiprocessing
import os
import platform
import queue
import re
import shutil
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import IO, cast

from clifftop.core.errors import InvalidInput
from clifftop.core.processes import follow_parent

_START_SECONDS = 45
# It logs its address inside a box of bars. Its errors name api.trycloudflare.com, in no box.
_ADDRESS = re.compile(r"\|\s+(https://[a-z0-9-]+\.trycloudflare\.com)\s+\|")
_INSTALL = {
    "darwin": "brew install cloudflared",
    "win32": "winget install --id Cloudflare.cloudflared",
}
_INSTALL_ON_LINUX = (
    "curl -Lo cloudflared https://github.com/cloudflare/cloudflared/releases/latest/download/"
    "cloudflared-linux-{} && sudo install cloudflared /usr/local/bin"
)


def find_program() -> str:
    program = shutil.which("cloudflared")
    if program is None:
        processor = "arm64" if platform.machine() in ("aarch64", "arm64") else "amd64"
        line = _INSTALL.get(sys.platform, _INSTALL_ON_LINUX.format(processor))
        raise InvalidInput(f"--share needs the program cloudflared. Install it with: {line}")
    return program


@contextmanager
def quick_tunnel(local_url: str) -> Iterator[str]:
    """Yields the public address."""
    command = [find_program(), "tunnel", "--no-autoupdate", "--url", local_url]
    process = subprocess.Popen(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        start_new_session=True,
    )
    # Should the server be killed, the tunnel must not stay open to whatever takes its port.
    keeper = multiprocessing.get_context("spawn").Process(
        target=_outlive, args=(process.pid,), daemon=True
    )
    keeper.start()
    lines: queue.Queue[str | None] = queue.Queue(maxsize=1000)
    closing = threading.Event()
    threading.Thread(target=_read, args=(process, lines, closing), daemon=True).start()
    try:
        yield _address(lines)
    finally:
        closing.set()
        keeper.kill()
        process.kill()
        process.wait()


def _outlive(tunnel_pid: int) -> None:
    follow_parent(last_act=lambda: os.kill(tunnel_pid, signal.SIGTERM)).join()


def _read(
    process: "subprocess.Popen[str]", lines: "queue.Queue[str | None]", closing: threading.Event
) -> None:
    was_open = False
    for line in cast(IO[str], process.stdout):
        was_open |= _ADDRESS.search(line) is not None
        with suppress(queue.Full):
            lines.put_nowait(line)
    if was_open and not closing.is_set():
        print(
            "The tunnel has closed, so its links no longer work. Restart to share again.",
            file=sys.stderr,
        )
    lines.put(None)


def _address(lines: "queue.Queue[str | None]") -> str:
    deadline, last = time.monotonic() + _START_SECONDS, "it said nothing"
    with suppress(queue.Empty):
        while (line := lines.get(timeout=max(deadline - time.monotonic(), 0))) is not None:
            if found := _ADDRESS.search(line):
                return found[1]
            last = line.strip() or last
    raise InvalidInput(f"cloudflared could not open a tunnel: {last}")
