"""Stored files that are damaged, missing or misplaced. test_jobs.py has more."""

import shutil
from pathlib import Path

import pytest

from support.home import eventually
from support.specimens import FIXTURES, USES, unpack


def test_a_change_to_any_byte_of_a_record_is_found(probe):
    client = probe.connect()
    path = Path(probe.json("probe", "fill")["folder"]) / "record.json"
    whole = path.read_bytes()
    for place in range(len(whole)):
        for spoiled in (whole[:place], whole[:place] + b"\x7f" + whole[place + 1:]):
            path.write_bytes(spoiled)
            assert str(path) in client.error("job.get", id=1)["message"], spoiled


@pytest.mark.parametrize("spoil", [Path.unlink, lambda path: path.write_text('{"format":2}\n')])
def test_a_restart_deletes_no_job_that_it_cannot_read(probe, spoil):
    job = probe.detach("probe", "train", "--count", 10**8)
    folder = probe.state / f"jobs/{job}"
    eventually((folder / "checkpoint").exists)
    probe.stop_daemon(kill=True)
    spoil(folder / "record.json")
    before = {path.name: path.read_bytes() for path in folder.iterdir()}
    for verb in ("show", "resume", "rerun"):
        assert f"{folder}/record.json" in probe.run(verb, job, status=4).stderr
    assert {path.name: path.read_bytes() for path in folder.iterdir()} == before
    probe.run("remove", job)
    assert not folder.exists()


def test_what_a_submission_that_was_cut_short_left_is_no_job(probe):
    for name in ("1/live", "1/inputs/1", "1/record.json.AB12CD"):
        probe.write(f"state/ponder/jobs/{name}", "")
    (probe.state / "jobs/2").mkdir()
    assert probe.json("jobs")["jobs"] == [] and not list(probe.state.glob("jobs/*"))


def test_a_folder_from_a_backup_is_neither_overwritten_nor_waited_for(probe):
    job = probe.detach("probe", "train", "--count", 10**8)
    probe.run("pause", job)
    eventually(lambda: "paused" in (probe.state / "jobs/1/record.json").read_text())
    backup = shutil.copytree(probe.state / "jobs/1", probe.folder / "backup")
    probe.stop_daemon()
    shutil.rmtree(probe.state)
    probe.run("daemon", "start")
    shutil.copytree(backup, probe.state / "jobs/1")
    assert probe.json("probe", "read")["id"] == 2
    assert probe.json("wait", 1, status=3, seconds=60)["state"] == "interrupted"


@pytest.mark.parametrize("counter", ["", "seven", "9" * 19])
def test_a_damaged_counter_gives_no_id_twice(probe, counter):
    probe.run("probe", "read")
    probe.stop_daemon()
    (probe.state / "next-id").write_text(counter)
    assert probe.json("probe", "read")["id"] == 2


@pytest.mark.parametrize("name", ["2048", "authors-combined", "cube", "network-classes"])
def test_a_bad_model_is_named_and_left_alone(home, name):
    path = unpack(FIXTURES / "0.1/models", home.folder / "models") / name
    whole = path.read_bytes()
    for spoiled, cause in [
        (b"", "damaged"), (whole[:100], "damaged"), (whole[:-1], "damaged"),
        (whole[:-1] + bytes([whole[-1] ^ 1]), "damaged"), (b"\xff" * 8 + whole[8:], "damaged"),
        (whole.replace(b'"ponder":"1"', b'"ponder":"2"'), "newer version"),
        (whole.replace(b'"version":"1"', b'"version":"9"'), "newer version"),
    ]:
        path.write_bytes(spoiled)
        message = home.refusal(*USES[name].split(), "--model", path)
        assert cause in message and str(path) in message and path.read_bytes() == spoiled


def test_a_damaged_table_is_built_again(home):
    solve = ["cube", "solve", "--example", "pocket"]
    answer = home.run(*solve).stdout
    tables = {path: path.read_bytes() for path in home.folder.glob(".cache/ponder/*.table")}
    assert tables
    for path, whole in tables.items():
        path.write_bytes(whole[:1000] + bytes(byte ^ 1 for byte in whole[1000:2000]) + whole[2000:])
    assert home.run(*solve).stdout == answer
    assert all(path.read_bytes() == whole for path, whole in tables.items())


@pytest.mark.parametrize("limit, state", [
    (["--memory-limit", 32], "out_of_memory"), (["--time-limit", 0.2], "out_of_time"),
])
def test_a_search_that_meets_a_limit_gives_its_counts(home, limit, state):
    search = "cube solve --example mixed --algorithm bfs".split()
    record = home.json(*search, *limit, status=3)
    assert record["state"] == state and record["result"]["expanded"] > 0
