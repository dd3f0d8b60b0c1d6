"""Starts the server, and tells the host where it is."""

import logging
import os
import signal
import socket
import sys
import tempfile
import threading
import webbrowser
from contextlib import ExitStack, suppress
from dataclasses import replace

import segno
import uvicorn
from prometheus_client.multiprocess import mark_process_dead
from uvicorn.supervisors import Multiprocess

from clifftop.core.messages import Text, msg
from clifftop.core.messages.catalogues import terminal_reader
from clifftop.core.system.files import cache_root
from clifftop.server import limits
from clifftop.server.bots.guests import find_guest
from clifftop.server.hosting import addresses, tunnel
from clifftop.server.hosting.protocols import Http, WebSocket
from clifftop.server.settings import Settings
from clifftop.server.store import database

_SHUTDOWN_SECONDS = 5
_EXPOSED = msg(
    "Anyone with that address can open the page, start games that use this computer’s processor"
    " and disk, and read /metrics. Nothing else here is exposed. Traffic passes through Cloudflare,"
    " and the address lasts until the server stops."
)
_LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(message)s"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": logging.WARNING},
}


def serve(
    settings: Settings, host: str, port: int, *, share: bool, browse: bool, proxies: str
) -> None:
    url, trusted = database.read_url(settings.db), addresses.read_proxies(proxies)
    for bot in settings.bots:
        find_guest(bot).check()
    if share:
        tunnel.find_program()
    # Having shut down, uvicorn raises the signal again. This lets the clean-up around it run.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signal.signal(signal.SIGHUP, _hang_up)
    with ExitStack() as stack:
        listener = stack.enter_context(addresses.listen(host, port))
        is_new = database.prepare(url)
        own, network = addresses.own_url(listener), addresses.network_url(listener)
        public = settings.shared_url
        if share:
            _say(msg("Opening a tunnel…"))
            public = stack.enter_context(tunnel.quick_tunnel(own))
            if trusted != ["*"]:
                trusted += addresses.read_proxies(addresses.own_host(listener))
        replace(settings, shared_url=public or network).export()
        if settings.workers > 1:
            os.environ["PROMETHEUS_MULTIPROC_DIR"] = stack.enter_context(
                tempfile.TemporaryDirectory()
            )
        if cache_root() is None:
            # Bot processes can then still share what one of them has compiled.
            os.environ["CLIFFTOP_CACHE"] = stack.enter_context(tempfile.TemporaryDirectory())
        _allow_many_sockets()
        _announce(own, network, public)
        if settings.club_key:
            _say(msg("Only those who have the club’s password can come in."))
        elif share:
            _say(_EXPOSED)
        _say(
            msg(
                "Games are kept in {database}. Press Ctrl-C to stop.",
                database=database.describe(url, is_new),
            )
        )
        if browse and _has_screen():
            # The socket is listening, so the browser's request waits for the server.
            threading.Thread(target=webbrowser.open, args=(own,), daemon=True).start()
        _run(listener, settings.workers, trusted)


def _hang_up(*_: object) -> None:
    """Closing the terminal stops the server as SIGTERM does. The shell may send it again."""
    signal.signal(signal.SIGHUP, signal.SIG_IGN)
    signal.raise_signal(signal.SIGTERM)


def _announce(own: str, network: str | None, public: str | None) -> None:
    _say(msg("Clifftop is at {url}", url=own))
    if network:
        _say(msg("On your home network: {url}", url=network))
    if public:
        _say(msg("On the internet: {url}", url=public))
    if link := public or network:
        with suppress(UnicodeError):
            segno.make(link, micro=False).terminal(compact=True)


def _say(words: Text) -> None:
    print(terminal_reader().read(words), flush=True)


def _has_screen() -> bool:
    """Without one, `webbrowser` would take over the terminal with a text browser."""
    named = any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))
    return named or sys.platform in ("win32", "darwin")


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = (
            2 * limits.SOCKETS if hard == resource.RLIM_INFINITY else min(2 * limits.SOCKETS, hard)
        )
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


class _Supervisor(Multiprocess):
    def __init__(self, config: uvicorn.Config, sockets: list[socket.socket]) -> None:
        # uvicorn would take a hang-up as an order to restart the workers.
        ours = {} if sys.platform == "win32" else {signal.SIGHUP: signal.getsignal(signal.SIGHUP)}
        super().__init__(config, sockets)
        for number, handler in ours.items():
            signal.signal(number, handler)

    def keep_subprocess_alive(self) -> None:
        before = {worker.pid for worker in self.processes}
        super().keep_subprocess_alive()
        for pid in before - {worker.pid for worker in self.processes}:
            mark_process_dead(pid)  # type: ignore[no-untyped-call]


def _run(listener: socket.socket, workers: int, proxies: list[str]) -> None:
    config = uvicorn.Config(
        "clifftop.server.http.app:serving_app",
        factory=True,
        workers=workers,
        log_config=_LOGGING,
        access_log=False,
        server_header=False,
        forwarded_allow_ips=proxies,
        loop="asyncio:SelectorEventLoop" if limits.USES_SELECT else "auto",
        http=Http,
        ws=WebSocket,
        ws_max_size=limits.SOCKET_MESSAGE_BYTES,
        # A compressor for each socket would cost more memory than all the rest.
        ws_per_message_deflate=False,
        ws_ping_interval=10,
        ws_ping_timeout=10,
        timeout_keep_alive=limits.IDLE_SECONDS,
        timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
    )
    with suppress(KeyboardInterrupt):
        if workers > 1:
            _Supervisor(config, [listener]).run()
        else:
            uvicorn.Server(config).run([listener])
