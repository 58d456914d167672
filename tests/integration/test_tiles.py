"""The sliding-tile puzzle, against a breadth-first search of every board."""

import functools
import itertools

import pytest


def slides(board, columns):
    gap = board.index(0)
    for place, tile in enumerate(board):
        if abs(place // columns - gap // columns) + abs(place % columns - gap % columns) == 1:
            yield tile, tuple({0: tile, tile: 0}.get(each, each) for each in board)


@functools.cache
def distances(goal, columns):
    found, waiting = {goal: 0}, [goal]
    for board in waiting:
        for _, after in slides(board, columns):
            if after not in found:
                found[after] = found[board] + 1
                waiting.append(after)
    return found


def typed(board, columns):
    rows = (board[first:first + columns] for first in range(0, len(board), columns))
    return "/".join(",".join(map(str, row)) for row in rows)


def solve(client, board, goal, columns, **options):
    params = {"board": typed(board, columns), "goal": typed(goal, columns), **options}
    job = client.call("job.submit", module="tiles", action="solve", params=params, watch=True)
    return client.finish(job)


@pytest.mark.parametrize("algorithm", ["bfs", "ids", "astar", "idastar"])
@pytest.mark.parametrize("rows, columns", [(2, 2), (2, 3), (3, 2), (2, 4)])
def test_the_fewest_moves_to_any_goal(home, dice, algorithm, rows, columns):
    client = home.connect()
    goal = tuple(dice.sample(range(rows * columns), rows * columns))
    for board in dice.sample(list(itertools.permutations(goal)), 8):
        result = solve(client, board, goal, columns, algorithm=algorithm)["result"]
        assert result["depth"] == distances(goal, columns).get(board)
        if result["depth"] is None:
            assert (result["solved"], result["proved"], result["expanded"]) == (False, True, 0)
            continue
        assert len(result["moves"]) == result["depth"]
        for tile in result["moves"]:
            board = dict(slides(board, columns))[tile]
        assert board == goal


def test_each_heuristic_is_admissible_and_better_than_the_last(home):
    client = home.connect()
    board, goal = (7, 2, 4, 5, 0, 6, 8, 3, 1), tuple(range(9))
    firsts, efforts = [], []
    for heuristic in ("misplaced", "manhattan", "linear-conflict"):
        traces = heuristic != "misplaced"
        record = solve(client, board, goal, 3, heuristic=heuristic, trace=traces)
        assert record["result"]["depth"] == 26
        efforts.append(record["result"]["expanded"])
        steps = client.series("job.trace", record["id"]) if traces else []
        firsts += [step["h"] for step in steps[:1]]
        for step in (step for step in steps if step["kind"] == "expand"):
            tiles = tuple(map(int, step["board"].replace("/", ",").split(",")))
            assert step["h"] <= distances(goal, 3)[tiles]
    assert firsts[0] == 18  # as in Russell and Norvig
    assert efforts[0] > efforts[1] > efforts[2]


@pytest.mark.parametrize("text", [
    "8 6 7\n2 5 4\n3 0 1\n", "\ufeffMy puzzle\r\n8;6;7;\r\n2;5;4;\r\n3;_;1;", "8,6,7/2,5,4/3,0,1",
    "[[8, 6, 7],\n [2, 5, 4],\n [3, 0, 1]]\n", "8 6 7 2 5 4 3 . 1\n",
])
def test_files(home, text):
    assert home.result("tiles", "solve", home.write("board.txt", text))["depth"] == 31


@pytest.mark.parametrize("words, cause", [
    ("--board 1,2/3,3", "“3” is on the board twice"),
    ("--board 1,2/3,4", "has no 0"),
    ("--board 1,2,3/4,0", "row 2 has 2"),
    ("--board 1,2,0", "1 by 3"),
    ("--board 867/254/301", "“867” is no tile"),
    ("--board 1,2/3,0 --goal 1,2,3/4,5,0", "--goal is 2 by 3"),
    ("", "A board is needed"),
])
def test_refusals(home, words, cause):
    assert cause in home.refusal("tiles", "solve", *words.split())
