"""The files that go into a job, and those that come out."""

import json
import os
from pathlib import Path

import pytest


def test_named_inputs_folders_and_standard_input(probe):
    probe.write("a=b.txt", "first\r\n")
    probe.write("poems/2.txt", "second")
    probe.write("poems/1.txt", "third")
    probe.write("poems/.hidden", "no")
    inputs = ["./a=b.txt", "poet=poems", "typed=-"]
    result = probe.result("probe", "read", *inputs, stdin="\ufeffpiped")
    assert result["inputs"] == [[None, "first\n"], ["poet", "1.txt 2.txt"], ["typed", "piped"]]


def test_the_shell_s_own_pipes_are_read_and_show_names_their_copies(probe):
    done = probe.shell("echo two | ponder probe read <(echo one) /dev/stdin --json")
    assert [text for _, text in json.loads(done.stdout)["result"]["inputs"]] == ["one\n", "two\n"]
    again = probe.shell(probe.run("show", 1).stdout.splitlines()[1] + " --json")
    assert [text for _, text in json.loads(again.stdout)["result"]["inputs"]] == ["one\n", "two\n"]


def test_a_rerun_reads_the_inputs_as_they_were(probe):
    path = probe.write("poems/1.txt", "before")
    first = probe.json("probe", "read", path, "poems")
    path.write_text("after")
    probe.write("poems/2.txt", "more")
    second = probe.json("rerun", first["id"])
    probe.run("remove", first["id"])
    assert first["result"] == second["result"] == probe.result("rerun", second["id"])


@pytest.mark.parametrize("option, size", [([], 17 << 20), (["--model"], 4)])
def test_a_change_to_an_input_that_is_not_copied_fails_the_job(probe, option, size):
    path = probe.write("large.txt", "text" + "\ufeff" * (size // 3))
    record = probe.json("probe", "read", *option, path)
    assert not (Path(record["folder"]) / "inputs").exists()
    path.write_text("other")
    assert "has changed" in probe.refusal("rerun", record["id"])


def test_encodings(probe):
    path = probe.write("old.txt", "Größe".encode("utf-16"))
    assert "--encoding" in probe.refusal("probe", "read", path)
    assert probe.result("probe", "read", path, "--encoding", "utf-16")["inputs"][0][1] == "Größe"
    assert "nonesuch" in probe.refusal("probe", "read", path, "--encoding", "nonesuch")
    piped = probe.shell("ponder probe read - --encoding UTF-16 --json < old.txt")
    assert json.loads(piped.stdout)["result"]["inputs"][0][1] == "Größe"


@pytest.mark.parametrize("name, cause", [
    ("absent", "No such file"), ("empty", "empty"), ("pipe", "not a regular file"),
    ("/dev/zero", "not a regular file"), ("folder", "is a folder"),
])
def test_what_cannot_be_read_is_named(home, name, cause):
    home.write("empty", " \n\n")
    home.write("folder/file", "0")
    os.mkfifo(home.folder / "pipe")
    message = home.refusal("maze", "solve", name)
    assert name in message and cause in message


def test_arrays_move_to_files_past_a_hundred_thousand_items(probe):
    assert len(probe.result("probe", "fill", "--count", 100_000)["down"]) == 100_000

    record = probe.json("probe", "fill", "--count", 100_001)
    result = record["result"]
    assert set(result) == {"count", "output", "files"}
    assert Path(result["output"]).parent == Path(record["folder"])
    assert json.loads(Path(result["output"]).read_text()) == list(range(100_001))
    assert json.loads(Path(result["files"]["down"]).read_text()) == list(range(0, -100_001, -1))

    result = probe.result("probe", "fill", "--count", 100_001, "--output", "up.json")
    assert result["output"] == str(probe.folder / "up.json")
    assert json.loads((probe.folder / "up.json").read_text())[-1] == 100_000


def test_a_long_text_comes_whole(probe):
    assert probe.run("probe", "fill", "--count", 700_000).stdout == "ééé\n" * 700_000


def test_the_output_follows_links_and_has_no_colour(probe):
    target = probe.write("target.txt", "earlier")
    target.chmod(0o640)
    (probe.folder / "link").symlink_to("target.txt")
    probe.run("probe", "read", "--output", "link")
    assert target.read_text() == "Read 0\n" and target.stat().st_mode & 0o777 == 0o640


@pytest.mark.parametrize("output, cause", [
    ("absent/out", "No such file"), ("pipe", "not a regular file"), ("./in.txt", "overwrite"),
    ("/dev/stderr", "not a regular file"),
])
def test_a_bad_output_is_refused_before_the_job(probe, output, cause):
    os.mkfifo(probe.folder / "pipe")
    probe.write("in.txt", "kept")
    record = probe.json("probe", "read", "in.txt", "--output", output, status=2)
    assert record["id"] is None and cause in record["error"]["message"]
    assert (probe.folder / "in.txt").read_text() == "kept"


def test_a_job_that_fails_leaves_the_earlier_output(probe):
    output = probe.write("out.txt", "earlier")
    probe.run("probe", "fail", "--fault", "diverge", "--output", output, status=3)
    assert output.read_text() == "earlier"


@pytest.mark.parametrize("command", [
    "probe read poems --output poems/1.txt", "probe read - --output poems/1.txt < poems/1.txt",
    "probe read link --output poems/1.txt", "probe read poems/1.txt --output link",
    "probe read --model poems/1.txt --output twin",
    "sweep --vary file=poems --output poems/1.txt -- probe read",
])
def test_an_output_is_no_input_by_any_name(probe, command):
    path = probe.write("poems/1.txt", "kept")
    (probe.folder / "link").symlink_to(path)
    os.link(path, probe.folder / "twin")
    done = probe.shell(f"ponder {command}")
    assert done.returncode == 2 and "would overwrite" in done.stderr and path.read_text() == "kept"


def test_an_output_whose_draft_cannot_be_made_is_refused_before_the_job(probe):
    record = probe.json("probe", "read", "--output", "x" * 250, status=2)
    assert record["id"] is None and "too long" in record["error"]["message"]


def test_an_output_is_checked_again_when_a_queued_job_starts(probe):
    blocker = probe.detach("probe", "train", "--count", 10**8)
    (probe.folder / "gone").mkdir()
    job = probe.detach("probe", "train", "--count", 10**8, "--output", "gone/out")
    (probe.folder / "gone").rmdir()
    probe.run("cancel", blocker)
    assert "gone/out: No such file" in probe.refusal("wait", job, seconds=60)


def test_a_short_array_of_long_items_moves_to_a_file(probe):
    path = probe.write("long.txt", "x" * (12 << 20))
    result = probe.result("probe", "read", path, path, path)
    read = json.loads(Path(result["output"]).read_text())
    assert [len(text) for _, text in read] == [12 << 20] * 3
