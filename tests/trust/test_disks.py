"""Disks that are full or read-only: a small tmpfs, which only the test's daemon has mounted."""

import subprocess
from contextlib import suppress
from pathlib import Path

import pytest

from support.home import eventually

FOR_EVER = ["probe", "train", "--count", 10**8]
FULL, READ_ONLY = "No space left on device", "Read-only file system"


class Disk:
    def __init__(self, home, name):
        self.home, self.path = home, home.folder / name
        self.path.mkdir()
        script = 'mount -t tmpfs -o size=1m none "$0" && echo ready && exec cat'
        self.keeper = subprocess.Popen(
            ["unshare", "--map-root-user", "--mount", "sh", "-c", script, self.path],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True,
        )
        home.children.append(self.keeper)
        if self.keeper.stdout.readline() != "ready\n":
            pytest.skip("There are no mount namespaces here, so disks are not tested")
        self.files = Path(f"/proc/{self.keeper.pid}/root{self.path}")
        self.start_daemon()

    def run(self, *command):
        enter = ["nsenter", "-t", str(self.keeper.pid), "-U", "-m", "--preserve-credentials"]
        subprocess.run([*enter, *command], env=self.home.env, check=True, timeout=60)

    def start_daemon(self):
        self.run(self.home.programs / "ponderd", "--background")

    def spoil(self, cause):
        if cause == READ_ONLY:
            self.run("mount", "-o", "remount,bind,ro", self.path)
            return
        with suppress(OSError), (self.files / "ballast").open("ab", buffering=0) as ballast:
            while ballast.write(bytes(4096)):
                pass


def failure(home, *words, status=4):
    record = home.json(*words, status=status, seconds=60)
    assert record["state"] == "failed"
    return record["error"]["message"]


@pytest.mark.parametrize("cause, status", [(FULL, 4), (READ_ONLY, 2)])
def test_an_output_on_such_a_disk_is_refused_before_training(probe, cause, status):
    disk = Disk(probe, "disk")
    (disk.files / "out").write_text("earlier")
    disk.spoil(cause)
    assert cause in failure(probe, *FOR_EVER, "--output", "disk/out", status=status)
    assert probe.json("jobs")["jobs"] == [] and (disk.files / "out").read_text() == "earlier"


@pytest.mark.parametrize("cause", [FULL, READ_ONLY])
@pytest.mark.parametrize("train", [
    ["network", "train", "--example", "xor", "--epochs", 10**6],
    ["hmm", "train", "--example", "casino", "--states", 3, "--starts", 10**4],
])
def test_a_disk_that_fails_during_training_keeps_the_earlier_model(home, train, cause):
    disk = Disk(home, "disk")
    (disk.files / "model").write_text("earlier")
    client, job = home.connect(), home.detach(*train, "--output", "disk/model")
    eventually(lambda: client.call("job.metrics", id=job)["total"] > 20)
    home.run("pause", job)
    disk.spoil(cause)
    home.run("cancel", job)
    assert cause in failure(home, "wait", job)
    assert (disk.files / "model").read_text() == "earlier"
    assert {path.name for path in disk.files.iterdir()} <= {"model", "ballast"}
    assert (home.state / f"jobs/{job}/checkpoint").exists()


@pytest.mark.parametrize("words", [
    ["probe", "fill", "--count", 200_000], ["probe", "fill", "--count", 90_000, "--trace"],
    ["gridworld", "solve", "--example", "garden", "--iterations", 5000, "--trace"],
])
def test_a_job_that_fills_the_disk_fails_and_can_be_removed(probe, words):
    disk, output = Disk(probe, "state"), probe.write("out", "earlier")
    assert FULL in failure(probe, *words, "--output", output)
    assert output.read_text() == "earlier"
    probe.run("remove", 1)
    assert probe.json("jobs")["jobs"] == [] and not list(disk.files.glob("ponder/*/1"))
    probe.run("probe", "fill")


@pytest.mark.parametrize("ending", ["checkpoint", "kill"])
def test_a_job_whose_end_cannot_be_stored_has_ended_all_the_same(probe, ending):
    disk = Disk(probe, "state")
    done, job = probe.json("probe", "fill"), probe.detach(*FOR_EVER)
    eventually((disk.files / f"ponder/jobs/{job}/checkpoint").exists)
    probe.run("pause", job)
    eventually(lambda: "paused" in (disk.files / f"ponder/jobs/{job}/record.json").read_text())
    disk.spoil(FULL)
    assert FULL in failure(probe, "probe", "fill")
    if ending == "kill":
        probe.stop_daemon(kill=True)
        disk.start_daemon()
        assert probe.json("wait", job, status=3, seconds=60)["state"] == "interrupted"
    else:
        probe.run("resume", job)
        assert FULL in failure(probe, "wait", job)

    assert [listed["id"] for listed in probe.json("jobs")["jobs"]] == [job, 1]
    assert probe.json("show", 1) == done
    probe.run("remove", 1)
    probe.run("resume", job)
    eventually(lambda: probe.json("show", job)["pid"])
    probe.run("cancel", job)
    probe.run("remove", job)
    assert probe.json("jobs")["jobs"] == []


def test_a_history_that_has_become_read_only_is_still_read(probe):
    disk = Disk(probe, "state")
    done = probe.json("probe", "fill")
    disk.run("mount", "--bind", "-o", "ro", *[probe.state / "jobs"] * 2)
    assert READ_ONLY in failure(probe, "probe", "fill")
    assert READ_ONLY in probe.run("remove", 1, status=4).stderr
    assert probe.json("show", 1) == done
