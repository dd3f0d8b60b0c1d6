"""Tells this server of the changes that others make."""

import asyncio
import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from clifftop.api.errors import Unavailable
from clifftop.server.store import statements
from clifftop.server.store.store import Store

Heard = Callable[[str, int], None]  # a game and its revision, which is 0 for presence; or a topic

_BUSY_POLL, _LONE_POLL = 0.02, 0.25
_RETRY_SECONDS = 0.5
_PING_EVERY, _ANSWER_SECONDS = 2.0, 5.0
_LISTEN = (
    # So that the database, in its turn, notices a dead server, and frees its lock.
    "SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3;"
    f" SELECT pg_advisory_lock_shared({statements.SERVING_LOCK}); LISTEN {statements.CHANNEL}"
)


async def follow(store: Store, heard: Heard, missed: Callable[[], None], alone: bool) -> None:
    """Runs until it is cancelled. `missed` is called when changes may have gone unheard."""
    if store.is_sqlite:
        await _poll(store, heard, _LONE_POLL if alone else _BUSY_POLL)
        return
    loop, stop = asyncio.get_running_loop(), threading.Event()

    def on_note(note: str | None) -> None:
        if note is None:
            missed()
        elif len(words := note.split()) == 3 and words[0] != store.server and words[2].isdigit():
            heard(words[1], int(words[2]))

    def tell(note: str | None) -> None:
        if not stop.is_set():
            loop.call_soon_threadsafe(on_note, note)

    threading.Thread(target=_listen, args=(store, tell, stop), daemon=True).start()
    try:
        await loop.create_future()
    finally:
        stop.set()


async def _poll(store: Store, heard: Heard, seconds: float) -> None:
    last = await store.read(statements.last_change)
    while True:
        await asyncio.sleep(seconds)
        with suppress(Unavailable):
            changes = await store.read(statements.changes_since, last, store.server)
            for last, server, game, revision in changes:  # noqa: B007
                if server != store.server:
                    heard(game, revision)


def _listen(store: Store, tell: Callable[[str | None], None], stop: threading.Event) -> None:
    import psycopg

    arguments, settings = store.engine.dialect.create_connect_args(store.engine.url)
    # The database may be away for any time, so it is the tries' length and rate that are bounded.
    while not stop.is_set():
        try:
            with psycopg.connect(*arguments, **settings, autocommit=True) as connection:
                with _deadline(connection.fileno()):
                    connection.execute(_LISTEN)
                tell(None)
                while not stop.is_set():
                    for notice in connection.notifies(timeout=_PING_EVERY):
                        tell(notice.payload)
                    with _deadline(connection.fileno()):
                        connection.execute("SELECT 1")
        except psycopg.Error:
            stop.wait(_RETRY_SECONDS)


@contextmanager
def _deadline(descriptor: int) -> Iterator[None]:
    """Cuts a connection that does not answer. TCP sees no fault while a proxy acknowledges."""

    def cut() -> None:
        with suppress(OSError):
            line.shutdown(socket.SHUT_RDWR)

    with socket.socket(fileno=socket.dup(descriptor)) as line:
        timer = threading.Timer(_ANSWER_SECONDS, cut)
        timer.start()
        try:
            yield
        finally:
            timer.cancel()
