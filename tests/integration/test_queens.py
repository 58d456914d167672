"""`ponder queens`."""

import pytest


def is_solution(rows, size):
    lines = [{row + slope * column for column, row in enumerate(rows)} for slope in (-1, 0, 1)]
    return sorted(rows) == list(range(size)) and all(len(line) == size for line in lines)


def matrix(rows, between=" "):
    return "".join(between.join(str(int(r == at)) for r in rows) + "\n" for at in range(len(rows)))


@pytest.mark.parametrize("algorithm", ["min-conflicts", "swap", "backtracking"])
def test_each_algorithm_solves_what_can_be_solved(home, algorithm):
    def solve(size, **how):
        return home.result("queens", "solve", "--size", size, "--algorithm", algorithm, **how)

    for size in (1, 6, 70):
        assert is_solution(solve(size)["rows"], size)
    for size in (2, 3):
        assert solve(size, status=1)["proved"]


def test_static_backtracking_finds_the_first_solution(home):
    work = []
    for inference in ("none", "forward-checking", "arc-consistency"):
        result = home.result(
            "queens", "solve", "--size", 8, "--algorithm", "backtracking", "--order", "static",
            "--inference", inference,
        )
        assert result["rows"] == [0, 4, 7, 5, 2, 6, 1, 3]
        assert result["steps"] - result["backtracks"] == 8
        work.append(result["steps"])
    assert work[0] == 113 and work[0] > work[1] > work[2]


@pytest.mark.parametrize("algorithm", ["min-conflicts", "swap"])
def test_the_trace_replays_to_the_answer(home, algorithm):
    record = home.json("queens", "solve", "--example", "eight", "--algorithm", algorithm, "--trace")
    steps = home.connect().series("job.trace", record["id"])
    assert steps[0]["rows"] == list(range(8)) and steps[0]["conflicts"] == 28
    for step in steps:
        if step["kind"] == "board":
            rows = step["rows"]
            continue
        column = step["column"]
        assert rows[column] == step["from"]
        rows[column] = step["to"]
        if step["kind"] == "swap":
            rows[step["partner"]] = step["from"]
            continue
        others = [(its, abs(at - column)) for at, its in enumerate(rows) if at != column]
        assert step["attacks"] == [
            sum(abs(row - its) in (0, distance) for its, distance in others) for row in range(8)
        ]
    assert rows == record["result"]["rows"] and is_solution(rows, 8)


def test_a_large_board_starts_greedily_and_goes_to_a_file(home):
    record = home.json("queens", "solve", "--size", 100_001)
    result = record["result"]
    rows = [int(line) for line in (home.folder / result["output"]).read_text().split()]
    assert record["params"]["start"] == "greedy" and "rows" not in result
    assert is_solution(rows, 100_001)
    assert result["sample"]["rows"] == rows[::result["sample"]["stride"]]


def test_a_limit_leaves_the_output_alone(home):
    kept = home.write("rows.txt", "precious")
    record = home.json(
        "queens", "solve", "--size", 10**8, "--memory-limit", 64, "--output", kept, status=3
    )
    assert (record["state"], kept.read_text()) == ("out_of_memory", "precious")
    counted = home.result("queens", "count", "--size", 24, "--time-limit", 0.2, status=3)
    assert not counted["complete"]


def test_a_solved_board_is_left_as_it_is(home):
    for text in (matrix([1, 3, 0, 2], ""), "Size 4\r\n" + matrix([1, 3, 0, 2], ";")):
        result = home.result("queens", "solve", home.write("board.txt", text))
        assert (result["rows"], result["steps"]) == ([1, 3, 0, 2], 0)


def test_bad_boards_are_refused(home):
    for text, words, cause in [
        ("10\n11\n", [], "board.txt:2:1: column 0 has a queen already"),
        ("10\n00\n", [], "column 1 (from 0) has no queen"),
        ("101\n010\n", [], "2 high and 3 wide"),
        ("10\n02\n", [], "not “2”"),
        ("11\n00\n", ["--algorithm", "swap"], "board.txt:1:2: this row has two queens"),
        ("10\n01\n", ["--size", 2], "not both"),
        ("size 5000", ["--algorithm", "backtracking"], "at most 2,000"),
    ]:
        assert cause in home.refusal("queens", "solve", home.write("board.txt", text), *words)
    assert "--size" in home.refusal("queens", "solve")


def test_the_genetic_algorithm_solves_traces_and_gives_up(home):
    words = ["queens", "solve", "--algorithm", "genetic", "--size"]
    for size in (1, 6):
        assert is_solution(home.result(*words, size)["rows"], size)
    record = home.json(*words, 20, "--trace")
    steps = home.connect().series("job.trace", record["id"])
    assert is_solution(record["result"]["rows"], 20)
    assert steps[-1]["rows"] == record["result"]["rows"]
    for step in steps:
        rows = step["rows"]
        assert sorted(rows) == list(range(20))
        attacks = [abs(rows[a] - rows[b]) == a - b for a in range(20) for b in range(a)]
        assert step["best"] == sum(attacks)

    assert home.result(*words, 3, status=1)["proved"]
    unsolved = home.result(*words, 60, "--generations", 2, status=1)
    assert not unsolved["proved"] and unsolved["conflicts"] > 0
