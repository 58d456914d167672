"""A job's life: queues, pause, cancel, limits, faults and checkpoints."""

import json
import os
import time
from pathlib import Path

import pytest

from support.home import eventually, is_alive

FOR_EVER = ["probe", "train", "--count", 10**8]


def steps_seen(client, job, at_least):
    """Waits for that much progress, and gives the event."""
    client.call("job.watch", id=job)
    while (event := client.hear("job.progress", job))["metrics"]["steps"] < at_least:
        pass
    return event


def states(home):
    return [job["state"] for job in reversed(home.json("jobs")["jobs"])]


def test_background_jobs_take_turns_at_low_priority(probe):
    wide, second, third = (probe.detach(*job) for job in (FOR_EVER, FOR_EVER, ["probe", "read"]))
    assert states(probe) == ["running", "queued", "queued"]
    steps_seen(probe.connect(), wide, 1)
    niceness = os.getpriority(os.PRIO_PROCESS, probe.json("show", wide)["pid"])
    assert niceness >= 15

    probe.run("probe", "read")
    probe.run("pause", wide)
    assert states(probe) == ["paused", "running", "queued", "done"]
    probe.run("pause", third)
    probe.run("cancel", second)
    assert states(probe) == ["paused", "cancelled", "paused", "done"]
    probe.run("resume", third)
    probe.run("wait", third)

    other = probe.detach(*FOR_EVER)
    assert probe.json("resume", wide)["state"] == "queued"
    probe.run("cancel", other)
    assert probe.json("show", wide)["state"] == "running"


def test_a_resume_that_never_runs_keeps_the_earlier_result(probe):
    stopped = probe.json(*FOR_EVER, "--time-limit", 0.05, status=3)
    probe.detach(*FOR_EVER)
    assert probe.json("resume", stopped["id"])["state"] == "queued"
    assert probe.result("cancel", stopped["id"]) == stopped["result"]
    assert probe.result("show", stopped["id"]) == stopped["result"]


def test_a_pause_stops_the_work_and_every_clock(probe):
    client = probe.connect()
    job = probe.detach(*FOR_EVER, "--time-limit", 1000)
    steps_seen(client, job, 1)
    paused = probe.json("pause", job)
    time.sleep(1.5)
    assert Path(f"/proc/{paused['pid']}/stat").read_text().split(") ")[1][0] == "T"
    assert probe.json("show", job)["wall_seconds"] == paused["wall_seconds"]

    probe.run("resume", job)
    steps_seen(client, job, 300)
    record = probe.json("cancel", job)
    assert client.series("job.metrics", job)[-1]["elapsed"] <= record["wall_seconds"] + 0.1


def test_a_paused_job_can_be_cancelled_and_keeps_its_result(probe):
    job = probe.detach(*FOR_EVER)
    steps_seen(probe.connect(), job, 1)
    probe.run("pause", job)
    record = probe.json("cancel", job)
    assert (record["state"], record["pid"]) == ("cancelled", None) and record["result"]["steps"] > 0
    assert "cannot be paused" in probe.refusal("pause", job)


@pytest.mark.parametrize("words, status, state, code, result", [
    (["crash"], 4, "failed", "crash", None),
    (["diverge"], 3, "failed", "diverged", {"blocks": 0}),
    (["counted", "--memory-limit", 35], 3, "out_of_memory", None, {"blocks": 3}),
    (["uncounted"], 3, "out_of_memory", None, None),
    (["deaf", "--time-limit", 0.05], 3, "out_of_time", None, None),
])
def test_a_fault_ends_that_job_alone(probe, words, status, state, code, result):
    bystander = probe.detach(*FOR_EVER)
    record = probe.json("probe", "fail", "--fault", *words, status=status)
    assert (record["state"], (record["error"] or {}).get("code")) == (state, code)
    assert record["result"] == result
    assert probe.json("show", bystander)["state"] == "running"
    for report in probe.folder.glob("sanitizer.*"):
        assert "failed to allocate" in report.read_text()


def test_a_worker_that_ignores_a_cancel_is_killed(probe):
    job = probe.detach("probe", "fail", "--fault", "deaf")
    worker = probe.await_state(job, "running")["pid"]
    record = probe.json("cancel", job)
    assert record["state"] == "cancelled" and "was killed" in record["warnings"][0]
    assert not is_alive(worker)


def test_a_worker_that_is_slow_to_answer_is_not_killed(probe):
    record = probe.json("probe", "fail", "--fault", "slow", "--time-limit", 0.01, status=3)
    assert (record["result"]["solved"], record["warnings"]) == (False, [])


@pytest.mark.parametrize("ending", ["cancel", "stop", "kill"])
def test_resume_goes_on_from_the_checkpoint(probe, ending):
    train = ["probe", "train", "--count", 2000, "--seed", 3]
    job = probe.detach(*train)
    steps_seen(probe.connect(), job, 250)
    worker = probe.json("pause", job)["pid"]
    if ending == "cancel":
        probe.run("cancel", job)
    else:
        probe.stop_daemon(kill=ending == "kill")
    eventually(lambda: not is_alive(worker))
    assert states(probe) == ["cancelled" if ending == "cancel" else "interrupted"]

    probe.run("resume", job)
    unbroken, resumed = probe.result(*train), probe.result("wait", job)
    assert resumed["sum"] == unbroken["sum"] and resumed["resumed_at"] >= 200
    points = probe.connect().series("job.metrics", job)
    for series in ([p["metrics"]["steps"] for p in points], [p["elapsed"] for p in points]):
        assert series == sorted(series)
    assert points[0]["metrics"]["steps"] == 0
    assert "is done" in probe.refusal("resume", job)


@pytest.mark.parametrize("spoil, cause", [
    (lambda saved: saved[:-1], "damaged"),
    (lambda saved: saved[:40], "damaged"),
    (lambda saved: saved.replace(b'"elapsed":0', b'"elapsed":9'), "damaged"),
    (lambda saved: saved.replace(b'"version":1', b'"version":2'), "newer version"),
])
def test_a_bad_checkpoint_is_named_and_left_alone(probe, spoil, cause):
    record = probe.json(*FOR_EVER, "--time-limit", 0.05, status=3)
    path = Path(record["folder"]) / "checkpoint"
    path.write_bytes(spoiled := spoil(path.read_bytes()))
    probe.run("resume", record["id"])
    message = probe.refusal("wait", record["id"])
    assert cause in message and str(path) in message and path.read_bytes() == spoiled


@pytest.mark.parametrize("kill", [False, True])
def test_history_and_queue_outlive_the_daemon(probe, kill):
    done = probe.json("probe", "fill")
    probe.detach(*FOR_EVER)
    queued = probe.detach("probe", "read", probe.write("in.txt", "kept"))
    probe.stop_daemon(kill)
    assert probe.result("wait", queued)["inputs"] == [[None, "kept"]]
    assert states(probe) == ["done", "interrupted", "done"]
    assert probe.json("show", done["id"]) == done

    probe.run("remove", queued)
    probe.stop_daemon(kill)
    assert probe.json("probe", "read")["id"] > queued


def test_a_live_job_is_not_removed(probe):
    job = probe.detach(*FOR_EVER)
    assert "Cancel it first" in probe.refusal("remove", job)
    folder = Path(probe.json("cancel", job)["folder"])
    probe.run("remove", job)
    assert not folder.exists()
    assert f"no job {job}" in probe.refusal("show", job)


@pytest.mark.parametrize("spoil, cause", [
    (lambda text: text[:50], "damaged"),
    (lambda text: "", "damaged"),
    (lambda text: text.replace('"state":"done"', '"state":"queued"'), "damaged"),
    (lambda text: text.replace('{"count":10,', '{"count":11,'), "damaged"),
    (lambda text: text.replace('"count":10}', '"count":11}'), "damaged"),
    (lambda text: text.replace('"format":1', '"format":2'), "newer version"),
])
def test_a_bad_record_harms_no_other(probe, spoil, cause):
    path = Path(probe.json("probe", "fill")["folder"]) / "record.json"
    probe.run("probe", "fill")
    assert json.loads(path.read_text())["result"]["count"] == 10
    path.write_text(spoil(path.read_text()))
    assert cause in probe.run("show", 1, status=4).stderr
    assert [job["id"] for job in probe.json("jobs")["jobs"]] == [2, 1]
    probe.run("remove", 1)
    assert not path.parent.exists()


def test_a_job_without_history_ends_with_its_client(probe):
    client = probe.connect()
    record = client.submit("probe", "train", {"count": 10**8}, history=False)
    client.hear("job.progress", record["id"])
    assert probe.json("jobs")["jobs"] == []
    client.close()
    eventually(lambda: not is_alive(record["pid"]) and not Path(record["folder"]).exists())


def test_only_the_last_few_jobs_without_history_are_kept(probe):
    client = probe.connect()
    jobs = [client.finish(client.submit("probe", "read", {}, history=False)) for _ in range(10)]
    assert client.error("job.get", id=jobs[0]["id"])["code"] == -32001
    assert client.call("job.text", id=jobs[-1]["id"])["text"].startswith("Read")
    eventually(lambda: len(os.listdir(probe.state / "scratch")) == 8)


def test_a_worker_needs_no_daemon(probe):
    request = {"module": "probe", "action": "fill", "params": {"count": 2, "trace": True}}
    out, _ = probe.start("--worker", program="ponderd").communicate(json.dumps(request))
    events = [event for line in out.splitlines() for event in json.loads(line).items()]
    assert [step["item"] for kind, step in events if kind == "step"] == [0, 1]
    assert dict(events)["result"] == {"up": [0, 1], "down": [0, -1], "count": 2}
    assert dict(events)["text"] == "ééé\n" * 2
    assert events[-1] == ("end", {"state": "done"})
    assert not probe.state.exists()

    out, _ = probe.start("--worker", program="ponderd").communicate('{"module": "prboe"}')
    assert json.loads(out)["end"]["error"]["code"] == "usage"
