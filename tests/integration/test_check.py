"""What every check has in common, with mazes as the problem."""

import json
import math

import pytest

from support.checks import Marker, joined, tabled
from support.mazes import COMPASS, Maze
from support.sweeps import sweep

RING = "# from 0,0 to 2,2\n000\n010\n000\n"
TOP = [(0, 0), (0, 1), (0, 2), (1, 2), (2, 2)]
DETOUR = [(0, 0), (1, 0), *TOP]
LIST = str(TOP)

PRINTED = [
    LIST, joined(TOP), joined(TOP, " -> "), joined(TOP, "→"), tabled(TOP, ","), tabled(TOP),
    tabled(TOP, ";"), json.dumps({"cost": 4, "path": TOP, "explored": DETOUR}),
    json.dumps({"path": TOP}), f"4\n{LIST}\n17\n",
    f"Start: (0, 0)\nGoal: (2, 2)\n{LIST}\nCost: 4\nTime: 0.002 s",
    f"Path found!\nPath: {LIST}\nPath length: 5\nExplored: {DETOUR}\n",
    f"Visited nodes:\n{tabled(DETOUR)}\nShortest path from (0, 0) to (2, 2):\n{tabled(TOP)}",
    f"The path is {LIST} (4 steps)", f"Cost: 4, path: {LIST}, expanded: 7",
    f"Path (cost: 4): {LIST}", f"YES\n\033[32m{LIST}\033[0m", f"row,column\n{tabled(TOP, ',')}",
    f"No solution at depth 3\n{LIST}", f"Reached the goal\n{LIST}",
    "".join(f"Step {n}: {cell}\n" for n, cell in enumerate(TOP)),
    "".join(f"{n + 1}. {cell}\n" for n, cell in enumerate(TOP)),
    "(0,0) right (0,1) right (0,2) down (1,2) down (2,2)",
    "E E S S", "EESS", "rrdd", "east\neast\nsouth\nsouth", "['right', 'right', 'down', 'down']",
    "Start: (0, 0)\nMoves: E, E, S, S\nCost: 4", "→→↓↓",
    "Move right\nMove right\nMove down\nMove down",
]


def test_a_path_is_found_however_it_is_printed(home):
    mark = Marker(home, "maze", RING)
    for text in PRINTED:
        assert mark(text, "correct")["answer"] == {"path": [list(cell) for cell in TOP]}, text
    for text in ("Traceback (most recent call last):\n  KeyError: 3", f"Explored: {LIST}", "42"):
        assert "answer" not in mark(text, "wrong")


def test_yes_and_no(home):
    open_, shut = (Marker(home, "maze", file) for file in (RING, RING.replace("010", "111")))
    for text in (
        "no", "No.", "NO PATH", "No path found!", "Path: None", "-1", "Path not found\n0 0 0 0",
        "Start: (0, 0)\nThe goal is unreachable", "Path exists: False", "Couldn't find a path",
    ):
        assert shut(text, "correct")["answer"] == {"solved": False}
        assert open_(text, "wrong")["best_cost"] == 4
    for text in ("yes", "Path exists: True"):
        open_(text, "correct")
        shut(text, "wrong")
    open_("yes\n(0, 0) (2, 2)", "wrong")


def test_each_fault_of_a_path_is_named(home):
    mark = Marker(home, "maze", RING)
    for text, words, fault in (
        ("0,0 0,1 1,1 2,1 2,2", "wall", {"step": 2, "cells": [[0, 1], [1, 1]]}),
        ("0,0 0,2 1,2 2,2", "neighbour", {"step": 1, "cells": [[0, 0], [0, 2]]}),
        ("0,0 0,1 1,2 2,2", "diagonal", {"step": 2, "cells": [[0, 1], [1, 2]]}),
        ("E N", "leaves the grid", {"step": 2, "cells": [[0, 1], [-1, 1]]}),
        ("0,0 1e30,0", "leaves the grid", {"step": 1, "cells": [[0, 0], [10**9, 0]]}),
        (joined(TOP[:-1]), "ends at (1, 2)", {"cells": [[1, 2]]}),
        (joined(TOP[1:]), "begins at (0, 1)", {"step": 0, "cells": [[0, 1]]}),
    ):
        result = mark(text, "wrong")
        assert words in result["explanation"] and result["fault"] == fault, result
    assert "corner" in mark("E SE S", "wrong", moves="8")["explanation"]
    assert "“X”" in mark("E\nE\nX\nS\nS", "wrong")["explanation"]
    assert mark(joined(TOP[::-1]), "wrong")["slip"] == "reversed"
    assert mark(joined([(r + 1, c + 1) for r, c in TOP]), "wrong")["slip"] == "from-one"


@pytest.mark.parametrize("moves", [4, 8])
def test_paths_are_judged_as_the_referee_does(home, dice, moves):
    verdicts = set()
    for _ in range(4):
        maze = Maze.scatter(dice, "00000139", moves)
        start = dice.choice(list(maze.ground()))
        distances = maze.distances(start)
        goal = max(distances, key=distances.get)
        mark = Marker(home, "maze", maze.matrix(), terrain=True, moves=str(moves), to=goal)
        mark.params["from"] = start
        fewest = len(maze.search(start, goal, "bfs").path)
        for found_by in ("dfs", "bfs", "dijkstra"):
            order = joined(dice.sample(list(COMPASS), 4), "")
            path = maze.search(start, goal, found_by, order).path
            is_cheapest = math.isclose(maze.replay(path), distances[goal])
            result = mark(joined(path), "correct" if is_cheapest else "suboptimal")
            assert result["cost"] == pytest.approx(maze.replay(path))
            assert result["best_cost"] == pytest.approx(distances[goal])
            verdicts.add(result["verdict"])
            by_steps = "correct" if is_cheapest or len(path) == fewest else "suboptimal"
            mark(joined(path), by_steps, algorithm="bfs")
            mark(joined(path), "correct", **dice.choice([{"algorithm": "dfs"}, {"weight": 2}]))

            step = dice.randrange(1, len(path))
            path[step] = dice.choice(
                [cell for cell in maze.ground() if cell not in maze.exits(path[step - 1])]
            )
            assert mark(joined(path), "wrong")["fault"]["step"] == step
    assert verdicts == {"correct", "suboptimal"}


def test_the_command_line(home):
    maze = home.write("ring.txt", RING)
    done = home.run("maze", "check", maze, "--answer", "-", stdin=joined(DETOUR), status=1)
    assert done.stdout == (
        "Verdict: suboptimal\nThe path is legal and costs 6, but the cheapest costs 4.\n"
    )
    twice = home.run("maze", "check", maze, "--answer", "-", stdin=f"Path: {DETOUR}\nPath: {TOP}")
    assert "line 2" in twice.stderr
    assert "--answer" in home.refusal("maze", "check", maze)
    assert "empty" in home.refusal("maze", "check", maze, "--answer", home.write("none.txt", "\n"))
    large = home.write("large.txt", "0,0\n" * (2**22 + 1))
    assert "16 MiB" in home.refusal("maze", "check", maze, "--answer", large, "--no-history")


def test_an_unreadable_submission_spoils_only_its_row(home):
    for name, answer in {"a": LIST, "b": b"PK\x03\x04\xff", "c": str(DETOUR), "d": "E E"}.items():
        home.write(f"in/{name}.txt", answer)
    rows = sweep(home, "--vary", "answer=in/*.txt", "--", "maze", "check", home.write("m", RING))
    assert [row["verdict"] for row in rows] == ["correct", "", "suboptimal", "wrong"]
    assert [bool(row["error"]) for row in rows] == [False, True, False, False]
