"""A second process shares a compile, but only when there is one."""

import os

import numba
import pytest

from clifftop.engine.native import sharing


@pytest.mark.parametrize(
    ("cores", "compiles", "shared"), [(2, True, True), (2, False, False), (1, True, False)]
)
def test_it_runs_only_beside_a_compile_and_on_a_spare_core(
    tmp_path, monkeypatch, cores, compiles, shared
):
    monkeypatch.setattr(sharing, "usable_cores", lambda: cores)
    with sharing.shared_with(os.mkdir, str(tmp_path / "made")):
        if compiles:
            numba.njit(lambda: 1)()
    assert (tmp_path / "made").exists() == shared


def test_its_failure_is_silent(tmp_path, monkeypatch, capfd):
    monkeypatch.setattr(sharing, "usable_cores", lambda: 2)
    with sharing.shared_with(os.mkdir, str(tmp_path)):
        numba.njit(lambda: 1)()
    assert capfd.readouterr() == ("", "")
