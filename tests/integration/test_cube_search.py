"""BFS, A* and counting on the cube, against the referee and published counts."""

import pytest

from support.cubes import SOLVED, is_solved, solved, turned

SEARCHES = ["bfs", "astar --heuristic manhattan", "astar --heuristic pattern"]


def layers(size, amounts):
    return [f"{n + 1}{face}{amount}" for face in "URF" for n in range(size) for amount in amounts]


def distance(cube, moves):
    for depth, layer in enumerate(spread(cube, moves)):
        if any(map(is_solved, layer)):
            return depth


def spread(cube, moves):
    layer = {cube}
    while True:
        yield layer
        layer = {turned(state, move) for state in layer for move in moves}


@pytest.mark.parametrize("size, metric, moves", [
    (2, "face", layers(1, ["", "2", "'"])),
    (3, "quarter", [face + amount for face in "URFDLB" for amount in ("", "'")]),
    (3, "slice", layers(3, ["", "'"])),
    (4, "slice", layers(4, ["", "'"])),
])
def test_each_search_finds_the_distance(home, dice, size, metric, moves):
    cubes = [turned(solved(size), " ".join(dice.choices(moves, k=2 + (size < 4)))) for _ in "abc"]
    distances = [distance(cube, moves) for cube in cubes]
    path = home.write("cubes.txt", "\n".join(cubes))
    for search in SEARCHES:
        result = home.result(
            "cube", "solve", path, "--metric", metric, "--algorithm", *search.split()
        )
        assert [(s["length"], s["optimal"]) for s in result["solutions"]] == [
            (fewest, True) for fewest in distances
        ]
        assert all(is_solved(turned(c, s["moves"])) for c, s in zip(cubes, result["solutions"]))


def test_a_better_heuristic_expands_fewer(home):
    counts = [
        home.result("cube", "solve", "--scramble", "R U2 F' L", "--algorithm", *search.split())
        for search in SEARCHES
    ]
    assert [result["cost"] for result in counts] == [4, 4, 4]
    assert counts[0]["expanded"] > counts[1]["expanded"] >= counts[2]["expanded"] >= 4


def test_only_a_search_of_every_block_proves(home):
    for size, is_proved in (5, True), (7, False):
        words = ["cube", "solve", "--size", size, "--scramble", "2R U", "--algorithm", "bfs"]
        (solution,) = home.result(*words)["solutions"]
        assert (solution["moves"], solution["optimal"]) == ("U' 2R'", is_proved)
        assert home.result(*words, "--max-length", 1, status=1)["proved"] == is_proved


def test_the_trace_gives_g_and_h(home):
    # R carries four edges two steps each, and one move can do no more than that.
    words = home.run(
        "cube", "solve", "--scramble", "R U", "--algorithm", "astar", "--heuristic", "manhattan",
        "--trace",
    ).stdout
    assert "Expand the scrambled cube: g 0, h 2, f 2. 18 moves lead on from it." in words
    assert "Expand the cube after U', with the lowest f: g 1, h 1, f 2." in words
    assert "The cube after U' R' has the lowest f, 2, and is solved." in words


@pytest.mark.parametrize("options, counts", [
    ("--size 2", [1, 9, 54, 321, 1847, 9992, 50136]),
    ("--size 2 --metric quarter", [1, 6, 27, 120, 534, 2256, 8969]),
    ("", [1, 18, 243, 3240, 43239]),
    ("--metric quarter", [1, 12, 114, 1068, 10011]),
])
def test_published_counts(home, options, counts):
    result = home.result("cube", "count", "--depth", len(counts) - 1, *options.split())
    assert result == {"counts": counts, "states": sum(counts), "complete": True}


def test_counts_of_slice_turns_take_rotations_for_nothing(home):
    def upright(cube):
        holds = (f"{tilt} {spin}" for tilt in ("", "x", "x2", "x'", "z", "z'")
                 for spin in ("", "y", "y2", "y'"))
        return next(held for hold in holds if (held := turned(cube, hold))[4::9] == "URFDLB")

    seen, counts = set(), []
    for _, layer in zip(range(3), spread(SOLVED, layers(3, ["", "'"]))):
        new = set(map(upright, layer)) - seen
        seen |= new
        counts.append(len(new))
    assert home.result("cube", "count", "--depth", 2, "--metric", "slice")["counts"] == counts


def test_a_count_keeps_what_fitted_in_memory(home):
    result = home.result("cube", "count", "--size", 4, "--memory-limit", 16, status=3)
    assert (result["counts"][:2], result["complete"]) == ([1, 54], False)
