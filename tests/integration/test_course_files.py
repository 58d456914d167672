"""The courses' own files and conventions, in the modules that have other forms too."""

import itertools
import json
import operator

import numpy as np
import pytest
from pytest import approx

from support.gridworld import World, parse_world
from support.home import ROOT
from support.mazes import Maze

DRAWN = "%%%%%%%\n%   %P%\n%.%   %\n%%%%%%%\n"
PUZZLE = (ROOT / "data/examples/sudoku/ordinary.txt").read_text().replace("\n", "")
HOUSES = [
    *(range(9 * row, 9 * row + 9) for row in range(9)), *(range(c, 81, 9) for c in range(9)),
    *([top + left + i // 3 * 9 + i % 3 for i in range(9)]
      for top in (0, 27, 54) for left in (0, 3, 6)),
]
UMBRELLA = {
    "states": ["rain", "dry"], "symbols": ["u", "n"], "prior": [0.5, 0.5],
    "transition": [[0.7, 0.3], [0.3, 0.7]], "emission": [[0.9, 0.1], [0.2, 0.8]],
}


def ask(home, module, action, text, *words, **how):
    return home.result(module, action, "-", *words, stdin=text, **how)


@pytest.mark.parametrize("text", [
    DRAWN, DRAWN.translate(str.maketrans("%P.", "#AB")), DRAWN.lower().replace("\n", "  \r\n"),
    "\n \nMy little maze\n" + DRAWN.replace("\n", "\n\n"), DRAWN.replace("P%\n", "P%\n\n"),
])
def test_a_character_map_names_its_ends(home, text):
    path = ask(home, "maze", "solve", text, "--algorithm", "ucs")["path"]
    assert path == [[1, 5], [2, 5], [2, 4], [2, 3], [1, 3], [1, 2], [1, 1], [2, 1]]


def test_spaces_draw_floor(home):
    result = ask(home, "maze", "solve", " #A   \n #\n \nB##\n", "--algorithm", "bfs")
    assert result["path"] == [[0, 2], [1, 2], [2, 2], [2, 1], [2, 0], [3, 0]]
    assert "off the grid" in home.refusal("maze", "solve", "-", "--to", "0,3", stdin="#A   \n #B\n")


@pytest.mark.parametrize("text, cause", [
    ("%P.%\n%..%\n", "3 goals"), ("%P %\n%P.%\n", ":2:2: there is a start already"),
    ("%P\t.%\n", "a tab"), ("%%%%%\n%Po.%\n", "not “o”"), ("% .%\n", "--from is needed"),
    (" #A\n #\n\nB##\n", ":3:1: an empty line"),
])
def test_a_doubtful_character_map_is_refused(home, text, cause):
    assert cause in home.refusal("maze", "solve", "-", stdin=text)


def test_one_of_several_goals_is_picked(home):
    assert ask(home, "maze", "solve", "%P..%\n", "--to", "0,3")["cost"] == 2


def test_a_cell_that_waits_is_not_pushed_again(home):
    """Both cells beside the start wait. Only a second push lets the search come round to one."""
    words = "A  #\n   #\nB###\n", "--algorithm", "dfs", "--order", "NSWE"
    assert ask(home, "maze", "solve", *words)["steps"] == 6
    assert ask(home, "maze", "solve", *words, "--push-once")["steps"] == 2


def test_deepening_finds_the_fewest_moves(home, dice):
    for _ in range(8):
        maze = Maze.scatter(dice, "001", 4)
        ends = [",".join(map(str, cell)) for cell in dice.sample(list(maze.ground()), 2)]
        ids, bfs = (
            ask(home, "maze", "solve", maze.matrix(), "--from", ends[0], "--to", ends[1],
                "--algorithm", name, status=None) for name in ("ids", "bfs")
        )
        assert (ids["solved"], ids["cost"]) == (bfs["solved"], bfs["cost"])
    words = home.run("maze", "solve", "-", "--algorithm", "ids", "--trace", stdin="%P.%\n").stdout
    assert words.count("Start afresh") == 2 and "at the limit" in words


def test_berkeley_s_sweeps(home):
    result = ask(
        home, "gridworld", "solve", "_ _ _ 1\n_ # _ -1\nS _ _ _\n", "--noise", 0.2,
        "--living-reward", 0, "--terminals", "zero", "--iterations", 2,
    )
    assert result["values"][0] == approx([0, 0, 0.72, 1])
    assert result["values"][1][1] is None


def test_terminals_from_zero_reach_the_same_values(home):
    fixed, zero = (
        home.result("gridworld", "solve", "--example", "textbook", "--terminals", start)["values"]
        for start in ("fixed", "zero")
    )
    assert zero[2] == approx(fixed[2], abs=2e-6)


@pytest.mark.parametrize("planner", ["value-iteration", "policy-iteration"])
def test_cells_that_pay(home, dice, planner):
    words = ["0"] * 9 + ["-", "4", "~3", "~-2", "~0"]
    world = World([dice.choices(words, k=11) for _ in range(7)], 0.8, -0.5)
    result = ask(home, "gridworld", "solve", str(world), *world.flags(), "--algorithm", planner)
    assert world.pick(result["values"]) == approx(world.after(200), abs=2e-6)


@pytest.mark.parametrize("text", ["~3 - 1 / 0 0 0", "~3 ~-1 - 1", "~0 0 - 1"])
def test_agents_collect_what_cells_pay(home, text):
    world = parse_world(text, 0.8, -0.5)
    words = str(world), *world.flags()
    value = world.after(200)[0]
    walked = ask(home, "gridworld", "simulate", *words, "--from", "0,0")
    assert walked["mean_return"] == approx(value, abs=5 * walked["standard_error"] + 1e-6)
    learnt = ask(home, "gridworld", "solve", *words, "--algorithm", "q-learning", "--episodes", 500)
    assert learnt["values"][0][0] == approx(value, abs=0.3)


@pytest.mark.parametrize("planner", ["value-iteration", "policy-iteration"])
def test_cells_that_pay_with_no_discount(home, dice, planner):
    kinds = set()
    for _ in range(30):
        words = dice.choices(["0", "~0", "~1", "~-2", "~-3"], k=4)
        words += dice.sample(["-", "5", "-4"], 2)
        dice.shuffle(words)
        noise = dice.choice([(1, 0, 0, 0), (0.8, 0.1, 0.1, 0)])
        world = World([words[:3], words[3:]], 1, dice.choice([0, -1.5]), noise)
        best = world.best_of_all_policies()
        result = ask(
            home, "gridworld", "solve", str(world), *world.flags(), "--algorithm", planner,
            status=None,
        )
        kinds.add(result.get("gains"))
        if result["solved"]:
            assert world.pick(result["values"]) == approx(best, abs=1e-4), world
            assert world.worth(world.actions(result)) == approx(best, abs=1e-4), world
        else:
            value = best[world.states.index(tuple(result["cell"]))]
            assert (value if result["gains"] else -value) > 1e6, world
    assert {None, True} <= kinds


def keeps_the_rules(puzzle, grid):
    digits = "".join(itertools.chain(*grid))
    return all(clue in (".", digit) for clue, digit in zip(puzzle, digits, strict=True)) and all(
        sorted(digits[cell] for cell in house) == list("123456789") for house in HOUSES
    )


def count_solutions(cells):
    def choices(cell):
        taken = {cells[other] for house in HOUSES if cell in house for other in house}
        return set("123456789") - taken

    blanks = [cell for cell in range(81) if cells[cell] == "."]
    if not blanks:
        return 1
    cell = min(blanks, key=lambda blank: len(choices(blank)))
    return sum(count_solutions(cells[:cell] + digit + cells[cell + 1:]) for digit in choices(cell))


@pytest.mark.parametrize("algorithm", ["auto", "backtracking", "sat"])
def test_ordinary_sudoku_is_solved_and_counted(home, algorithm):
    solved = ask(home, "sudoku", "solve", PUZZLE, "--algorithm", algorithm)
    assert keeps_the_rules(PUZZLE, solved["grid"])
    loose = "." * 18 + "".join(itertools.chain(*solved["grid"][2:8])) + "." * 9
    counted = ask(home, "sudoku", "count", f"{loose}\n{PUZZLE}\n", "--algorithm", algorithm)
    assert counted["counts"] == [count_solutions(loose), 1] and counted["counts"][0] > 1


def test_ordinary_sudoku_as_people_type_it(home):
    rows = [PUZZLE[first:first + 9] for first in range(0, 81, 9)]
    boxed = [f"{row[:3]} | {row[3:6]} | {row[6:]}" for row in rows]
    forms = [
        rows, ["Grid 01", *(row.replace(".", "0") for row in rows)], map(",".join, rows),
        [*boxed[:3], "----+-----+----", *boxed[3:]],
    ]
    grids = [ask(home, "sudoku", "solve", "\n".join(form))["grid"] for form in forms]
    assert grids == [ask(home, "sudoku", "solve", PUZZLE)["grid"]] * 4
    assert "has 80 cells" in home.refusal("sudoku", "solve", "-", stdin=PUZZLE[1:])
    assert "not “x”" in home.refusal("sudoku", "solve", "-", stdin="x" + PUZZLE[1:])
    assert "after row 8" in home.refusal("sudoku", "solve", "-", stdin="\n".join(rows[:8]))


def test_a_bad_sudoku_spoils_only_its_line(home):
    twice = "5" + "." * 9 + "5" + "." * 70
    assert "one box" in ask(home, "sudoku", "solve", twice, status=1)["reason"]
    result = ask(home, "sudoku", "solve", f"{PUZZLE}\n{twice}\n{PUZZLE[::-1]}\n", status=1)
    assert result["grids"][1] is None and "puzzle 2" in result["reason"]
    assert keeps_the_rules(PUZZLE[::-1], result["grids"][2])


def infer(home, model, symbols, *words, **how):
    path = home.write("model.json", json.dumps(model))
    return ask(home, "hmm", "posterior", symbols, "--model", path, *words, **how)["sequences"][0]


def test_the_umbrella_world(home):
    """Russell and Norvig give 0.818 and 0.883."""
    found = infer(home, UMBRELLA, "u u")
    assert [row[0] for row in found["filtered"]] == approx([0.818, 0.883], abs=5e-4)
    assert found["predicted"][0] == approx(0.3 + 0.4 * found["filtered"][1][0])
    assert infer(home, UMBRELLA, "u u", "--ahead", 10**9)["predicted"] == approx([0.5, 0.5])
    assert home.result("hmm", "show", "--model", "model.json")["model"] == UMBRELLA
    both = home.write("both.json", json.dumps(UMBRELLA | {"start": [1, 0]}))
    assert "or else “prior”" in home.refusal("hmm", "show", "--model", both)


def test_filtering_is_given_that_the_sequence_goes_on(home, dice):
    moves = np.array([[0.6, 0.3], [0.1, 0.4]])
    model = UMBRELLA | {"prior": [0.9, 0.1], "transition": moves.tolist(), "end": [0.1, 0.5]}
    symbols = dice.choices([0, 1], k=3000)
    text = " ".join("un"[symbol] for symbol in symbols)
    found = infer(home, model, text, "--ahead", 3, "--filtered", "--output", "rows.csv")
    belief = np.array(model["prior"])
    for symbol, row in zip(symbols, found["filtered"], strict=True):
        belief = belief @ moves * list(map(operator.itemgetter(symbol), model["emission"]))
        belief /= belief.sum()
        assert row == approx(belief * moves.sum(axis=1) / (belief @ moves).sum())
    ahead = belief @ np.linalg.matrix_power(moves, 3)
    assert found["predicted"] == approx(ahead / ahead.sum())
    last = (home.folder / "rows.csv").read_text().splitlines()[-1]
    assert list(map(float, last.split(",")[3:])) == approx(found["filtered"][-1])
