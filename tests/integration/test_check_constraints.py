"""Checks of answers to queens, sudokus and constraint problems, against brute force."""

import itertools
import json

from integration.test_csp import draw_problem
from support.checks import Marker, joined, tabled
from support.home import ROOT
from support.sudoku import plant

EIGHT = [0, 4, 7, 5, 2, 6, 1, 3]
PUZZLE = (ROOT / "data/examples/sudoku/ordinary.txt").read_text()


def board(rows, empty=0, queen=1):
    return [[queen if at == row else empty for at in rows] for row in range(len(rows))]


def attack(one, other):
    return one[0] == other[0] or abs(one[0] - other[0]) == abs(one[1] - other[1])


def test_queens_in_every_form(home, dice):
    mark = Marker(home, "queens", size=5)
    every = list(itertools.product(range(5), repeat=5))
    good = [
        rows for rows in every
        if not any(attack(*pair) for pair in itertools.combinations(zip(rows, range(5)), 2))
    ]
    for rows in good + dice.sample([rows for rows in every if rows not in good], 15):
        text = dice.choice([joined(rows), tabled(board(rows)), tabled(board(rows, ".", "Q"), "")])
        result = mark(text, "correct" if rows in good else "wrong")
        assert result["answer"] == {"rows": list(rows)}
        if rows not in good:
            cells = result["fault"]["cells"]
            assert attack(*cells) and all(rows[column] == row for row, column in cells)


def test_queens_as_printed(home):
    mark = Marker(home, "queens", size=8)
    for text in (
        str([row + 1 for row in EIGHT]), joined(EIGHT, ""), joined(EIGHT, "\n"), str(board(EIGHT)),
        f"8\n{joined(EIGHT)}", f"Solution found in 12 steps\n{EIGHT}\nQueens: 8",
        str(list(zip(EIGHT, range(8)))), tabled(board(EIGHT), ""), tabled(board(EIGHT), ","),
        f"Initial board:\n{tabled(board(range(8)))}\nSolved:\n{tabled(board(EIGHT, '-', 'Q'))}",
        f"8\n{joined(EIGHT)}\n120", tabled(board(EIGHT, "0.", "1.")),
        tabled(board(EIGHT, 0.0, 1.0)),
        f"No solution yet, restarting\n{tabled(board(EIGHT))}37",
        tabled(board(range(8))) + "\n" + tabled(board(EIGHT)),
        "".join(f"Column {column}: row {row}\n" for column, row in enumerate(EIGHT)),
    ):
        assert mark(text, "correct")["answer"] == {"rows": EIGHT}, text
    for text in (joined(EIGHT[:-1]), joined([*EIGHT, 2]), "0 4 7 5 2 6 1 9", "no solution"):
        mark(text, "wrong")
    mark(tabled(board(EIGHT)[:-1]), "wrong")
    assert "column" in mark("1 0\n1 0", "wrong", size=2)["explanation"]
    mark("no solution", "correct", size=3)
    for text in ("0", "1", "Q"):
        mark(text, "correct", size=1)


def test_colourful_sudokus(home, dice):
    seen = set()
    for _ in range(4):
        puzzle = plant(dice, 4, 0, stretch=2)
        rows = [line.split() for line in puzzle.text().splitlines()[2:]]
        puzzle.clues = [[(n * (dice.random() < .3), c * (dice.random() < .3)) for n, c in row]
                        for row in puzzle.clues]
        mark = Marker(home, "sudoku", puzzle.text())
        assert mark(f"{puzzle.text()}\n{tabled(rows)}", "correct")["answer"] == {"grid": rows}
        for text in (puzzle.text(), tabled(rows[:-1]), "no solution"):
            mark(text, "wrong")
        for _ in range(10):
            changed, row, column = json.loads(json.dumps(rows)), *dice.choices(range(4), k=2)
            number = rows[row][column][0] if dice.random() < 0.7 else dice.randint(1, 4)
            changed[row][column] = f"{number}{dice.choice(puzzle.names)}"
            result = mark(str(changed), "correct" if puzzle.is_solved_by(changed) else "wrong")
            assert [row, column] in result.get("fault", {"cells": [[row, column]]})["cells"]
            seen.add((result["verdict"], changed == rows))
    assert seen >= {("correct", False), ("wrong", False)}
    Marker(home, "sudoku", "1 2\nr\n*# *#\n*# *#\n")("unsolvable", "correct")


def test_ordinary_sudokus(home):
    latin = [[(row + column) % 9 + 1 for column in range(9)] for row in range(9)]
    rows = [latin[row % 3 * 3 + row // 3] for row in range(9)]
    blank = "0" * 81 + "\n"
    mark = Marker(home, "sudoku", blank)
    boxed = [joined([joined(row[at:at + 3]) for at in (0, 3, 6)], " | ") for row in rows]
    line = tabled([sum(rows, [])], "")
    for text in (line, tabled(rows, ""), str(rows), joined(boxed, "\n------+-------+------\n")):
        mark(text, "correct")
        mark(f"{text}\n412", "correct")
    assert "box" in mark(tabled(latin), "wrong")["explanation"]
    assert "clue" in mark(line, "wrong", file={"text": PUZZLE})["explanation"]
    assert mark(line[:-2] + ".", "wrong")["fault"] == {"cells": [[8, 8]]}

    several = Marker(home, "sudoku", blank + "11" + blank[2:] + blank)
    several(f"{line}No solution\nPuzzle 3:\n{tabled(rows)}", "correct")
    for text, number in ((line * 3, 2), (f"{line}no solution\n", 3), ("no solution\n" * 3, 1)):
        assert several(text, "wrong")["fault"]["sequence"] == number


def test_assignments(home, dice):
    seen = set()
    for _ in range(10):
        text, domains, arcs = draw_problem(dice)
        mark = Marker(home, "csp", text)
        every = [dict(zip(domains, chosen)) for chosen in itertools.product(*domains.values())]
        good = [one for one in every if all((one[a], one[b]) in pairs for a, b, pairs in arcs)]
        seen.add(bool(good))
        mark("no solution", "wrong" if good else "correct")
        for one in good[:2] + dice.sample(every, min(3, len(every))):
            answer = dice.choice([str(one), tabled([*one.items()]), tabled([*one.items()], "=")])
            result = mark(answer, "correct" if one in good else "wrong")
            assert result["answer"] == {"assignment": one}
            broken = [[a, b] for a, b, pairs in arcs if (one[a], one[b]) not in pairs]
            assert result.get("fault") == ({"names": broken[0]} if broken else None)
    assert seen == {True, False}


def test_assignments_as_printed(home):
    mark = Marker(home, "csp", "var A B : red green\nA != B\nB != green\n")
    for text in (
        "A: Green\nB: Red", "Found a solution\nA -> green, B -> red", "b red\na green",
        "A is green\nB is red\nb = 2.5",
    ):
        assert mark(text, "correct")["answer"] == {"assignment": {"A": "green", "B": "red"}}
    for text, words in (
        ("A = green", "no value"), ("A = green\nB = pink", "domain"), ("A red\nB green", "breaks"),
    ):
        result = mark(text, "wrong")
        assert words in result["explanation"] and result["fault"] == {"names": ["B"]}
