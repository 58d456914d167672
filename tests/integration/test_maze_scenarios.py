"""`ponder maze scenarios`."""

import csv

import pytest

from support.mazes import Maze

BAY = Maze(["...@.", ".T.@.", "WW.@."], 8)


def listing(maze, journeys, name="maps/a map.map"):
    size = f"{len(maze.rows[0])}\t{len(maze.rows)}"
    return "version 1\n" + "".join(
        f"0\t{name}\t{size}\t{start[1]}\t{start[0]}\t{goal[1]}\t{goal[0]}\t{length:.6g}\n"
        for start, goal, length in journeys
    )


def command(home, text, scenarios):
    files = home.write("a.map", text), "--scenarios", home.write("a.scen", scenarios)
    return "maze", "scenarios", *files


@pytest.mark.parametrize("marks, moves, options, algorithm", [
    ("....G@WT", 8, [], "jps"),
    (".....@", 8, ["--algorithm", "astar"], "astar"),
    ("WWWW@.", 8, ["--algorithm", "dijkstra"], "dijkstra"),
    ("....@", 4, ["--moves", 4], "astar"),
    ("....@", 4, ["--moves", 4, "--algorithm", "bfs"], "bfs"),
    ("...@259", 8, ["--terrain"], "astar"),
], ids=str)
def test_costs_are_the_least_on_any_number_of_threads(home, dice, marks, moves, options, algorithm):
    maze = Maze.scatter(dice, marks, moves)
    cells = list(maze.ground())
    least = {start: maze.distances(start) for start in dice.sample(cells, 6)}
    pairs = [(start, goal) for start in least for goal in cells]
    words = command(home, maze.map(), listing(maze, [(a, b, least[a].get(b, 0)) for a, b in pairs]))
    one, three = (home.json(*words, *options, "--threads", threads) for threads in (1, 3))
    assert one["result"] == three["result"] and one["params"]["algorithm"] == algorithm
    assert one["result"]["costs"] == pytest.approx([least[a].get(b) for a, b in pairs], abs=1e-9)
    assert (one["result"]["queries"], one["result"]["mismatches"]) == (len(pairs), 0)


def test_mismatches_are_counted_listed_and_exit_1(home):
    words = command(home, BAY.map(), listing(BAY, [
        ((0, 0), (0, 2), 2.0001), ((0, 0), (0, 2), 2.0002), ((0, 0), (0, 4), 7),
        ((0, 0), (0, 4), 0), ((1, 1), (0, 0), 1),
    ]))
    result = home.result(*words, "--output", "costs.csv", status=1)
    assert (result["costs"], result["mismatches"]) == ([2, 2, None, None, None], 3)
    with open(home.folder / "costs.csv") as table:
        assert [row["cost"] for row in csv.DictReader(table)] == ["2", "2", "", "", ""]
    out = home.run(*words, status=1).stdout
    assert "scenario 3, (0, 0) to (0, 4): found none, but the file says 7" in out


@pytest.mark.parametrize("text", [
    "\ufeffVersion 1.0\r\n\r\n0 a.map 5 3 1 0 0 0 1.0 \r\n", "0;a.map;5;3;1;0;0;0;1,0\n",
    'version 1,,\n0,"a, b.map",5,3,1,0,0,0,1\n',
])
def test_scenarios_read_as_people_save_them(home, text):
    assert home.result(*command(home, BAY.map(), text))["costs"] == [1]


@pytest.mark.parametrize("line, message", [
    ("0 a.map 3 5 0 0 1 0 1", "a.scen:2:9: this scenario is for a map of another size"),
    ("0 a.map 5 3 0 3 1 0 1", "the start’s y"),
    ("0 a.map 5 3 0 0 1 0", "nine fields"),
    ("0 a.map 5 3 0 0 1 0 far", "the length is a number, not “far”"),
    ("", "no rows"),
])
def test_bad_scenarios_are_refused(home, line, message):
    assert message in home.refusal(*command(home, BAY.map(), f"version 1\n{line}\n"))


@pytest.mark.parametrize("algorithm", ["dijkstra", "bfs"])
def test_a_time_limit_keeps_the_costs_so_far(home, algorithm):
    maze = Maze(["." * 300] * 300, 8)
    journeys = [((0, 0), (0, 1), 1)] + [((0, 0), (0, 299), 299)] * 3000
    words = command(home, maze.map(), listing(maze, journeys))
    record = home.json(*words, "--algorithm", algorithm, "--time-limit", 1, status=3)
    result = record["result"]
    assert record["state"] == "out_of_time" and result["queries"] < len(journeys)
    assert result["costs"] == [length for _, _, length in journeys[:result["queries"]]]
