"""A Dask cluster whose workers, scheduler and clients come and go."""

import os
import signal
import time
from contextlib import ExitStack

import dask
import pytest
from distributed import LocalCluster

from clifftop import InvalidInput
from clifftop.arena.workers import open_workers
from tests.arena.bots import FIRST, assert_all_end, family_of, hanging_bot, started, write_bot
from tests.kit import match
from tests.servers import eventually


def cluster_of(workers):
    return LocalCluster(
        n_workers=workers, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    )


def test_each_command_says_that_it_waits_and_that_the_scheduler_has_gone(tmp_path):
    commands = [
        ("match", "rise", "easy", "easy"),
        ("selfplay", "spires", tmp_path),
        ("puzzles", "spires", "--out", tmp_path / "puzzles.json"),
    ]
    with ExitStack() as stack:
        with cluster_of(0) as cluster:
            flags = "--cluster", cluster.scheduler_address
            waiting = [stack.enter_context(started(*command, *flags)) for command in commands]
            assert all("Waiting for a worker" in each.stderr.readline() for each in waiting)
        for each in waiting:
            said = each.stderr.read()
            assert (each.wait(), said.count("\n"), "scheduler" in said) == (2, 1, True), said
    assert not (tmp_path / "puzzles.json").exists()


def test_workers_that_join_later_get_work(tmp_path):
    def meet(number):
        """Ends only once three workers are in it together."""
        (tmp_path / str(os.getpid())).touch()
        while len(list(tmp_path.iterdir())) < 3 and number:
            time.sleep(0.05)
        return os.getpid()

    with cluster_of(1) as cluster, open_workers(cluster=cluster.scheduler_address) as workers:
        results = workers.run(meet, range(8))
        next(results)
        cluster.scale(3)
        assert len(set(results)) == 3


def test_a_job_that_kills_its_workers_gets_one_line():
    with (
        dask.config.set({"distributed.scheduler.allowed-failures": 0}),
        cluster_of(1) as cluster,
        pytest.raises(InvalidInput, match=r"each Dask worker that ran it died.* tcp://127"),
        open_workers(cluster=cluster.scheduler_address) as workers,
    ):
        list(workers.run(lambda number: os.kill(os.getpid(), signal.SIGKILL), [0]))


def test_a_bot_ends_with_its_match_and_the_next_match_loads_it_afresh(tmp_path):
    with cluster_of(1) as cluster:
        flags = "easy", "--games", 1, "--cluster", cluster.scheduler_address
        assert match("spires", write_bot(tmp_path, FIRST), *flags)[0]["forfeits"] == 0
        with started("match", "spires", hanging_bot(tmp_path), *flags) as running:
            eventually((tmp_path / "thinking").exists)
            family = family_of(cluster.workers[0].pid)
            running.kill()
        assert_all_end(family)
