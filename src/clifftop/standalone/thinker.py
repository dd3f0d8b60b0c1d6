"""All that the engines' worker does: one job at a time."""

import pickle
import time
from collections.abc import Callable
from typing import Any

from clifftop.core.errors import IllegalMove, InvalidInput
from clifftop.standalone import native
from clifftop.standalone.native import timer

native.install()


def run(work: Any, is_wanted: Callable[[], bool]) -> bytes:
    """`work` is JavaScript's bytes of a pickled job, as `Engines` sends it."""
    job, arguments = pickle.loads(work.to_bytes())
    started = time.perf_counter()
    try:
        timer.begin_job(is_wanted)
        return pickle.dumps((job(*arguments), time.perf_counter() - started))
    except (timer.Abandoned, InvalidInput, IllegalMove) as error:
        return pickle.dumps(error)
