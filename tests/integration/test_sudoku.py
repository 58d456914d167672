"""`ponder sudoku`."""

import pytest

from support.home import ROOT
from support.sudoku import Puzzle, plant

each_algorithm = pytest.mark.parametrize("algorithm", ["auto", "backtracking", "sat"])


def blank(size, n_colours, clues=()):
    puzzle = Puzzle(list("abcdefgh"[:n_colours]), [[(0, 0)] * size for _ in range(size)])
    for (row, column), entry in dict(clues).items():
        puzzle.clues[row][column] = entry
    return puzzle


def ask(home, action, puzzle, *words, **how):
    return home.result("sudoku", action, home.write("puzzle.txt", puzzle.text()), *words, **how)


@each_algorithm
def test_solutions_keep_the_rules(home, dice, algorithm):
    for puzzle in (plant(dice, 1, 1), plant(dice, 7, 0.5), plant(dice, 40, 0.05, stretch=12)):
        result = ask(home, "solve", puzzle, "--algorithm", algorithm)
        assert puzzle.is_solved_by(result["grid"])
        assert (result["backtracks"] is None) == (algorithm == "sat")


@each_algorithm
def test_counts_agree_with_brute_force(home, dice, algorithm):
    for puzzle in (blank(3, 4), blank(3, 2), plant(dice, 4, 0.55)):
        result = ask(home, "count", puzzle, "--algorithm", algorithm)
        assert (result["count"], result["complete"]) == (puzzle.count(), True)
    result = ask(home, "count", blank(6, 5), "--algorithm", algorithm, "--limit", 7)
    assert (result["count"], result["complete"]) == (7, False)


def test_the_trace_replays_and_mrv_takes_the_fewest(home):
    record = home.json("sudoku", "solve", "--example", "five", "--trace")
    puzzle = Puzzle.parse((ROOT / "data/examples/sudoku/five.txt").read_text())
    parts = [("number", "12345"), ("colour", puzzle.names)]
    states = [{
        ((row, column), part): set(values)
        for row in range(5) for column in range(5)
        for (part, values), clue in zip(parts, puzzle.clues[row][column]) if not clue
    }]
    steps = home.connect().series("job.trace", record["id"])
    for step in steps:
        if step["kind"] == "backtrack":
            states.pop()
        elif step["kind"] == "assign":
            states.append({variable: set(values) for variable, values in states[-1].items()})
            fewest = min(map(len, states[-1].values()))
            left = states[-1].pop((tuple(step["cell"]), step["part"]))
            assert step["value"] in left and step.get("remaining", fewest) == fewest == len(left)
        for cell, value in zip(step.get("pruned_cells", []), step.get("pruned", [])):
            states[-1][tuple(cell), "number" if value.isdigit() else "colour"].remove(value)
        assert step["depth"] == len(states) - 1
    assert states[-1] == {} and puzzle.is_solved_by(record["result"]["grid"])
    assert record["result"]["backtracks"] == [step["kind"] for step in steps].count("backtrack") > 0


def test_a_contradiction_names_its_cells(home):
    for clues, cause in [
        ({(0, 1): (2, 0), (3, 1): (2, 0)}, "in one column"),
        ({(1, 1): (0, 2), (1, 2): (0, 2)}, "same colour"),
        ({(1, 1): (3, 1), (2, 1): (2, 4)}, "lower priority"),
        ({(2, 2): (1, 5)}, "no grid can have"),
        ({(0, 0): (0, 5), (0, 1): (5, 0)}, "contradict each other"),
    ]:
        result = ask(home, "solve", blank(5, 5, {**clues, (4, 4): (3, 0)}), status=1)
        assert sorted(map(tuple, result["cells"])) == sorted(clues)
        assert all(word in result["reason"] for word in [cause, *map(str, clues)])
    assert "chessboard" in ask(home, "solve", blank(63, 2), status=1)["reason"]


def test_sat_heeds_the_limits(home):
    path = home.write("vast.txt", blank(40, 3).text())
    limits = {"--time-limit=0.5": "out_of_time", "--memory-limit=16": "out_of_memory"}
    for limit, state in limits.items():
        record = home.json("sudoku", "solve", path, "--algorithm", "sat", limit, status=3)
        assert (record["state"], record["result"]["proved"]) == (state, False)


def test_a_generated_puzzle_has_one_solution(home):
    home.run("sudoku", "generate", "--size", 4, "--colors", 4, "--seed", 3, "--output", "made.txt")
    assert Puzzle.parse((home.folder / "made.txt").read_text()).count() == 1
    assert "fewer than 3" in home.refusal("sudoku", "generate", "--size", 5, "--colours", 2)


def test_files_as_people_save_them(home):
    for text in (
        "2 2\nred blue\n2red *#\n*# *#\n",
        'Exercise one\r\n2;2\r\nred;blue;;\r\n\r\n"2RED";*#\r\n*#;*#',
    ):
        assert home.run("sudoku", "solve", "-", stdin=text).stdout.split() == [
            "2red", "1blue", "1blue", "2red"
        ]


def test_bad_files_are_refused(home):
    for text, cause in [
        ("2\nr g\n", ":1:1: the first line should be two numbers"),
        ("2 65\nr g\n", "from 1 to 64"),
        ("3 2\nr g\n*# *#\n*# *#\n", ":2:1: this line lists 2 colours"),
        ("2 2\nr r\n*# *#\n*# *#\n", ":2:3: the colour “r” is listed twice"),
        ("2 2\n*# *#\n*# *#\n", ":2:1: a colour’s name"),
        ("2 2\nr g\n*# *b\n*# *#\n", ":3:5: the colour “b”"),
        ("2 2\nr g\n*# 3#\n*# *#\n", ":3:4: the numbers go from 1 to 2"),
        ("2 2\nr g\n*# 1\n*# *#\n", ":3:4: a cell is"),
        ("2 2\nr g\n*# *#\n*#\n", ":4:1: this row has 1 cell"),
        ("2 2\nr g\n*# *#\n", "needs more rows"),
        ("2 1\nr g\n*#\n*#\n", ":4:1: this row is one too many"),
    ]:
        assert cause in home.refusal("sudoku", "solve", home.write("bad.txt", text))
