import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from time import sleep

import psutil
import pytest

from swing.worker.jobs import QUICK, run_job, run_long_job
from swing.worker.process import Caps, Stopped, Worker
from tests.worker import jobs

ROOMY = Caps(seconds=60, megabytes=300)


def wait_for(condition):
    for _ in range(3000):
        if condition():
            return
        sleep(0.01)
    pytest.fail("It never happened.")


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.fixture(scope="module")
def worker():
    yield (worker := Worker(ROOMY))
    worker.stop()


@pytest.mark.parametrize(
    ("caps", "job", "cause"),
    [
        (Caps(seconds=0.05, megabytes=300), jobs.hang, "passed 0.05 seconds"),
        (Caps(seconds=60, megabytes=5), jobs.hang, "passed 5 MB"),
        (ROOMY, jobs.die, "crashed"),
        (ROOMY, jobs.panic, "crashed"),
    ],
    ids=["time", "memory", "abort", "panic"],
)
def test_a_stopped_worker_is_gone_and_the_next_job_works(worker, caps, job, cause):
    first = worker.run(os.getpid)
    worker.caps = caps
    with pytest.raises(Stopped, match=cause):
        worker.run(job)

    worker.caps = ROOMY
    assert not psutil.pid_exists(first)
    assert worker.run(os.getpid) not in (first, os.getpid())


def test_a_jobs_own_error_is_raised_and_costs_no_worker(worker):
    first = worker.run(os.getpid)
    with pytest.raises(ValueError, match="seven"):
        worker.run(int, "seven")
    assert worker.run(os.getpid) == first


def test_what_is_too_much_for_the_quick_worker_is_done_by_one_that_then_ends(monkeypatch):
    monkeypatch.setattr(QUICK, "caps", Caps(seconds=60, megabytes=1))
    long_worker = run_job(jobs.dawdle, refusal="")
    assert not psutil.pid_exists(long_worker)


def test_an_ordinary_job_does_not_wait_for_a_long_one(tmp_path):
    started, released = tmp_path / "started", tmp_path / "released"
    with ThreadPoolExecutor() as threads:
        long_job = threads.submit(run_long_job, jobs.hang_until, started, released, refusal="")
        wait_for(started.exists)

        assert run_job(abs, -7, refusal="") == 7

        released.touch()
        assert long_job.result() == "released"


def test_a_busy_worker_ends_when_its_server_is_killed(tmp_path):
    started = tmp_path / "started"
    script = (
        "import sys; from swing.worker.jobs import LONG; from tests.worker import jobs;"
        "LONG.run(jobs.hang_until, *sys.argv[1:])"
    )
    command = [sys.executable, "-c", script, started, tmp_path / "never"]
    with subprocess.Popen(command, cwd=Path(__file__).parents[2]) as server:
        wait_for(started.exists)
        offspring = psutil.Process(server.pid).children(recursive=True)
        server.kill()

    assert offspring
    wait_for(lambda: all(map(has_ended, offspring)))
