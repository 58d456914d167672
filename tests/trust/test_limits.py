"""Past a limit comes a refusal that costs little. tests/bench/run trust times the same cases."""

import json
import os
import subprocess

import pytest

from support.excesses import EXCESSES, submit
from support.home import BUILD

MODULES = json.loads(subprocess.check_output([BUILD / "ponder", "modules", "--json"]))["modules"]
ACTIONS = [(module["name"], action) for module in MODULES for action in module["actions"]]


def test_every_number_has_a_range():
    unbounded = [
        (module, action["name"], option["name"])
        for module, action in ACTIONS for option in action["options"]
        if option["type"] in ("integer", "number", "numbers") and "maximum" not in option
    ]
    assert unbounded == []


def test_no_input_waits_for_a_pipe_or_reads_a_file_past_the_limit(home):
    os.mkfifo(home.folder / "pipe")
    os.truncate(home.write("huge", ""), (1 << 30) + 1)
    client = home.connect()
    for module, action in ACTIONS:
        inputs = [option["name"] for option in action["options"] if option["type"] == "input"]
        for option in inputs * (not action["conversation"]):
            for name in ("pipe", "huge"):
                params = {option: {"path": str(home.folder / name)}, "output": f"{home.folder}/out"}
                if option not in ("merge", "plan"):
                    params |= {"example": example for example in action["examples"][:1]}
                message, peak = submit(client, module, action["name"], params)
                assert peak < 100
                # A model is opened only when it is needed.
                assert f"{home.folder}/{name}" in message or option == "model"


@pytest.mark.parametrize("excess", EXCESSES, ids=lambda excess: f"{excess.command} {excess.what}")
def test_what_is_past_a_limit_is_refused_with_the_limit(home, excess):
    record = home.json(*excess.words(home), status=2)
    assert excess.limit in record["error"]["message"] and record["peak_memory_mib"] < 100
