"""What `ponder` takes, prints and exits with."""

import json
import re
import signal

import pytest

from support.home import eventually

FOR_EVER = ["probe", "train", "--count", 10**8]


@pytest.mark.parametrize("words, named", [
    (["mase", "solve"], "“maze”"),
    (["jbos"], "“jobs”"),
    (["daemon", "sotp"], "daemon stop"),
    (["probe", "raed"], "“read”"),
    (["probe"], "needs an action"),
    (["probe", "read", "--maner", "words"], "--manner"),
    (["probe", "read", "--man", "words"], "no option --man"),
    (["probe", "read", "--manner", "wrods"], "“words”"),
    (["probe", "read", "--manner"], "needs a value"),
    (["probe", "read", "--colours", "21"], "from -5 to 20"),
    (["probe", "read", "--colours", "1.5"], "whole number"),
    (["probe", "read", "--seed", 2**53], "--seed"),
    (["probe", "fill", "stray"], "reads no file"),
    (["probe", "fail"], "needs --fault"),
    (["probe", "fill", "--detach", "--no-history"], "--no-history"),
    (["maze", "solve", "--example", "smal"], "“small”"),
    (["show"], "needs a job’s id"),
    (["show", "seven"], "seven"),
])
def test_a_mistake_is_named_and_starts_no_daemon(probe, words, named):
    done = probe.run(*words, "--json", status=2)
    record = json.loads(done.stdout)
    assert named in done.stderr and named in record["error"]["message"]
    assert (record["id"], record["state"], record["error"]["code"]) == (None, "failed", "usage")
    assert not probe.socket.exists()


@pytest.mark.parametrize("words", [["--colours", "-3"], ["--colours=-3"], ["--colors", "−3"]])
def test_ways_to_type_an_option(probe, words):
    record = probe.json("probe", "read", "--manner", "words", *words)
    assert (record["params"]["colours"], record["warnings"]) == (-3, [])


def test_an_ignored_option_draws_a_warning_but_not_on_a_rerun(probe):
    done = probe.run("probe", "read", "--colours", "010", "--json")
    assert "--colours is ignored with --manner whole" in done.stderr
    assert json.loads(done.stdout)["params"]["colours"] == 10
    assert probe.json("rerun", 1)["warnings"] == []


def test_the_record_has_every_option_as_used(probe):
    record = probe.json("probe", "fill", "--count", "1e1")
    params = record["params"]
    assert (params["count"], params["threads"], params["time_limit"]) == (10, 1, None)
    assert params["memory_limit"] > 0 and record["peak_memory_mib"] > 0
    assert record["created"] <= record["ended"] and record["cpu_seconds"] > 0
    assert params["seed"] != probe.json("probe", "fill")["params"]["seed"]
    assert params == probe.json("rerun", record["id"])["params"]


def test_colour_and_progress_are_only_for_a_terminal(probe):
    piped = probe.run("probe", "read")
    assert piped.stdout == "Read 0\n" and "\x1b" not in piped.stderr
    assert "Read \x1b[1m0" in probe.on_a_terminal("probe", "read")
    assert not re.search("\x1b\\[[0-9;]*m", probe.on_a_terminal("probe", "read", NO_COLOR="1"))
    train = ["probe", "train", "--count", 300]
    assert re.search(r"\r\x1b\[K.* Steps \d+", probe.on_a_terminal(*train))
    assert "Steps" not in probe.run(*train).stderr


def test_names_cannot_steer_the_terminal(probe):
    name = "\x1b]0;title\x07é.txt"
    message = probe.refusal("probe", "read", name)
    probe.run("probe", "read", probe.write(name, "text"))
    shown = message + probe.run("jobs").stdout + probe.run("show", 2).stdout
    assert shown.count("]0;title") == 3 and not re.search("[\x1b\x07]", shown)


def test_the_c_locale_changes_nothing(probe):
    probe.env["LANG"] = "C"
    path = probe.write("Übung 1/شعر.txt", "سلام")
    assert probe.result("probe", "read", f"حافظ={path}")["inputs"] == [["حافظ", "سلام"]]
    assert "“nothing”" in probe.refusal("probe", "nothing")


def test_a_trace_is_printed_before_the_answer(probe):
    lines = probe.run("probe", "fill", "--count", 1500, "--trace").stdout.splitlines()
    assert lines[:1501] == [*(f"{item + 1}. Item {item}" for item in range(1500)), ""]
    assert lines[1501:] == ["ééé"] * 1500


def heed_ctrl_c():
    """A shell that runs the tests in the background has them ignore it."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def test_ctrl_c_cancels_a_run_but_only_leaves_a_watch(probe):
    client = probe.start(*FOR_EVER)
    eventually(lambda: probe.json("jobs")["jobs"])
    watcher = probe.start("watch", 1, "--json", preexec_fn=heed_ctrl_c)
    assert json.loads(watcher.stdout.readline())["metrics"]["steps"] > 0
    watcher.send_signal(signal.SIGINT)
    assert watcher.wait(60) == -signal.SIGINT
    assert probe.json("show", 1)["state"] == "running"

    client.send_signal(signal.SIGINT)
    assert client.wait(60) == 3
    assert probe.json("wait", 1, status=3)["state"] == "cancelled"


def test_a_client_that_loses_its_daemon_says_so(probe):
    client = probe.start(*FOR_EVER, "--json")
    eventually(lambda: probe.json("jobs")["jobs"])
    probe.stop_daemon(kill=True)
    out, err = client.communicate()
    assert client.returncode == 4 and "ponder show 1" in err
    assert json.loads(out)["error"]["code"] == "system"


def test_an_answer_that_cannot_be_written_is_a_failure(probe):
    done = probe.shell("ponder probe fill > /dev/full")
    assert done.returncode == 4 and "standard output" in done.stderr


def test_daemon_verbs(home):
    assert home.json("daemon", "status", status=1) == {"pid": None}
    home.run("daemon", "stop")
    assert not home.socket.exists()
    started = home.json("daemon", "start")
    assert started == home.json("daemon", "status")
    assert (started["protocol"], started["socket"]) == (1, str(home.socket))
    assert home.run("--version").stdout == f"ponder {started['version']}\n"
    home.run("daemon", "stop")
    home.run("daemon", "status", status=1)
