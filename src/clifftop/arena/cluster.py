"""Runs jobs on a Dask cluster, whose workers may come and go."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor, Future
from contextlib import contextmanager, suppress
from typing import Any

from distributed import Client, KilledWorker, get_client

from clifftop.core.errors import InvalidInput
from clifftop.core.messages import msg
from clifftop.core.messages.catalogues import terminal_reader
from clifftop.outside import process

log = logging.getLogger("clifftop")

_CONNECT_SECONDS = 10
_POLL_SECONDS = 1


class Cluster(Executor):
    def __init__(self, client: Client, address: str) -> None:
        self._client, self._address = client, address
        self._executor: Executor = client.get_executor(pure=False)
        self._size: int | None = None
        self._next_count = time.monotonic()

    def submit(self, job: Callable[..., Any], /, *arguments: Any, **named: Any) -> Future[Any]:
        return self._executor.submit(_run_for, self._client.id, job, *arguments, **named)

    def size(self) -> int:
        """How many workers it has now."""
        if self._size is None or time.monotonic() >= self._next_count:
            try:
                threads = self._client.nthreads()
            except OSError:
                raise CancelledError from None
            if max(threads.values(), default=1) > 1:
                raise InvalidInput(
                    msg(
                        "Start each Dask worker with --nthreads 1. To use more cores, raise"
                        " --nworkers."
                    )
                )
            if not threads and self._size != 0:
                waiting = msg(
                    "Waiting for a worker: the cluster has none. Start some with: {command}",
                    command=f"dask worker {self._address} --nthreads 1 --nworkers auto",
                )
                log.warning(terminal_reader().read(waiting))
            self._size, self._next_count = len(threads), time.monotonic() + _POLL_SECONDS
        return self._size


@contextmanager
def connect(address: str) -> Iterator[Cluster]:
    # Its own account of a lost connection is a page of tracebacks.
    for name in ("distributed", "distributed.client"):
        logging.getLogger(name).setLevel(logging.CRITICAL)
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InvalidInput(
            msg(
                "Cannot reach a Dask scheduler at {address}: {cause}",
                address=address,
                cause=str(error),
            )
        ) from None
    with client:
        try:
            client.forward_logging(process.log.name)
            yield Cluster(client, address)
        except KilledWorker as killed:
            raise InvalidInput(
                msg(
                    "A job was abandoned, because each Dask worker that ran it died, perhaps for"
                    " lack of memory. The last was {worker}; its log may say why.",
                    worker=killed.last_worker.address,
                )
            ) from None
        except Exception as error:
            # What a closed client raises depends on the call, and on Dask's version.
            if client.status == "running" and not isinstance(error, CancelledError):
                raise
            raise InvalidInput(
                msg(
                    "The Dask scheduler at {address} stopped, or cancelled the jobs.",
                    address=address,
                )
            ) from None


# The rest runs in a worker. That outlives its clients, and their outside bots must not.

_last_client: str | None = None  # the client whose job ran last
_changing_client = threading.Lock()


def _run_for(client: str, job: Callable[..., Any], *arguments: Any, **named: Any) -> Any:
    global _last_client
    with _changing_client:
        if _last_client != client:
            # A bot's file may have been edited since its process started.
            process.close_all()
            _last_client = client
            threading.Thread(target=_follow, args=(get_client(), client), daemon=True).start()
    return job(*arguments, **named)


def _follow(own: Client, client: str) -> None:
    """Ends the bots of `client` once it has gone, however it went. Dask cannot stop a job."""
    gone = False
    while True:
        time.sleep(_POLL_SECONDS)
        with suppress(OSError, CancelledError):
            gone = gone or any(
                event.get("action") == "remove-client" for _, event in own.get_events(client)
            )
        with _changing_client:
            if _last_client != client:
                return
            # Again and again, since a game that is running may yet start another seat's bot.
            if gone:
                process.close_all()
