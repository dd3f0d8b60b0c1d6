"""What every process of ours does first."""

import gc
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable


def exit_with_parent(last_act: Callable[[], None] = lambda: None) -> threading.Thread:
    """Exits when the parent does, however that happens. Returns the thread that waits for it."""
    parent = multiprocessing.parent_process()

    def watch() -> None:
        if parent is not None:
            parent.join()
            try:
                last_act()
            finally:
                os._exit(0)

    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    return watcher


def follow_parent(last_act: Callable[[], None] = lambda: None) -> threading.Thread:
    """Like `exit_with_parent`, and leaves Ctrl-C to the parent too."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    collect_garbage_rarely()
    return exit_with_parent(last_act)


def collect_garbage_rarely() -> None:
    """Loading an engine makes many objects that last, and each collection would walk them again."""
    gc.set_threshold(50_000)


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
