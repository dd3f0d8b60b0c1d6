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
from uvicorn.supervisors import Multiprocess

from clifftop.core.files import cache_root
from clifftop.core.plugins import Plugin
from clifftop.server import addresses, limits, tunnel
from clifftop.server.settings import Settings
from clifftop.server.store import database

_SHUTDOWN_SECONDS = 5
_EXPOSED = (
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
    url = database.read_url(settings.db)
    for bot in settings.bots:
        Plugin.find(bot)
    if share:
        tunnel.find_program()
    with ExitStack() as stack:
        listener = stack.enter_context(addresses.listen(host, port))
        is_new = database.prepare(url)
        own, network = addresses.own_url(listener), addresses.network_url(listener)
        public = stack.enter_context(tunnel.quick_tunnel(own)) if share else settings.shared_url
        replace(settings, shared_url=public or network).export()
        if settings.workers > 1:
            os.environ["PROMETHEUS_MULTIPROC_DIR"] = stack.enter_context(
                tempfile.TemporaryDirectory()
            )
        if cache_root() is None:
            # Bot processes can then still share what one of them has compiled.
            os.environ["CLIFFTOP_CACHE"] = stack.enter_context(tempfile.TemporaryDirectory())
        _allow_many_sockets()
        _announce(own, network, public, database.describe(url, is_new), share)
        if browse and _has_screen():
            # The socket is listening, so the browser's request waits for the server.
            threading.Thread(target=webbrowser.open, args=(own,), daemon=True).start()
        _run(listener, settings.workers, proxies)


def _announce(own: str, network: str | None, public: str | None, db: str, shared: bool) -> None:
    print(f"Clifftop is at {own}")
    for place, url in (("your home network", network), ("the internet", public)):
        if url:
            print(f"On {place}: {url}")
    if link := public or network:
        with suppress(UnicodeError):
            segno.make(link, micro=False).terminal(compact=True)
    if shared:
        print(_EXPOSED)
    print(f"Games are kept in {db}. Press Ctrl-C to stop.", flush=True)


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


def _run(listener: socket.socket, workers: int, proxies: str) -> None:
    config = uvicorn.Config(
        "clifftop.server.app:serving_app",
        factory=True,
        workers=workers,
        log_config=_LOGGING,
        access_log=False,
        server_header=False,
        forwarded_allow_ips=proxies,
        ws="websockets-sansio",
        ws_max_size=limits.SOCKET_MESSAGE_BYTES,
        # A compressor for each socket would cost more memory than all the rest.
        ws_per_message_deflate=False,
        ws_ping_interval=10,
        ws_ping_timeout=10,
        timeout_keep_alive=75,
        timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
    )
    # Having shut down, uvicorn raises the signal again. This lets the clean-up around it run.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        if workers > 1:
            Multiprocess(config, sockets=[listener]).run()
        else:
            uvicorn.Server(config).run([listener])
