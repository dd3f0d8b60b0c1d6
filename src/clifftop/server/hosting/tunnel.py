"""A cloudflared quick tunnel, which gives the server a public address with no account."""

import logging
import multiprocessing
import os
import platform
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, cast

from clifftop.core.errors import InvalidInput
from clifftop.core.messages import msg
from clifftop.core.system.processes import follow_parent

log = logging.getLogger("clifftop")

_START_SECONDS = 45
_ERRORS_SHOWN = 3
# It logs its address inside a box of bars. Its errors name api.trycloudflare.com, in no box.
_ADDRESS = re.compile(r"\|\s+(https://[a-z0-9-]+\.trycloudflare\.com)\s+\|")
_CONNECTED = "Registered tunnel connection"
# A line has a time and a level, except the error with which it exits.
_ROUTINE, _ERROR_PREFIX = re.compile(r"\S+ (DBG|INF|WRN) "), re.compile(r"^\S+ (ERR|FTL) +")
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
        raise InvalidInput(
            msg("--share needs the program cloudflared. Install it with: {command}", command=line)
        )
    return program


@contextmanager
def quick_tunnel(local_url: str) -> Iterator[str]:
    """Yields the public address, once the tunnel is connected."""
    with tempfile.TemporaryDirectory() as folder:
        process = _start(local_url, Path(folder))
        # Should the server be killed, the tunnel must not stay open to whatever takes its port.
        keeper = multiprocessing.get_context("spawn").Process(
            target=_outlive, args=(process.pid,), daemon=True
        )
        output = _Output(cast(IO[str], process.stdout))
        try:
            keeper.start()
            yield output.address()
        finally:
            output.is_wanted = False
            _end(process.pid)
            if keeper.pid:
                keeper.kill()
            process.wait()


def _start(local_url: str, folder: Path) -> "subprocess.Popen[str]":
    # The host's own config file and TUNNEL_ variables could publish some other service.
    config = folder / "config.yml"
    config.write_text("{}\n", "utf-8")  # A file with nothing in it is logged as an error.
    environment = {
        name: text for name, text in os.environ.items() if not name.startswith("TUNNEL_")
    }
    # Left alone, a quick tunnel tries only QUIC, which needs UDP; and `auto` takes minutes to give
    # that up. HTTP/2 goes over TCP.
    flags = ["--config", str(config), "--no-autoupdate", "--protocol", "http2", "--url", local_url]
    return subprocess.Popen(
        [find_program(), "tunnel", *flags],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env=environment,
        encoding="utf-8",
        errors="replace",
        start_new_session=True,
    )


def _end(tunnel_pid: int) -> None:
    with suppress(OSError):
        if sys.platform == "win32":
            os.kill(tunnel_pid, signal.SIGTERM)
        else:
            os.killpg(tunnel_pid, signal.SIGKILL)


def _outlive(tunnel_pid: int) -> None:
    if sys.platform != "win32":
        os.setsid()  # What ends the server's whole group must not end this.
    follow_parent(last_act=lambda: _end(tunnel_pid)).join()


class _Output:
    """Follows what cloudflared logs, and passes on its errors."""

    def __init__(self, lines: IO[str]) -> None:
        self.is_wanted = True
        self._url: str | None = None
        self._is_connected = False
        self._errors = deque[str](maxlen=_ERRORS_SHOWN)
        self._settled = threading.Event()
        threading.Thread(target=self._read, args=(lines,), daemon=True).start()

    def address(self) -> str:
        has_settled = self._settled.wait(_START_SECONDS)
        if self._url and self._is_connected:
            return self._url
        if errors := "; ".join(dict.fromkeys(self._errors.copy())):
            words = msg("cloudflared could not open a tunnel: {errors}", errors=errors)
        elif has_settled:
            words = msg("cloudflared could not open a tunnel: it stopped")
        else:
            words = msg(
                "cloudflared could not open a tunnel: it did not connect in {seconds} s",
                seconds=_START_SECONDS,
            )
        raise InvalidInput(words)

    def _read(self, lines: IO[str]) -> None:
        for line in filter(None, map(str.strip, lines)):
            if found := _ADDRESS.search(line):
                self._url = found[1]
            elif _CONNECTED in line:
                if self._is_connected:
                    log.warning("The tunnel is connected again.")
                self._is_connected = True
                self._settled.set()
            elif not _ROUTINE.match(line):
                self._errors.append(error := _ERROR_PREFIX.sub("", line))
                if self._is_connected and self.is_wanted:
                    log.error("cloudflared: %s", error)
        if self._is_connected and self.is_wanted:
            log.error("The tunnel has closed, so its links no longer work. Restart to share again.")
        self._settled.set()
