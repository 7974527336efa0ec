import multiprocessing
import os
import signal
import socket
import sys
from contextlib import closing
from itertools import islice

import psutil
import pytest

from deadhand.arena.runner import play_contest
from deadhand.arena.workers import Processes, WorkerLostError, Workers
from deadhand.core.errors import InputError
from tests.arena.contests import OUTSIDE, arena, contest, is_gone, outcomes, started, summary, wait_until
from tests.arena.test_seats import blank_weights

LONG = contest(games=120)


@pytest.fixture(scope="module")
def expected():
    return outcomes(play_contest(LONG, Workers()))


@pytest.fixture(scope="module")
def cluster():
    distributed = pytest.importorskip("distributed")
    local = {"host": "127.0.0.1", "scheduler_port": 0, "dashboard_address": "127.0.0.1:0", "silence_logs": 50}
    with distributed.LocalCluster(n_workers=2, threads_per_worker=1, **local) as cluster:
        yield cluster


def test_one_process_two_and_a_cluster_give_one_result(cluster, tmp_path):
    """The cluster's workers are in another folder, so they have the weights only if those are sent."""
    blank_weights("only here.npz")
    assert psutil.Process(cluster.workers[0].pid).cwd() != str(tmp_path)
    settings = {"seats": f"master@budget=40,easy,{OUTSIDE}:Plain,hard@weights=only here.npz", "games": 3}
    alone = summary(**settings)
    assert summary(**settings, workers=2) == alone
    assert summary("--scheduler", cluster.scheduler_address, **settings) == alone


def test_a_cluster_worker_killed_part_way_changes_nothing(cluster, expected):
    from deadhand.arena.cluster import Cluster

    games = play_contest(LONG, Cluster(cluster.scheduler_address))
    first = list(islice(games, 10))
    victim = psutil.Process(cluster.workers[0].pid)
    victim.kill()
    assert outcomes([*first, *games]) == expected
    wait_until(lambda: not victim.is_running())


def test_a_local_worker_killed_part_way_changes_nothing(expected):
    others = set(multiprocessing.active_children())
    games = play_contest(LONG, Processes(2))
    first = list(islice(games, 10))
    (set(multiprocessing.active_children()) - others).pop().kill()
    assert outcomes([*first, *games]) == expected
    assert set(multiprocessing.active_children()) <= others


def test_workers_that_keep_dying_end_the_run():
    class Doomed(Workers):
        def start(self, task):
            raise WorkerLostError

    with pytest.raises(InputError, match="keep dying at game 0"):
        list(play_contest(LONG, Doomed()))


def test_only_a_few_batches_are_ever_under_way():
    class Counting(Workers):
        started = 0

        def width(self):
            return 4

        def start(self, task):
            self.started += 1
            return task

    workers = Counting()
    with closing(play_contest(contest(games=10**9), workers)) as games:
        next(games)
    assert workers.started == 4


def test_a_scheduler_that_is_not_there_is_named(monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr("deadhand.arena.cluster._CONNECTING", 0.2)
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{unused.getsockname()[1]}"
        result = arena("--scheduler", address)
    assert result.status == 1
    assert f"cluster at {address} cannot be used" in result.err


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
def test_ctrl_c_keeps_what_was_played_and_the_run_resumes_to_the_same_result(tmp_path):
    file = tmp_path / "run.jsonl"
    with started("--seats", "easy,random", "--games", "1000000", "--results", "run.jsonl") as process:
        wait_until(lambda: file.exists() and file.read_text().count("\n") > 3)
        os.killpg(process.pid, signal.SIGINT)
        try:
            complaint = process.communicate(timeout=60)[1]
        finally:
            process.kill()
    kept = file.read_text().count("\n") - 1
    assert (process.returncode, "Traceback" in complaint) == (130, False)
    assert "--results run.jsonl" in complaint
    assert summary("--results", file, games=kept + 4) == summary(games=kept + 4)


def test_no_worker_and_no_stuck_bot_outlives_a_killed_run(tmp_path):
    with started("--seats", f"{OUTSIDE}:Hanger,random", "--timeout", "600", "--results", "run.jsonl") as process:
        wait_until((tmp_path / "hanger.pid").exists)
        family = psutil.Process(process.pid).children(recursive=True)
        process.kill()
    assert len(family) >= 3
    wait_until(lambda: all(map(is_gone, family)))
