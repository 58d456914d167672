"""What users name and write stays text: on a terminal, in a spreadsheet, and in a shell."""

import csv
import json
import re

import pytest

HIDE = "\x1b[8m"
AWKWARD = f"it's \"$(touch made)\" `touch made` \\n\t{HIDE}\x9b8m\x03\n é"
FORMULA = "=1+1"


def casino(home, **changes):
    home.run("hmm", "show", "--output", "casino.json")
    model = json.loads((home.folder / "casino.json").read_text())
    return home.write("model.json", json.dumps({**model, **changes}))


@pytest.mark.parametrize("words, text, status", [
    (["graph", "solve", "--trace"], f"start A{HIDE}\ngoal B\nA{HIDE} -> B\n", 0),
    (["csp", "solve", "--trace"], f"var A : x{HIDE} y\n", 0),
    (["mdp", "solve"], f"in stay{HIDE} end 1 4\n", 0),
    (["network", "train", "--epochs", 1], f"1,a{HIDE}\n2,b\n3,b\n", 0),
    (["authors", "classify", "--example", "voices", "--explain"], f"the {HIDE}wind\n", 0),
    (["maze", "solve"], f"{HIDE}\n", 2),
    (["cube", "check", "--example", "short", "--answer"], f"Solution: R \x1b{HIDE}[8mU\n", 1),
    (["maze", "solve", "--from", "0,0", "--to", "0,1"], "The title\n00\n", 0),
    (["maze", "solve", "--from", "0,0", "--to", "0,1", "--json"], "00\n", 0),
])
def test_nothing_that_a_file_holds_or_is_called_steers_a_terminal(home, words, text, status):
    path = home.write(f"{HIDE}\x9b8m\x07.txt", text)
    shown = home.on_a_terminal(*words, path, "--output", f"{HIDE}out", status=status)
    shown += home.on_a_terminal("show", 1) + home.on_a_terminal("jobs")
    assert "[8m" in shown and not re.search(r"\x1b\[8m|\x9b|\x07", shown)


@pytest.mark.parametrize("line", [AWKWARD, "--json", "-h", "-1", "'"])
def test_the_command_that_is_shown_is_the_one_that_ran(home, line):
    path = home.write(AWKWARD, "the wind\n")
    corpora = [f"--corpus={name}={path}" for name in ("one's", "$two")]
    first = home.json("authors", "classify", f"--line={line}", *corpora, "--method", "unigram")
    command = home.run("show", 1).stdout.split("\n\n")[0].split("\n", 1)[1]
    assert json.loads(home.shell(f"{command} --json").stdout)["params"] == first["params"]
    assert not (home.folder / "made").exists()


def test_a_formula_stays_text_in_every_table(home):
    home.write("rolls.txt", "1 3")
    home.write("data.csv", f"x,y\n1,{FORMULA}\n2,@b\n3,@b\n")
    home.write("lines.txt", f'{FORMULA} "the", wind\n')
    home.run("network", "train", "data.csv", "--epochs", 1, "--output", "net")
    for words in (
        ["hmm", "posterior", "rolls.txt", "--model", casino(home, states=[FORMULA, '@"b', "c"])],
        ["network", "predict", "data.csv", "--model", "net"],
        ["authors", "classify", "lines.txt", "--example", "voices"],
    ):
        home.run(*words, "--output", "out.csv")
        rows = list(csv.reader((home.folder / "out.csv").read_text().splitlines()))
        cells = [cell for row in rows for cell in row]
        assert any(cell.startswith(f"'{FORMULA}") for cell in cells), words
        assert not any(cell.startswith(("=", "@")) for cell in cells), words
        assert len(set(map(len, rows))) == 1


def test_a_slurm_script_quotes_its_paths(home):
    """This sbatch runs the script's one task on the spot."""
    for name, script in {
        "sbatch": "SLURM_ARRAY_TASK_ID=1 sh shard.sh >&2 && echo 7", "squeue": "", "scancel": "",
    }.items():
        home.write(f"bin/{name}", f"#!/bin/sh\n{script}\n").chmod(0o755)
    home.env["PATH"] = f"{home.folder}/bin:{home.env['PATH']}"
    home.env["XDG_STATE_HOME"] += f"/{AWKWARD}"
    home.write(f"{AWKWARD}/$ring.txt", "# from 0,0 to 0,1\n00\n")
    result = home.result(
        "sweep", "--slurm", "--directory", AWKWARD, "--vary", "file=*.txt", "--", "maze", "solve"
    )
    assert result["done"] == 1 and not list(home.folder.rglob("made"))
