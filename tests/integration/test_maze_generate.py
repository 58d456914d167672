"""`ponder maze generate`."""

import pytest

from support.mazes import Maze

SIZES = [(1, 1), (1, 6), (2, 2), (4, 4), (3, 30), (20, 31), (41, 28)]


@pytest.mark.parametrize("style", ["perfect", "rooms", "random"])
def test_a_maze_has_its_size_and_its_style_and_a_path_joins_its_ends(home, style):
    client = home.connect()
    for rows, columns in SIZES:
        params = {"rows": rows, "columns": columns, "style": style, "seed": rows}
        result = client.finish(client.submit("maze", "generate", params))["result"]
        maze = Maze(result["grid"].split())
        cells, reached = maze.ground(), maze.distances(tuple(result["from"]))
        assert [len(row) for row in maze.rows] == [columns] * rows
        assert result["walls"] == rows * columns - len(cells)
        assert tuple(result["to"]) in reached

        passages = sum(len(maze.exits(cell)) for cell in cells) // 2
        assert style == "random" or set(reached) == set(cells)
        assert style != "perfect" or passages == len(cells) - 1
    share = {"perfect": 0.54, "rooms": 0.25, "random": 0.25}[style]
    assert result["walls"] / (rows * columns) == pytest.approx(share, abs=0.08)


def test_the_output_is_a_bare_matrix_that_the_seed_repeats(home):
    drawn = home.json("maze", "generate", "--rows", 9, "--columns", 15, "--output", "a.txt")
    seed, text = drawn["params"]["seed"], (home.folder / "a.txt").read_text()
    again, other = (
        home.run("maze", "generate", "--rows", 9, "--columns", 15, "--seed", number).stdout
        for number in (seed, seed ^ 1)
    )
    assert text == again != other and set(text) == set("01\n")


def test_a_large_maze_goes_to_a_file(home):
    result = home.result(
        "maze", "generate", "--rows", 1100, "--columns", 200, "--style", "random", "--density", 0.1
    )
    with open(result["output"]) as matrix:
        assert matrix.read().count("1") == result["walls"] == pytest.approx(22000, rel=0.05)
    assert "grid" not in result
