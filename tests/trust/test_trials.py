"""Kills and load. PONDER_TRIALS=full, which tests/trust/run sets, gives them their full size."""

import os
import random
import re
import struct
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

from support.history import lengthen
from support.home import eventually
from support.rpc import LIVE, Connection

IS_FULL = os.environ.get("PONDER_TRIALS") == "full"
KILLS, CLIENTS, JOBS, HISTORY = (200, 200, 10_000, 10_000) if IS_FULL else (12, 20, 200, 500)


def processes_of(home):
    found = []
    for path in Path("/proc").glob("[0-9]*/environ"):
        with suppress(OSError):
            found += [path.parent.name] * (f"HOME={home.folder}\0".encode() in path.read_bytes())
    return found


def filled(count):
    return {"up": list(range(count)), "down": list(range(0, -count, -1)), "count": count}


class Account:
    """What the clients were told."""

    def __init__(self):
        self.handed_out, self.counts, self.done = [], {}, set()
        self.doomed, self.removed = set(), set()

    def keep_busy(self, home, dice):
        """Until the daemon dies, which may tear a reply."""
        with suppress(OSError, TypeError, ValueError), closing(Connection(home.socket)) as client:
            while True:
                count = dice.randrange(2000)
                record = client.submit(
                    "probe", "fill", {"count": count}, background=dice.random() < 0.3
                )
                job = record["id"]
                self.handed_out.append(job)
                self.counts[job] = count
                if record["background"]:
                    continue
                if client.finish(record)["state"] == "done":
                    self.done.add(job)
                if dice.random() < 0.2:
                    self.doomed.add(job)
                    client.call("job.remove", id=job)
                    self.removed.add(job)


def resume_if_stopped(home, job):
    with suppress(OSError, TypeError, ValueError), closing(Connection(home.socket)) as client:
        client.call("job.resume", id=job)


def steps_saved(home, job):
    path = home.state / f"jobs/{job}/checkpoint"
    return struct.unpack("qq", path.read_bytes()[-16:])[0]


def test_a_daemon_that_is_killed_at_any_moment_loses_nothing(probe, dice):
    account, train = Account(), ["probe", "train", "--seed", 3, "--threads", 1, "--count"]
    training = probe.detach(*train, 10**8)
    eventually((probe.state / f"jobs/{training}/checkpoint").exists)
    probe.stop_daemon(kill=True)
    saved = [steps_saved(probe, training)]

    for _ in range(KILLS):
        daemon = probe.start(program="ponderd")
        with ThreadPoolExecutor() as pool:
            clients = []
            if dice.random() < 0.9:  # The others strike as it starts.
                eventually(lambda: probe.json("daemon", "status", status=None)["pid"])
                clients = [pool.submit(resume_if_stopped, probe, training)] + [
                    pool.submit(account.keep_busy, probe, random.Random(dice.random()))
                    for _ in range(3)
                ]
            time.sleep(dice.uniform(0, 0.6 if clients else 0.03))
            daemon.kill()
        assert daemon.communicate()[1] == ""
        for client in clients:
            client.result()
        eventually(lambda: not processes_of(probe))
        saved.append(steps_saved(probe, training))

    assert len(set(account.handed_out)) == len(account.handed_out) > 0
    assert saved == sorted(saved)
    client = probe.connect()
    listed = {job["id"] for job in probe.json("jobs")["jobs"]} - {training}
    assert set(account.handed_out) - account.doomed <= listed and not account.removed & listed
    for job in listed:
        record = client.finish(client.call("job.watch", id=job))
        count = account.counts.get(job, record["params"]["count"])
        assert record["state"] == "done" or job not in account.done
        end = record["state"], record["result"]
        assert end in [("done", filled(count)), ("interrupted", None)]
        if record["state"] == "done":
            assert client.call("job.text", id=job)["text"] == "ééé\n" * count

    client.call("job.resume", id=training, watch=True)
    client.hear("job.progress", training)
    resumed = probe.result("cancel", training)
    assert resumed["resumed_at"] >= saved[-1]
    assert resumed["sum"] == probe.result(*train, resumed["steps"])["sum"]
    print(f"{KILLS} kills, {len(account.handed_out)} ids, {len(account.done)} seen done, "
          f"{len(account.removed)} removed, {len(set(saved))} checkpoints")


def test_many_clients_and_jobs_leave_the_daemon_as_it_was(probe):
    probe.env["ASAN_OPTIONS"] += ":quarantine_size_mb=0"
    process = Path(f"/proc/{probe.json('daemon', 'start')['pid']}")

    def count_descriptors():
        return len(os.listdir(process / "fd"))

    def work(client, first):
        with closing(client):
            counts = range(first, first + JOBS // CLIENTS // 5)
            ended = [client.finish(client.submit("probe", "fill", {"count": n})) for n in counts]
        assert [record["result"] for record in ended] == [filled(count) for count in counts]
        return [record["id"] for record in ended]

    ids, resident, at_rest = [], [], count_descriptors()
    for _ in range(5):
        with ThreadPoolExecutor(CLIENTS) as pool:
            clients = [Connection(probe.socket) for _ in range(CLIENTS)]
            ids += [job for jobs in pool.map(work, clients, range(CLIENTS)) for job in jobs]
        eventually(lambda: count_descriptors() <= at_rest)
        resident += map(int, re.findall(r"VmRSS:\s*(\d+)", (process / "status").read_text()))

    jobs = probe.json("jobs")["jobs"]
    assert len(ids) == JOBS and sorted(ids) == sorted(job["id"] for job in jobs)
    assert not any(job["state"] in LIVE for job in jobs)
    assert resident[-1] - resident[0] < 4096
    print(f"{JOBS} jobs from {CLIENTS} clients; resident KiB after each fifth: {resident}")


def test_a_long_history_is_listed_and_trimmed(home):
    lengthen(home, HISTORY)
    assert [job["id"] for job in home.json("jobs")["jobs"]] == list(range(HISTORY, 0, -1))
    assert home.run("clean", "--keep", 3).stdout == f"Removed {HISTORY - 3} jobs\n"
    assert sorted(map(int, os.listdir(home.state / "jobs"))) == [HISTORY - 2, HISTORY - 1, HISTORY]
