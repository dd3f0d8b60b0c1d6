"""Starts a program so that it, and all that it starts, end with this process however that ends."""

import ctypes
import os
import signal
import sys
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, suppress
from ctypes import c_int64, c_size_t, c_uint32, c_uint64, c_void_p
from subprocess import DEVNULL, PIPE, Popen
from typing import IO, cast

# It reads the group's number, and then waits for the end of its input, which is the end of us.
_WATCHDOG = ("/bin/sh", "-c", 'read group && { read never; kill -s KILL -- "-$group"; }')

_CREATE_SUSPENDED, _CREATE_NEW_PROCESS_GROUP = 0x4, 0x200
_EXTENDED_LIMIT_INFORMATION = 9
_DIE_ON_UNHANDLED_EXCEPTION, _KILL_ON_JOB_CLOSE = 0x400, 0x2000


class _JobLimits(ctypes.Structure):
    """JOBOBJECT_EXTENDED_LIMIT_INFORMATION."""

    _fields_ = (
        ("user_times", c_int64 * 2),
        ("flags", c_uint32),
        ("working_set_sizes", c_size_t * 2),
        ("active_processes", c_uint32),
        ("affinity", c_size_t),
        ("classes", c_uint32 * 2),
        ("io_counters", c_uint64 * 6),
        ("memory", c_size_t * 4),
    )


def start(
    command: Sequence[str], env: Mapping[str, str], ending: ExitStack, stderr: int | None = None
) -> Popen[bytes]:
    """Its input and output are pipes, and Ctrl-C does not reach it. Closing `ending` kills it."""
    if sys.platform == "win32":
        # Suspended, so that it starts nothing before it is in the job.
        flags = _CREATE_SUSPENDED | _CREATE_NEW_PROCESS_GROUP
        process = Popen(
            command, stdin=PIPE, stdout=PIPE, stderr=stderr, env=env, creationflags=flags
        )
        ending.callback(_kill, process)
        _resume_in_job(process, ending)
    else:
        watchdog = Popen(_WATCHDOG, 0, stdin=PIPE, stderr=DEVNULL, start_new_session=True)
        ending.enter_context(watchdog)
        ending.callback(watchdog.kill)
        process = Popen(
            command, stdin=PIPE, stdout=PIPE, stderr=stderr, env=env, start_new_session=True
        )
        cast(IO[bytes], watchdog.stdin).write(b"%d\n" % process.pid)
        ending.callback(_kill, process)
        ending.callback(_kill_group, process.pid)
    return process


def _kill(process: Popen[bytes]) -> None:
    process.kill()
    process.wait()
    with suppress(OSError):
        cast(IO[bytes], process.stdin).close()


def _kill_group(group: int) -> None:
    # It may have no living member.
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(group, signal.SIGKILL)


def _resume_in_job(process: Popen[bytes], ending: ExitStack) -> None:
    """Windows kills a job's processes when its last handle closes, as it does when we end."""
    if sys.platform == "win32":
        kernel, handle = ctypes.WinDLL("kernel32", use_last_error=True), c_void_p(process._handle)
        kernel.CreateJobObjectW.restype = c_void_p
        job = c_void_p(kernel.CreateJobObjectW(None, None))
        ending.callback(kernel.CloseHandle, job)
        limits = _JobLimits(flags=_KILL_ON_JOB_CLOSE | _DIE_ON_UNHANDLED_EXCEPTION)
        if not (
            job
            and kernel.SetInformationJobObject(
                job, _EXTENDED_LIMIT_INFORMATION, ctypes.byref(limits), ctypes.sizeof(limits)
            )
            and kernel.AssignProcessToJobObject(job, handle)
        ):
            raise ctypes.WinError(ctypes.get_last_error())
        # Popen has closed the thread's handle, which ResumeThread would need.
        ctypes.WinDLL("ntdll").NtResumeProcess(handle)
