"""Outside bots to order, and what tests ask about their processes."""

import signal
import subprocess
from contextlib import contextmanager, suppress

import psutil

from tests.kit import COMMAND
from tests.servers import eventually

FIRST, LAST = "return state.moves()[0]", "return state.moves()[-1]"


def write_bot(folder, choose=FIRST, init="pass", top="pass"):
    """Each part is one line of Python. `choose` is line 6 of the file."""
    folder.mkdir(exist_ok=True)
    (folder / "bot.py").write_text(
        "import ctypes, os, pathlib, random, subprocess, sys, time\n"
        f"{top}\nclass Bot:\n def __init__(self): {init}\n def choose(self, state):\n  {choose}\n"
    )
    return f"{folder / 'bot.py'}:Bot"


def hanging_bot(folder):
    """It starts a child, makes the file `thinking`, and hangs where no thread of its can run."""
    mark = f"pathlib.Path({str(folder / 'thinking')!r}).touch()"
    return write_bot(folder, f"subprocess.Popen(['sleep', '999']); {mark}; sum(range(10**15))")


def stubborn_engine(folder):
    """A script whose child makes the file `thinking`, and heeds neither its input nor a signal."""
    script = folder / "engine.sh"
    script.write_text(
        "#!/bin/sh\ntrap '' INT TERM HUP\n"
        f"sh -c 'echo ok; read a; read b; read c; sleep 999 & touch {folder}/thinking; wait'\n"
        "echo never\n"
    )
    script.chmod(0o755)
    return f"cmd:{script}"


@contextmanager
def started(*arguments):
    """A command that runs alongside the test, as a terminal's job does."""
    with subprocess.Popen(
        [*COMMAND, *map(str, arguments)],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        # A test run in the background has these ignored, and would pass that on.
        preexec_fn=lambda: [
            signal.signal(s, signal.SIG_DFL) for s in (signal.SIGINT, signal.SIGHUP)
        ],
    ) as running:
        try:
            yield running
        finally:
            running.kill()


def family_of(pid):
    return psutil.Process(pid).children(recursive=True)


def assert_all_end(processes):
    def is_alive(process):
        with suppress(psutil.NoSuchProcess):
            return process.status() != psutil.STATUS_ZOMBIE
        return False

    assert processes
    try:
        eventually(lambda: not any(map(is_alive, processes)))
    finally:
        for process in filter(is_alive, processes):
            process.kill()
