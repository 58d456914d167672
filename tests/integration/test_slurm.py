"""`ponder sweep --slurm`, against a real Slurm. `.ci/run` starts one."""

import os
import shutil

import pytest

from support.home import eventually
from support.sweeps import detach_sweep, read_table, sweep, unmeasured

COUNTS = ["--vary", "size=4..9", "--", "queens", "count"]
ENDLESS = ["--repeat", 2, "--", "queens", "count", "--size", 24]


@pytest.fixture
def cluster(home):
    """The id of each job of this test's in the queue."""
    if "SLURM_CONF" in os.environ:
        home.env["SLURM_CONF"] = os.environ["SLURM_CONF"]
    if not shutil.which("sinfo") or home.shell("timeout 20 sinfo").returncode != 0:
        pytest.skip("Slurm is absent, so --slurm is not tested")

    def queued(job, states="all"):
        lines = home.shell(f"squeue -h --array --states {states} --format '%i %T %Z'").stdout
        words = [line.split(maxsplit=2) for line in lines.splitlines()]
        return {name: state for name, state, at in words if at == f"{home.state}/jobs/{job}"}

    return queued


def test_the_table_is_that_of_one_machine(home, cluster):
    odd = "it's $(here)"
    home.write(f"{odd}/ring.txt", "000\n010\n000\n")
    words = [
        "--directory", odd, "--vary", "file=*.txt", "--vary", "algorithm=bfs,dfs,astar", "--",
        "maze", "solve", "--from", "0,0", "--to", "2,2",
    ]
    rows = sweep(home, "--slurm", "--tasks", 2, "--sbatch-option", "--time=5", *words)
    assert list(cluster(1).values()) == ["COMPLETED"] * 2
    assert [row["cost"] for row in rows] == ["4"] * 3
    assert unmeasured(rows) == unmeasured(sweep(home, *words))


def test_a_failed_task_is_submitted_again(home, cluster):
    job = detach_sweep(home, "--slurm", "--tasks", 3, "--sbatch-option=--hold", *COUNTS)
    first, *others = sorted(eventually(lambda: len(cluster(job)) == 3 and cluster(job)))
    assert home.shell(f"scancel {first} && scontrol release {','.join(others)}").returncode == 0
    again = eventually(lambda: set(cluster(job, "pending")) - {first, *others})
    assert [name.split("_")[1] for name in again] == ["1"]
    home.shell(f"scontrol release {again.pop()}")
    assert "submitted again: 1" in home.json("wait", job)["warnings"][0]
    assert [row["count"] for row in read_table(home)] == ["2", "10", "4", "40", "92", "352"]


def test_a_cancel_is_passed_on_even_after_a_restart(home, cluster):
    job = detach_sweep(home, "--slurm", *ENDLESS)
    tasks = eventually(lambda: len(cluster(job, "running")) == 2 and set(cluster(job)))
    home.stop_daemon(kill=True)
    home.run("resume", job)
    eventually(lambda: home.connect().series("job.metrics", job))
    home.run("cancel", job)
    assert home.json("wait", job, status=3)["state"] == "cancelled"
    eventually(lambda: set(cluster(job).values()) == {"CANCELLED"})
    assert set(cluster(job)) == tasks and not (home.folder / "table.csv").exists()


def test_what_sbatch_refuses_is_told(home, cluster):
    done = home.run("sweep", "--slurm", "--sbatch-option=--partition=none", *COUNTS, status=4)
    assert "sbatch failed" in done.stderr and "partition" in done.stderr
