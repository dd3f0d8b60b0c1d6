import json
import shlex

import psutil
import pytest
from distributed import LocalCluster

from clifftop.arena.match import Match
from clifftop.arena.shards import SelfPlay
from clifftop.arena.workers import open_workers
from clifftop.games import GAMES
from tests.arena.bots import write_bot
from tests.kit import COMMAND, plan, run

SPIRES = GAMES["spires"]


@pytest.fixture
def cluster():
    with LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    ) as started:
        yield started


def finish_though_a_worker_is_killed(cluster, work):
    with open_workers(cluster=cluster.scheduler_address) as workers:
        for number, _ in enumerate(work(workers)):
            if number == 3:
                psutil.Process(next(iter(cluster.workers.values())).pid).kill()


def test_a_match_gives_the_same_games(cluster):
    chosen = plan("spires", "hard:nodes=3000", "normal", opening=4)
    local, remote = Match(chosen, 24), Match(chosen, 24)
    with open_workers(1) as workers:
        list(local.play(workers))
    finish_though_a_worker_is_killed(cluster, remote.play)
    assert len(local.outcomes) == 24
    assert remote.outcomes == local.outcomes


def test_self_play_gives_the_same_shards(cluster, tmp_path):
    network = SPIRES.training.shipped_path("talents").read_bytes()
    job, numbers = SelfPlay("spires", "talents", network, 1, 500, 200), list(range(12))
    with open_workers(1) as workers:
        local = {path.name: path.read_bytes() for path in job.write(tmp_path, numbers, workers)}
    remote = tmp_path / "remote"
    finish_though_a_worker_is_killed(cluster, lambda workers: job.write(remote, numbers, workers))
    assert len(set(local.values())) == len(numbers)
    assert {path.name: path.read_bytes() for path in remote.iterdir()} == local


def test_the_command_runs_an_outside_engine_there(cluster):
    engine = "cmd:" + shlex.join([*COMMAND, "engine", "rise"])
    flags = ("--games", 2, "--ms", 5, "--json", "--cluster", cluster.scheduler_address)
    summary = json.loads(run("match", "rise", engine, "random", *flags).stdout)
    assert (summary["games"], summary["forfeits"]) == (2, 0)


def test_a_tournament_gives_the_same_table_and_page(cluster, tmp_path):
    write_bot(tmp_path / "ann"), write_bot(tmp_path / "bob", top="sys.exit()")
    arguments = "tournament", "spires", tmp_path, "easy", "--seed", 1, "--json", "--html"
    local = run(*arguments, tmp_path / "local.html", "--workers", 1)
    remote = run(*arguments, tmp_path / "remote.html", "--cluster", cluster.scheduler_address)
    assert json.loads(remote.stdout) == json.loads(local.stdout)
    assert (tmp_path / "remote.html").read_bytes() == (tmp_path / "local.html").read_bytes()
