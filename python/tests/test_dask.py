"""Counts on a real cluster of two worker processes."""

import os
import signal
import subprocess
import sys
from concurrent.futures import CancelledError

import dask
import pytest
from distributed import Client, LocalCluster

from known import TOTALS, wait_until
from queenside import count

N = 18


def local_cluster(folder, **options):
    return LocalCluster(
        host="127.0.0.1",
        threads_per_worker=1,
        dashboard_address=None,
        # Even without a dashboard the scheduler serves status pages, by default on port 8787.
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0", "dashboard": False},
        local_directory=str(folder),
        **options,
    )


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with (
        # Dask then gives a task up at its first dead worker, and not at its fourth.
        dask.config.set({"distributed.scheduler.allowed-failures": 0}),
        # On a busy machine a restart takes longer than the cluster would wait for it.
        dask.config.set({"distributed.deploy.lost-worker-timeout": "10m"}),
        local_cluster(tmp_path_factory.mktemp("dask"), n_workers=2, processes=True) as cluster,
        Client(cluster) as client,
    ):
        yield client


def test_counts_follow_one_another(client):
    executor = client.get_executor()
    assert [count(n, executor=executor) for n in (3, 8, 14, 8)] == [0, 92, TOTALS[14], 92]


def test_the_client_itself_is_refused_with_advice(client):
    with pytest.raises(TypeError, match=r"get_executor\(\)"):
        count(8, executor=client)


def test_a_killed_caller_resumes(client, tmp_path):
    file = tmp_path / "dask.checkpoint"
    script = """
import os, signal, sys, distributed, queenside
def die(progress):
    if progress.fraction > 0:
        print(progress.fraction, flush=True)
        os.kill(os.getpid(), signal.SIGKILL)
executor = distributed.Client(sys.argv[1]).get_executor()
queenside.count(int(sys.argv[2]), executor=executor, checkpoint=sys.argv[3], progress=die)
"""
    arguments = [client.scheduler.address, str(N), file]
    caller = subprocess.run([sys.executable, "-c", script, *arguments], stdout=subprocess.PIPE)
    assert caller.returncode == -signal.SIGKILL
    reached = float(caller.stdout)
    assert reached < 1

    reports = []
    total = count(N, executor=client.get_executor(), checkpoint=file, progress=reports.append)
    assert total == TOTALS[N]
    assert reports[0].fraction == pytest.approx(reached)


def test_the_tasks_that_a_killed_worker_had_are_sent_again(client):
    workers, killed = client.run(os.getpid), []

    def kill_a_busy_worker(progress):
        busy = [address for address, tasks in client.processing().items() if tasks]
        if busy and not killed and progress.fraction > 0:
            killed.append(busy[0])
            os.kill(workers[busy[0]], signal.SIGKILL)

    assert count(N, executor=client.get_executor(), progress=kill_a_busy_worker) == TOTALS[N]
    assert killed
    wait_until(lambda: killed[0] not in client.nthreads())
    # Closing the cluster in the middle of the restart would wait for a time-out.
    client.wait_for_workers(2)


def test_a_lost_scheduler_says_how_to_resume(tmp_path):
    file = tmp_path / "20.checkpoint"
    with (
        local_cluster(tmp_path, n_workers=0, processes=False, protocol="tcp") as cluster,
        Client(cluster.scheduler_address, timeout=1, set_as_default=False) as client,
        pytest.raises(CancelledError, match=r"scheduler: .*20\.checkpoint; the same call"),
    ):
        count(
            20, executor=client.get_executor(), checkpoint=file, progress=lambda _: cluster.close()
        )
