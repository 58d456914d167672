"""`ponder clean`."""

from datetime import datetime, timedelta, timezone
from pathlib import Path

import pytest

from support.history import store
from support.home import eventually


def ids(home):
    return sorted(job["id"] for job in home.json("jobs")["jobs"])


@pytest.mark.parametrize("words, removed", [
    (["--keep", 2], [1, 2]), (["--keep=0"], [1, 2, 3, 4]), (["--keep", 9], []),
    (["--older-than", 7], [1, 3]), (["--older-than", 0.5], [1, 2, 3]),
    (["--older-than", 7, "--keep", 2], [1]),
])
def test_each_option_protects_its_jobs(probe, words, removed):
    record = probe.json("probe", "read")
    for job, days in enumerate([30, 1, 8, 0], 1):
        ended = datetime.now(timezone.utc) - timedelta(days)
        store(probe, {**record, "id": job, "ended": ended.isoformat()})
    assert probe.json("clean", *words, "--dry-run")["removed"] == removed
    assert ids(probe) == [1, 2, 3, 4]
    assert probe.json("clean", *words) == {"removed": removed, "spared": []}
    assert ids(probe) == sorted({1, 2, 3, 4} - set(removed))


def test_models_checkpoints_live_jobs_and_damaged_ones_stay(home):
    xor = ["network", "train", "--example", "xor", "--epochs"]
    tuples = ["2048", "train", "--network", "small", "--games", 1]
    held, apart, shelved = (home.result(*words)["output"] for words in (
        [*xor, 1], [*xor, 1, "--output", "net"], tuples
    ))
    home.run("hmm", "train", "--example", "casino", "--iterations", 1)
    stopped = home.detach(*xor, 10**6, "--output", "unfinished")
    eventually(lambda: home.connect().call("job.metrics", id=stopped)["total"])
    home.run("cancel", stopped)
    (Path(home.json("queens", "solve", "--size", 4)["folder"]) / "record.json").write_text("{")
    live = home.detach("queens", "count", "--size", 24)
    home.run("pause", live)

    done = home.run("clean", "--keep", 0)
    assert done.stdout == "Removed 2 jobs\n" and ids(home) == [1, 4, 5, 6, 7]
    assert done.stderr.count("--models") == 3 and "job 6: its record cannot be read" in done.stderr
    assert Path(held).exists()
    assert home.json("clean", "--keep", 0, "--models") == {"removed": [1, 4, 5], "spared": [6]}
    assert Path(apart).exists() and Path(shelved).exists()


@pytest.mark.parametrize("words, named", [
    ([], "needs --older-than"), (["--keep"], "needs a value"), (["--keep", -1], "out of range"),
    (["--older-than", "week"], "not a number"), (["--kep", 1], "--keep N"), ([3], "out of place"),
])
def test_a_mistake_starts_no_daemon(home, words, named):
    assert named in home.refusal("clean", *words) and not home.socket.exists()
