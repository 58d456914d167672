"""`ponder maze solve`."""

import pytest

from support.mazes import Maze

RING = "000\n010\n000\n"
MAP = Maze(["...", ".@.", "..."]).map()


def ends(start, goal):
    return "--from", "%d,%d" % start, "--to", "%d,%d" % goal


def solve(client, text, start, goal, **options):
    """The last record, by way of the socket, which is quicker than a command."""
    params = {"file": {"text": text}, "from": start, "to": goal, **options}
    return client.finish(client.submit("maze", "solve", params))


@pytest.mark.parametrize("algorithm, marks, options", [
    ("dfs", "0001", {}), ("bfs", "0001", {}), ("astar", "0001", {}), ("astar", "01", {}),
    ("greedy", "0001", {}), ("astar", "00001", {"weight": 1.1}),
    *((name, "00001", {"moves": 8}) for name in ("dfs", "bfs", "astar", "dijkstra", "greedy")),
    ("dijkstra", "0001259", {"terrain": True}),
    ("astar", "0001234", {"terrain": True, "moves": 8, "weight": 1.5}),
], ids=str)
def test_every_step_is_the_one_made_on_paper(home, dice, algorithm, marks, options):
    client = home.connect()
    for _ in range(4):
        maze = Maze.scatter(dice, marks, int(options.get("moves", 4)))
        start, goal = dice.sample(list(maze.ground()), 2)
        order = "".join(dice.sample("NESW", 4))
        expected = maze.search(start, goal, algorithm, order, options.get("weight", 1))
        record = solve(
            client, maze.matrix(), start, goal, algorithm=algorithm, order=order, trace=True,
            **options,
        )
        result, (*steps, last) = record["result"], client.series("job.trace", record["id"])
        assert [tuple(step["cell"]) for step in steps] == expected.taken
        assert [tuple(cell) for cell in result.get("path", [])] == expected.path
        assert [result[key] for key in ("expanded", "created", "max_frontier")] == [
            len(expected.taken), expected.created, expected.max_frontier]
        assert last["kind"] == ("goal" if expected.path else "exhausted")
        cost = pytest.approx(maze.replay(expected.path), abs=1e-12) if expected.path else None
        assert result["cost"] == cost


def test_jump_points_give_a_whole_cheapest_path(home, dice):
    client = home.connect()
    for marks in ["......@", "..GS@T", "WWWWWWW.O"] * 4:
        maze = Maze.scatter(dice, marks, 8)
        start, goal = dice.sample(list(maze.ground()), 2)
        result = solve(client, maze.map(), start, goal, algorithm="jps")["result"]
        least = maze.distances(start).get(goal)
        assert result["solved"] == (least is not None)
        if least is not None:
            assert (tuple(result["path"][0]), tuple(result["path"][-1])) == (start, goal)
            assert [result["cost"], maze.replay(result["path"])] == pytest.approx([least] * 2)
            assert result["steps"] == len(result["path"]) - 1


def test_a_map_has_eight_moves_and_water_joins_only_water(home):
    path = home.write("bay.map", Maze([".G.WW", "S.TWW", "@O.W."]).map())
    record = home.json("maze", "solve", path, *ends((0, 0), (1, 1)))
    assert (record["params"]["moves"], record["result"]["cost"]) == ("8", 2 ** 0.5)
    assert home.result("maze", "solve", path, *ends((0, 0), (1, 1)), "--moves", 4)["cost"] == 2
    assert home.result("maze", "solve", path, *ends((1, 4), (2, 3)))["cost"] == 2
    assert "reached" in home.run("maze", "solve", path, *ends((1, 1), (2, 2)), status=1).stdout
    assert "water" in home.run("maze", "solve", path, *ends((0, 2), (0, 3)), status=1).stdout


def test_the_view_tells_expanded_from_waiting(home):
    path = home.write("row.txt", "000000\n")
    result = home.result("maze", "solve", path, *ends((0, 2), (0, 4)), "--view")
    assert result["view"] == {"stride": 1, "marks": ".+##+."}


def test_depth_first_takes_the_last_one_pushed_and_says_so(home):
    ring = home.write("ring.txt", RING)
    words = *ends((0, 0), (2, 2)), "--algorithm", "dfs", "--trace"
    out = home.run("maze", "solve", ring, *words).stdout
    assert "Expand (0, 0): g 0, the last one pushed. Push (0, 1), (1, 0)." in out
    assert "Path: (0, 0) (1, 0) (2, 0) (2, 1) (2, 2)" in out


def test_the_first_line_gives_the_ends_unless_options_do(home):
    path = home.write("ring.txt", "# from 0,0 to 2,2\n" + RING)
    record = home.json("maze", "solve", path)
    assert (record["params"]["from"], record["params"]["to"]) == ([0, 0], [2, 2])
    assert record["result"]["cost"] == 4
    same = home.result("maze", "solve", path, "--to", "0,0")
    assert (same["cost"], same["path"], same["expanded"]) == (0, [[0, 0]], 0)


@pytest.mark.parametrize("text", [
    "0 0 0\r\n0 1 0\r\n0 0 0", "\ufeff0,0,0,\r0,1,0,\r0,0,0,\r,,,\r",
    '"0";"0";"0"\n\n0;1;0\n0;0;0\n',
    "My maze\n0\t0\t0\n0\t1\t0\n0\t0\t0\n", MAP.upper().replace("\n", " \r\n\r\n"),
    "type,octile,\nwidth,3,\nheight,3,\nmap,,\n.,g,.\n.,t,.\ns,.,.\n",
])
def test_a_maze_reads_as_people_save_it(home, text):
    result = home.result("maze", "solve", home.write("ring.csv", text), *ends((0, 1), (2, 1)))
    assert result["path"] == [[0, 1], [0, 2], [1, 2], [2, 2], [2, 1]]


def test_no_path_is_exit_1_with_the_reason(home):
    path = home.write("split.txt", "010\n010\n")
    for start, goal, reason in [
        ((0, 1), (0, 0), "start, (0, 1), is a wall"), ((0, 0), (1, 1), "goal, (1, 1), is a wall"),
        ((0, 0), (0, 2), "cannot be reached"),
    ]:
        result = home.result("maze", "solve", path, *ends(start, goal), status=1)
        assert (result["solved"], result["proved"], result["cost"]) == (False, True, None)
        assert reason in result["reason"]


@pytest.mark.parametrize("text, options, message", [
    (RING, ["--from", "0,0"], "--to is needed"),
    (RING, ends((0, 0), (3, 0)), "(3, 0) is off the grid"),
    (RING, [*ends((0, 0), (2, 2)), "--order", "NNSW"], "--order"),
    ("000\n01\n000\n", [], "bad.txt:2:1: this row has 2 cells"),
    ("000\n0x0\n000\n", [], "bad.txt:2:2:"),
    ("# from 0,0 to 2\n" + RING, [], "bad.txt:1:1: this line should read"),
    ("050\n", [], "bad.txt:1:2: “5” is neither open nor a wall. With --terrain"),
    (RING, ["--algorithm", "jps", "--moves", 4], "--moves 4"),
    (RING, ["--algorithm", "jps", "--terrain"], "--terrain"),
    (RING, ["--weight", 0.5], "--weight"),
    (MAP.replace("@", "?"), [], "bad.txt:6:2: a map’s cell"),
    (MAP.replace("height 3", "height 4"), [], "says height 4 and width 3"),
    (MAP.replace("height 3", "height 1000000000"), [], "bad.txt:2:8:"),
    (MAP.replace("map\n", ""), [], "bad.txt:4:1: a map starts with"),
    ("0" * 8193, [], "the limit is 8192"),
], ids=lambda value: str(value)[:30])
def test_bad_input_is_refused_with_its_cause(home, text, options, message):
    assert message in home.refusal("maze", "solve", home.write("bad.txt", text), *options)


def test_a_path_of_millions_of_cells_through_4096_by_4096(home):
    """One corridor winds through the upper half. Its path is too long for the record."""
    side, turns = 4096, 512
    gaps = ["1" * (side - 1) + "0", "0" + "1" * (side - 1)]
    rows = [row for turn in range(turns) for row in ("0" * side, gaps[turn % 2])]
    path = home.write("snake.txt", "\n".join(rows + ["1" * side] * (side - len(rows))))
    goal = (2 * turns - 1, 0)
    result = home.result("maze", "solve", path, *ends((0, 0), goal), "--algorithm", "dfs")
    assert result["cost"] == turns * (side + 1) - 1 and "path" not in result
    with open(result["output"]) as listing:
        cells = listing.read().split()
    assert (len(cells), cells[0], cells[-1]) == (result["cost"] + 1, "0,0", "%d,%d" % goal)


def test_the_memory_limit_stops_a_search(home):
    path = home.write("open.txt", ("0" * 700 + "\n") * 700)
    record = home.json("maze", "solve", path, *ends((0, 0), (9, 9)), "--memory-limit", 1, status=3)
    assert (record["state"], record["result"]["proved"]) == ("out_of_memory", False)
