"""Whatever Ponder prints or saves as an answer, it marks as correct."""

import pytest

from integration.test_conformance import MODULES

# Those that are small enough to trace, beside the options that change what is printed.
EXAMPLES = {
    "maze": ["small", "hills --algorithm bfs", "harbour", "pantry", "small --to 1,1"],
    "graph": ["romania --algorithm dfs", "inconsistent", "tree", "tree --from K", "tree --from M"],
    "cards": ["tiny", "hanoi", "stuck"],
    "queens": ["four", "eight --algorithm backtracking", "one-row --algorithm genetic"],
    "sudoku": ["three", "five", "ordinary"],
    "csp": ["australia", "timetable", "queens"],
    "gridworld": ["garden", "berkeley", "lake", "undiscounted --algorithm policy-iteration"],
    "mdp": ["racing", "dice", "robot", "racing --discount 1"],
    "hmm": ["casino", "doctor", "ice-cream --end ignore", "machine"],
    "tree": ["deep", "ties --prune strict", "chance"],
    "cube": ["pocket", "pocket --notation slice --max-length 9", "pocket --max-length 1"],
}


def test_every_check_is_tried():
    checked = {m["name"] for m in MODULES if any(a["name"] == "check" for a in m["actions"])}
    assert checked == set(EXAMPLES)


@pytest.mark.parametrize("module", EXAMPLES)
def test_own_answers_are_correct(home, module):
    action = "decode" if module == "hmm" else "solve"
    for example in EXAMPLES[module]:
        problem = ["--example", *example.split(), "--no-history"]
        plain = home.run(module, action, *problem, "--output", "saved", status=None)
        traced = home.run(module, action, *problem, "--trace", status=plain.returncode)
        saved = [(home.folder / "saved").read_text()] if plain.returncode == 0 else []
        assert plain.returncode in (0, 1)
        for text in dict.fromkeys([plain.stdout, traced.stdout, *saved]):
            done = home.run(module, "check", *problem, "--answer", "-", stdin=text)
            assert done.stdout.startswith("Verdict: correct\n")


@pytest.mark.parametrize("module, problem", [
    ("sudoku", "2 2\nr g\n1# 1#\n*# *#\n"), ("sudoku", "0" * 81 + "\n" + "1" * 81),
    ("csp", "var A B : 1\nA != B\n"), ("cube", "R U\nR R'\nF2"), ("cards", "2 1 2\n2r 1r\n#\n"),
    ("graph", "start start\ngoal path\nstart -> cost\ncost -> (1,2)\n(1,2) -> path\n"),
    ("graph", "start 0\ngoal 1500\n" + "".join(f"{n} -> {n + 1}\n" for n in range(1500))),
    ("mdp", "1,1 2 V 1 -3\nV q 3 1 0.5\n"),
    ("hmm", '{"states": ["0", "1"], "symbols": ["0", "1"], "start": [0, 1], "transition": [[1, 0], '
            '[0.5, 0.5]], "emission": [[1, 0], [0, 1]], "observations": ["1 0", "0 1", "1"]}'),
], ids=lambda value: value[:12])
def test_so_are_those_to_odd_problems(home, module, problem):
    words = [home.write("problem", problem), *(["--size", 2] if module == "cube" else [])]
    text = home.run(module, "decode" if module == "hmm" else "solve", *words, status=None).stdout
    assert home.result(module, "check", *words, "--answer", "-", stdin=text)["verdict"] == "correct"
