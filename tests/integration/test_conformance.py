"""The rules that hold for every action of every module."""

import json
import re
import subprocess

import pytest

from support.home import BUILD

MODULES = json.loads(subprocess.check_output([BUILD / "ponder", "modules", "--json"]))["modules"]


def each(wanted):
    return pytest.mark.parametrize("module, action", [
        pytest.param(module["name"], action, id=f"{module['name']}-{action['name']}")
        for module in MODULES for action in module["actions"] if wanted(action)
    ])


each_action = each(lambda action: True)
each_job = each(lambda action: not action["conversation"])
each_conversation = each(lambda action: action["conversation"])


def help_example(home, *words):
    """The last line of a page of help, which needs no file."""
    return home.run(*words, "--help").stdout.splitlines()[-1].strip()


def last_record(home, command):
    done = home.shell(command)
    assert done.returncode == 0, (command, done.stderr)
    return json.loads(done.stdout.splitlines()[-1])


@pytest.mark.parametrize("topic", ["", "jobs", "daemon", *(module["name"] for module in MODULES)])
def test_help_needs_no_daemon_and_ends_with_a_command_that_works(home, topic):
    example = help_example(home, *topic.split())
    assert not home.socket.exists()
    assert "ponder " in example
    done = home.shell(example)
    assert done.returncode == 0, done.stderr


@each_job
def test_a_seed_repeats_on_any_number_of_threads(home, module, action):
    example = help_example(home, module, action["name"])
    first, second = (
        last_record(home, f"{example} --seed 5 --threads {threads} --json") for threads in (1, 3)
    )
    assert (first["module"], first["action"], first["state"]) == (module, action["name"], "done")
    assert first["result"] == second["result"]
    assert set(first["params"]) == {option["name"] for option in action["options"]}
    texts = {home.run("wait", record["id"]).stdout for record in (first, second)}
    assert len(texts) == 1 and texts != {""}

    stored = home.connect().series("job.metrics", first["id"])
    assert {name for point in stored for name in point["metrics"]} <= set(action["metrics"])


@each_action
def test_examples_run_with_a_trace(home, module, action):
    needs = [o["name"] for o in action["options"] if o["required"] and o["type"] == "output"]
    assert action["examples"] or not any(o["name"] == "file" for o in action["options"])
    for example in action["examples"]:
        done = home.run(
            module, action["name"], "--example", example, "--trace", "--time-limit", 2,
            *(f"--{name}=made" for name in needs), status=None,
        )
        assert done.returncode in (0, 1, 3) and done.stdout, (example, done.stderr)


@each_job
def test_a_cancel_is_heeded(home, module, action):
    """The cancel comes as the worker starts. One that had to be killed would leave no result."""
    finished = last_record(home, f"{help_example(home, module, action['name'])} --json")
    client = home.connect()
    job = client.call("job.rerun", id=finished["id"], watch=True)
    client.call("job.cancel", id=job["id"])
    record = client.finish(job)
    assert record["state"] in ("cancelled", "done"), record
    assert record["result"], record


@each_action
def test_bad_options_are_refused_by_name(home, module, action):
    bad = {"no_such_option": "1"}
    for option in action["options"]:
        if option["type"] in ("integer", "number", "choice", "cell", "numbers", "flag"):
            too_much = f"{option['maximum'] * 2 + 1:f}" if "maximum" in option else "nan"
            bad[option["name"]] = too_much
    client = home.connect()
    for name, value in bad.items():
        job = {"module": module, "action": action["name"], "params": {name: value}}
        error = client.error("job.submit", **job)
        assert error["code"] == -32602
        assert re.search(f"--{name.replace('_', '-')}\\b", error["message"]), error


@each_conversation
def test_a_conversation_repeats_and_is_no_job(home, module, action):
    example = help_example(home, module, action["name"])
    first, second = (home.shell(f"{example} --seed 5 --json") for _ in range(2))
    record = json.loads(first.stdout)
    assert (first.returncode, record["id"], record["state"]) == (0, None, "done")
    assert first.stderr == second.stderr == home.shell(f"{example} --seed 5").stdout != ""
    assert home.json("jobs")["jobs"] == []

    assert "--detach" in home.refusal(module, action["name"], "--detach")
    error = home.connect().error("job.submit", module=module, action=action["name"], params={})
    assert error["code"] == -32602 and "conversation" in error["message"]
