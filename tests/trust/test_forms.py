"""Every input format, in the forms that people save, in any locale, and from any path."""

import json
import re
import subprocess
from typing import NamedTuple

import pytest

from support.home import ROOT
from support.specimens import FIXTURES, unpack


class Format(NamedTuple):
    """The file follows `command`. `traits` name the groups of FORMS that apply, beside `any`."""

    command: str
    text: str
    traits: str


def example(name):
    return (ROOT / "data/examples" / name).read_text()


ENDS = "--from 0,0 --to 2,3"
POCKET = "0,0,0,0,0,1,0,0,0,0,0,"
SOLVED_POCKET = "".join(POCKET[10 - 2 * face:][:12] * 4 for face in range(6))

FORMATS = {
    "maze": Format(f"maze solve {ENDS}", "0,0,0,0\n0,1,1,0\n0,0,1,0\n", "spaces table"),
    "maze-map": Format("maze solve", example("maze/harbour.map"), "spaces"),
    "maze-drawing": Format("maze solve", example("maze/pantry.lay"), ""),
    "maze-scenarios": Format(
        "maze scenarios harbour.map --scenarios",
        "0,harbour.map,32,24,1,22,0,23,1.41421356\n0,harbour.map,32,24,15,0,14,2,2.41421356\n",
        "spaces table decimals",
    ),
    "graph": Format("graph solve", "start A\ngoal C\nA -> B 1.5\nB -- C 2\nh B 0.5\n", "spaces"),
    "cards": Format("cards solve", example("cards/tiny.txt"), "spaces case"),
    "cube-facelets": Format("cube solve --algorithm bfs", "UFUF RRRR FDFD DBDB LLLL UBUB\n",
                            "spaces case"),
    "cube-moves": Format("cube solve --algorithm bfs", "R U'\nF2 L\n", "spaces"),
    "cube-dataset": Format(
        "cube train --hidden 6 --iterations 1 --threads 1",
        f"{SOLVED_POCKET}R\n{SOLVED_POCKET}U2\n", "table",
    ),
    "tiles": Format("tiles solve", "1,2,3\n4,0,6\n7,5,8\n", "spaces table"),
    "queens": Format("queens solve", example("queens/four.txt").replace(" ", ","), "spaces table"),
    "sudoku": Format("sudoku solve", example("sudoku/three.txt"), "spaces case"),
    "sudoku-ordinary": Format("sudoku solve", example("sudoku/ordinary.txt"), "spaces"),
    "csp": Format("csp solve", "var A B : -1 2 3\nA < B\nallow A B : -1,3 2,3\n", "spaces minus"),
    "tictactoe": Format("tictactoe status", "X,O,.\n.,X,.\n.,.,O\n", "spaces case table"),
    "2048": Format("2048 apply --move left", "2,2,0,0\n0,4,4,8\n0,0,0,0\n16,0,0,16\n",
                   "spaces table"),
    "tree": Format("tree solve", "[[3, -1.5],\n[2, 4]]\n", "spaces minus"),
    "gridworld": Format("gridworld solve", "0,0,0,1.5\n0,-,0,-1\n0,0,0,0\n",
                        "spaces table decimals minus"),
    "gridworld-lake": Format("gridworld solve", example("gridworld/lake.txt"), "spaces case"),
    "mdp": Format("mdp solve", "in,stay,in,0.75,4\nin,stay,end,0.25,-4\nin,quit,end,1,10\n",
                  "spaces table decimals minus"),
    "hmm-model": Format("hmm show --model", example("hmm/doctor.json"), "spaces"),
    "hmm-observations": Format(
        "hmm decode --model doctor.json", "normal cold\ndizzy cold normal\n", "spaces case"
    ),
    "authors-corpus": Format(
        "authors validate --method unigram other=cook.txt",
        "".join(f"The wind rose {word}.\n" for word in "again late high fast now then".split()),
        "spaces case",
    ),
    "authors-labelled": Format("authors evaluate --model models/authors-words",
                               "cook\tAdd salt.\nsailor\tThe sea.\n", "spaces case"),
    "network": Format("network train --epochs 2 --threads 1",
                      "x,y,kind\n0.5,-1,a\n1.25,2,b\n-3,0.75,a\n4,1,b\n",
                      "spaces table decimals minus"),
    "answer": Format("maze check --example small --answer", "Path: (0, 0) (0, 1)\n(0, 2) (0, 3)\n",
                     "spaces case"),
    "results": Format("probe table", "name,size,cost\nbfs,4,0.5\ndfs,-5,1.25\n",
                      "spaces table decimals minus"),
    "sweep-plan": Format("sweep --plan", json.dumps({
        "format": 1, "command": ["queens", "count"],
        "axes": [{"name": "size", "values": ["4"]}, {"name": "seed", "values": ["1"]}],
    }, indent=1) + "\n", "spaces"),
}


def each_line(change):
    return lambda text: "".join(f"{change(line)}\n" for line in text.splitlines())


def empty_row(text):
    return "," * text.splitlines()[0].count(",") + "\n"


FORMS = {
    "any": {
        "CRLF": lambda text: text.replace("\n", "\r\n"),
        "CR": lambda text: text.replace("\n", "\r"),
        "byte-order mark": lambda text: f"\ufeff{text}",
        "no final newline": str.rstrip,
        "blank lines": lambda text: "\n" + text.replace("\n", "\n\n"),
        "trailing spaces": each_line(lambda line: f"{line}  "),
        "non-breaking spaces": each_line(lambda line: f"{line} ".replace(" ", "\xa0")),
    },
    "spaces": {
        "leading spaces": each_line(lambda line: f"  {line}"),
        "doubled spaces": lambda text: text.replace(" ", "  "),
    },
    "case": {"other case": str.swapcase},
    "table": {
        "spaces": lambda text: text.replace(",", " "),
        "spaces after commas": lambda text: text.replace(",", ", "),
        "tabs": lambda text: text.replace(",", "\t"),
        "semicolons": lambda text: text.replace(",", ";"),
        "quotes": each_line(lambda line: '"' + line.replace(",", '","') + '"'),
        "trailing separators": each_line(lambda line: f"{line},,"),
        "empty rows": lambda text: empty_row(text) + text + empty_row(text) * 2,
        "title": lambda text: f"The third exercise\n{text}",
        "title in a cell": lambda text: f"The third exercise{empty_row(text)}{text}",
    },
    "decimals": {
        f"decimal commas between {name}":
            lambda text, mark=mark: re.sub(r"(?<=\d)\.", ",", text.replace(",", mark))
        for name, mark in {"semicolons": ";", "tabs": "\t"}.items()
    },
    "minus": {"typographic minus": lambda text: re.sub(r"-(?=\d)", "\u2212", text)},
}


def prepare(home, encoding="utf-8"):
    for name in ("maze/harbour.map", "authors/cook.txt", "hmm/doctor.json"):
        home.write(name.split("/")[1], example(name).encode(encoding))
    unpack(FIXTURES / "0.1/models", home.folder / "models")


def outcome(record):
    """Less the job's folder, and what is only given back: a line, its number, or a name's case."""
    text = json.dumps(record["error"] or {**record["result"], "output": None})
    return re.sub(r'"line": \d+|"text": ".*?(?<!\\)"', "", text).lower()


def run(home, command, contents, *words, path="input.txt"):
    return home.json(*command.split(), home.write(path, contents), *words, status=None)


@pytest.mark.parametrize("name", FORMATS)
def test_each_form_reads_as_the_clean_file(probe, name):
    command, text, traits = FORMATS[name]
    prepare(probe)
    clean = run(probe, command, text)
    assert (clean["state"], clean["warnings"]) == ("done", [])

    prepare(probe, "utf-16")
    records = {"UTF-16": run(probe, command, text.encode("utf-16"), "--encoding", "UTF-16")}
    prepare(probe)
    for trait in ["any", *traits.split()]:
        for form, change in FORMS[trait].items():
            records[form] = run(probe, command, change(text))
    assert {
        form: outcome(record) for form, record in records.items()
        if outcome(record) != outcome(clean) or bool(record["warnings"]) != ("title" in form)
    } == {}

    refused = {"empty": "", "UTF-8": text.encode() + b"\xe9\n"}
    if "decimals" in traits and name != "results":  # There a cell may be any text.
        for word in ("nan", "inf"):
            refused[word] = re.sub(r"\d\.\d+", word, text, count=1)
    for cause, contents in refused.items():
        error = run(probe, command, contents)["error"]
        assert error["code"] == "input" and re.search(f"input.txt.*{cause}", error["message"])


@pytest.fixture(scope="session")
def locales(tmp_path_factory):
    folder = tmp_path_factory.mktemp("locales")
    for name in ("de_DE", "fa_IR"):
        subprocess.check_call(["localedef", "-i", name, "-f", "UTF-8", folder / f"{name}.UTF-8"])
    return folder


def test_no_locale_and_no_path_changes_a_result(probe, locales):
    prepare(probe)
    probe.env["LOCPATH"] = str(locales)
    found = []
    for locale, folder, sample in [
        ("C", "plain", "0.5"), ("C", "Übung 1/تمرین ۲", "0.5"),
        ("de_DE.UTF-8", "Übung 1", "0,5"), ("fa_IR.UTF-8", "تمرین ۲", "۰٫۵"),
    ]:
        probe.stop_daemon()
        probe.env["LC_ALL"] = locale
        assert probe.shell("env printf %I.1f 0.5").stdout == sample
        client = probe.connect()
        found.append({})
        for name, (command, text, _) in FORMATS.items():
            record = run(probe, command, text, path=f"{folder}/input.txt")
            answer = client.call("job.text", id=record["id"])["text"]
            assert record["state"] == "done", record
            found[-1][name] = outcome(record), answer
        assert found[-1] == found[0]
