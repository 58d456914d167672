"""Messages follow the client's language, and answers follow none."""

import json
import re

import pytest

GERMAN, PERSIAN, ENGLISH = "de_DE.UTF-8", "fa_IR.UTF-8", "C"
SENTENCES = ("reason", "explanation")


@pytest.fixture
def speak(home, locales):
    home.env["LOCPATH"] = str(locales)
    return lambda locale: home.env.update(LANG=locale)


@pytest.mark.parametrize("starter", [ENGLISH, PERSIAN])
def test_each_client_is_answered_in_its_own_language(home, speak, starter):
    speak(starter)
    home.env["LANGUAGE"] = starter[:2]
    home.run("daemon", "start")
    del home.env["LANGUAGE"]
    bad = home.write("bad.txt", "1 2\n3 3\n")
    for locale, help_has, worker_says, daemon_says in [
        (GERMAN, "Beispiele", "zweimal|doppelt", "Auftrag"),
        (PERSIAN, "مثال|نمونه", "دو ?بار", "کار"),
        (ENGLISH, "Examples", "twice", "job"),
    ]:
        speak(locale)
        assert re.search(help_has, home.run("--help").stdout)
        assert re.search(worker_says, home.refusal("tiles", "solve", bad))
        assert re.search(daemon_says, home.refusal("show", 99))
    assert "job" in home.connect().error("job.get", id=99)["message"]


def test_a_language_needs_no_installed_locale(home):
    home.env["LANG"] = ENGLISH
    home.run("daemon", "start")
    job = {"module": "tiles", "action": "solve", "params": {"board": "2,1/3,0"}, "watch": True}
    client = home.connect()
    record = client.finish(client.call("job.submit", **job, locale="de"))
    assert "Lösung" in record["result"]["reason"]


def test_no_answer_is_translated(home, speak):
    for module in home.json("modules")["modules"]:
        for action in (each for each in module["actions"] if not each["conversation"]):
            speak(ENGLISH)
            example = home.run(module["name"], action["name"], "--help").stdout.splitlines()[-1]
            answers = []
            for locale in (ENGLISH, PERSIAN):
                speak(locale)
                done = home.shell(f"{example} --seed 5 --json")
                record = json.loads(done.stdout.splitlines()[-1])
                result = {k: v for k, v in record["result"].items() if k not in SENTENCES}
                answers.append((result, home.run("wait", record["id"]).stdout))
            assert answers[0] == answers[1], example


def test_no_trace_is_translated(home, speak):
    for module in home.json("modules")["modules"]:
        for action in module["actions"]:
            if action["examples"] and action["name"] in ("solve", "move", "decode", "propagate"):
                speak(PERSIAN)
                words = [module["name"], action["name"], "--example", action["examples"][0]]
                text = home.run(*words, "--trace", status=None).stdout
                assert text and not re.search("[\u0600-\u06ff]", text), words
