"""`ponder sweep` and `ponder compare`."""

import json
import re
import signal
import statistics
from pathlib import Path

import pytest
from pytest import approx

from support.home import eventually, is_alive
from support.sweeps import detach_sweep, read_table, sweep, unmeasured

RING = "000\n010\n000\n"
CORNERS = ["--from", "0,0", "--to", "2,2"]
QUEENS = ["--", "queens", "solve"]
ENDLESS = ["queens", "count", "--size", 24]


def children(pid):
    return Path(f"/proc/{pid}/task/{pid}/children").read_text().split()


def test_each_row_is_what_the_run_gives_alone(home):
    solve = ["maze", "solve", home.write("ring.txt", RING), "--from", "0,0"]
    rows = sweep(
        home, "--vary", "algorithm=bfs,astar", "--vary", r"to=2\,2,0\,1", "--column", "path",
        "--", *solve,
    )
    assert [(row["algorithm"], row["to"]) for row in rows] == [
        ("bfs", "2,2"), ("bfs", "0,1"), ("astar", "2,2"), ("astar", "0,1"),
    ]
    assert list(rows[0])[2:5] == ["seed", "state", "cost"]
    assert list(rows[0])[-4:] == ["path", "error", "cpu_seconds", "peak_memory_mib"]
    assert len(home.json("jobs")["jobs"]) == 1
    for row in rows:
        alone = home.result(*solve, "--algorithm", row["algorithm"], "--to", row["to"])
        assert {key: json.loads(row[key]) for key in alone} == alone


def test_ranges_seeds_and_names_that_the_result_has_too(home):
    rows = sweep(
        home, "--vary", "living-reward=-0.2..0.1:0.1", "--vary", "iterations=3..2", "--repeat", 2,
        "--seed", 7, "--", "gridworld", "solve", "--example", "textbook",
    )
    assert [row["living-reward"] for row in rows[::4]] == ["-0.2", "-0.1", "0", "0.1"]
    assert [(row["iterations"], row["seed"]) for row in rows[:4]] == [
        ("3", "7"), ("3", "8"), ("2", "7"), ("2", "8"),
    ]
    assert all(row["result.iterations"] == row["iterations"] for row in rows)


def test_the_summary_has_means_and_intervals(home):
    words = "--repeat", 8, "--output", "table.csv", "--", "gridworld", "simulate"
    text = home.run("sweep", *words, "--example", "garden", "--episodes", 3).stdout
    returns = [float(row["mean_return"]) for row in read_table(home)]
    mean, interval = map(float, re.search(r"8 done +(\S+) ± (\S+)", text).groups())
    assert mean == approx(statistics.mean(returns), rel=1e-4)
    assert interval == approx(2.3646 * statistics.stdev(returns) / 8 ** 0.5, rel=0.05)


def test_exercises_are_made_and_then_read_by_their_stems(home):
    sweep(home, "--repeat", 11, "--", "cards", "generate", "--output", "ex/{seed}.txt")
    assert len({path.read_text() for path in (home.folder / "ex").iterdir()}) == 11
    rows = sweep(
        home, "--vary", "file=ex/*.txt", "--", "cards", "solve", "--output", "key/{file.stem}.txt"
    )
    assert [row["file"] for row in rows] == [f"ex/{seed}.txt" for seed in range(1, 12)]
    assert (home.folder / "key/10.txt").read_text().count("=>") == int(rows[9]["depth"])


def test_a_bad_run_is_a_row_and_a_formula_stays_text(home):
    for name, text in {"good.txt": RING, '=1+"1".txt': RING, "ragged.txt": RING + "00\n"}.items():
        home.write(name, text)
    home.env["LANGUAGE"] = "de"
    rows = sweep(home, "--vary", "file=*.txt,gone.txt", "--", "maze", "solve", *CORNERS)
    assert [(row["file"], row["state"]) for row in rows] == [
        ("'=1+\"1\".txt", "done"), ("good.txt", "done"), ("ragged.txt", "failed"),
        ("gone.txt", "failed"),
    ]
    assert "ragged.txt:4" in rows[2]["error"] and rows[1]["error"] == ""
    rows = sweep(home, "--vary", "size=0,5,24", "--", "queens", "count", "--time-limit", 1)
    assert [row["state"] for row in rows] == ["failed", "done", "out_of_time"]


@pytest.mark.parametrize("words, cause", [
    (["--vary", "file=none/*.txt", "--", "maze", "solve"], "no file matches"),
    (["--vary", "size=4..8:0", *QUEENS], "is zero"),
    (["--vary", "size=4..8:-1", *QUEENS], "leads away"),
    (["--vary", "size=4,,5", *QUEENS], "empty"),
    (["--vary", "size=1..1e12", *QUEENS], "limit"),
    (["--vary", "size=1..1001", "--repeat", 1000, *QUEENS], "1,000,000"),
    (["--vary", "szie=4", *QUEENS], "--size"),
    (["--vary", "size", *QUEENS], "NAME=VALUES"),
    (["--vary", "size=4", "--vary", "size=5", *QUEENS], "twice"),
    (["--vary", "algorithm=swop", *QUEENS], "swap"),
    ([*QUEENS, "--size", "{n}"], "no --vary n"),
    (["--repeat", 2, *QUEENS, "--output", "one.txt"], "written twice"),
    (["--output", "ring.txt", "--vary", "file=*.txt", "--", "maze", "solve"], "overwrite"),
    (["--repeat", 2, "queens", "solve"], "after “--”"),
    (["--", "maze", "solve", "-"], "pipe"),
    (["--", "lab", "sweep"], "cannot be a sweep"),
], ids=lambda value: value if isinstance(value, str) else "")
def test_a_bad_sweep_is_refused_before_it_starts(home, words, cause):
    home.write("ring.txt", RING)
    assert cause in home.refusal("sweep", *words)
    assert not home.socket.exists()


@pytest.mark.parametrize("how", ["cancel", "kill"])
def test_a_resumed_sweep_repeats_no_run_and_keeps_its_files(home, how):
    for name in "abcd":
        home.write(f"in/{name}.txt", "0,1\n")
    home.write("table.csv", "earlier")
    job = detach_sweep(
        home, "--threads", 1, "--vary", "file=in/*.txt", "--",
        "gridworld", "solve", "--iterations", "1e12", "--time-limit", 1,
    )
    journal = home.state / f"jobs/{job}/rows.jsonl"
    before = eventually(lambda: journal.exists() and journal.read_text())
    running = eventually(lambda: children(home.json("show", job)["pid"]))
    if how == "cancel":
        home.run("cancel", job)
        assert 0 < home.result("wait", job, status=3)["runs"] < 4
    else:
        home.stop_daemon(kill=True)
    eventually(lambda: not is_alive(int(running[0])))
    assert (home.folder / "table.csv").read_text() == "earlier"

    journal.write_text(journal.read_text() + '{"run":3,"sta')
    home.write("in/late.txt", "0,1\n")
    home.run("resume", job)
    assert home.result("wait", job)["stopped"] == 4
    assert journal.read_text().startswith(before) and journal.read_text().count("\n") == 4
    assert [row["file"] for row in read_table(home)] == [f"in/{name}.txt" for name in "abcd"]


def test_a_pause_stops_the_runs_too(home):
    job = detach_sweep(home, "--threads", 2, "--repeat", 2, "--", *ENDLESS)
    worker = home.await_state(job, "running")["pid"]
    runs = eventually(lambda: len(children(worker)) == 2 and children(worker))

    def are_stopped():
        return [") T " in Path(f"/proc/{run}/stat").read_text() for run in runs]

    home.run("pause", job)
    eventually(lambda: all(are_stopped()))
    home.run("resume", job)
    eventually(lambda: not any(are_stopped()))


def test_shards_need_no_daemon_and_merge_into_the_same_table(home):
    words = ["--vary", "size=2..6", "--repeat", 2, *QUEENS]
    for shard in (1, 2, 3):
        home.run("sweep", "--shard", f"{shard}/3", "--output", f"{shard}.part", *words)
    home.run("sweep", "--shard", "2/3", "--output", "other.part", "--seed", 9, *words)
    assert not home.socket.exists()
    home.write("cut.part", (home.folder / "2.part").read_text()[:-30])

    def refusal(*parts):
        return home.refusal("sweep", "--merge", *(f"{part}.part" for part in parts))

    assert "no part: 2-3" in refusal(1)
    assert "other.part is from another sweep" in refusal(1, "other", 3)
    assert "twice" in refusal(1, 2, 2, 3)
    assert "cut short" in refusal(1, "cut", 3)
    merged = sweep(home, "--merge", "3.part", "1.part", "2.part")
    assert len(merged) == 10 and unmeasured(merged) == unmeasured(sweep(home, *words))


def test_a_shard_that_is_stopped_writes_nothing(home):
    shard = home.start("sweep", "--shard", "1/1", "--output", "1.part", "--", *ENDLESS)
    worker = eventually(lambda: children(shard.pid))[0]
    run = eventually(lambda: children(worker))[0]
    shard.send_signal(signal.SIGTERM)
    assert shard.wait(60) == 3
    assert not (home.folder / "1.part").exists() and not is_alive(int(run))


def test_compare_runs_each_algorithm(home):
    text = home.run("compare", "maze", "solve", home.write("ring.txt", RING), *CORNERS).stdout
    for algorithm in ("dfs", "bfs", "astar", "dijkstra", "greedy", "ids"):
        assert re.search(rf"^{algorithm} +done +4 ", text, re.MULTILINE), text
    assert "no algorithms" in home.refusal("compare", "hmm", "show")


def test_the_command_that_show_gives_repeats_the_sweep(home):
    rows = sweep(home, "--vary", "n=5,6", "--", "queens", "count", "--size", "{n}")
    command = home.run("show", 1).stdout.splitlines()[1]
    (home.folder / "table.csv").unlink()
    assert home.shell(f"cd / && {command}").returncode == 0
    assert unmeasured(read_table(home)) == unmeasured(rows)
    assert [row["count"] for row in rows] == ["10", "4"]
