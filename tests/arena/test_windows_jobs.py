"""Windows cannot run here, so a stand-in plays its job objects."""

import ctypes
import struct
from contextlib import ExitStack
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from clifftop.outside import groups

JOB, PROCESS = 2**40, 2**41


@pytest.fixture
def windows(monkeypatch):
    system = Mock()
    system.CreateJobObjectW.return_value = JOB
    system.Popen.return_value._handle = PROCESS
    monkeypatch.setattr(groups, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(groups, "Popen", system.Popen)
    monkeypatch.setattr(ctypes, "WinDLL", lambda *_, **__: system, raising=False)
    monkeypatch.setattr(ctypes, "WinError", OSError, raising=False)
    monkeypatch.setattr(ctypes, "get_last_error", lambda: 5, raising=False)
    return system


def test_a_bot_runs_only_once_it_is_in_a_job_that_dies_with_its_handle(windows):
    with ExitStack() as ending:
        groups.start(["bot"], {}, ending)
        assert [name for name, *_ in windows.method_calls][-2:] == [
            "AssignProcessToJobObject",
            "NtResumeProcess",
        ]
    assert windows.Popen.call_args.kwargs["creationflags"] == 0x204
    assert [h.value for h in windows.AssignProcessToJobObject.call_args.args] == [JOB, PROCESS]
    assert windows.CloseHandle.call_args.args[0].value == JOB
    _, kind, limits, size = windows.SetInformationJobObject.call_args.args
    # On 64-bit Windows the structure has 144 bytes, and its flags follow two 8-byte times.
    assert (kind, size, struct.unpack_from("I", limits._obj, 16)) == (9, 144, (0x2400,))


def test_a_bot_that_cannot_join_the_job_never_runs(windows):
    windows.AssignProcessToJobObject.return_value = 0
    with pytest.raises(OSError, match="5"), ExitStack() as ending:
        groups.start(["bot"], {}, ending)
    windows.NtResumeProcess.assert_not_called()
    windows.Popen.return_value.kill.assert_called_once()
