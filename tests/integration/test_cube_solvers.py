"""The 3×3×3's own solvers, two-phase and idastar, and their cached tables.

No test here finishes the large table: tests/unit/cube-tables.c searches with a small one.
"""

import pytest

from support.cubes import FACES, SOLVED, is_solved, turned
from support.home import Home

SUPERFLIP = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2"


@pytest.fixture(scope="module")
def warm():
    """One home for many tests, so that the small tables are built once."""
    opened = Home()
    yield opened
    opened.close()


def scramble(dice, depth, faces=FACES, amounts=("", "2", "'")):
    chosen = []
    while len(chosen) < depth:
        face = dice.choice(faces)
        if chosen[-1:] != [face]:
            chosen.append(face)
    return " ".join(face + dice.choice(amounts) for face in chosen)


def solve(home, scrambles, algorithm, *words):
    """The solutions, once they have been replayed."""
    path = home.write("cubes.txt", "\n".join(scrambles))
    solutions = home.result("cube", "solve", path, "--algorithm", algorithm, *words)["solutions"]
    for moves, solution in zip(scrambles, solutions, strict=True):
        assert is_solved(turned(SOLVED, f"{moves} {solution['moves']}"))
        faces = [move[0] for move in solution["moves"].split()]
        assert all(one != other for one, other in zip(faces, faces[1:]))
    return solutions


def verdicts(solutions):
    return [(solution["length"], solution["optimal"]) for solution in solutions]


def distance(moves, amounts):
    """By a search from both ends."""
    marked = "".join(map(chr, range(100, 154)))
    turns = [
        [ord(mark) - 100 for mark in turned(marked, face + amount)]
        for face in FACES for amount in amounts
    ]
    near, far, steps = {turned(SOLVED, moves)}, {SOLVED}, 0
    while near.isdisjoint(far):
        near, far = far, {"".join(cube[i] for i in turn) for cube in near for turn in turns}
        steps += 1
    return steps


def test_two_phase_keeps_within_its_limit(warm, dice):
    mixed = [scramble(dice, 60) for _ in range(30)]
    assert all(n <= 20 and not proved for n, proved in verdicts(solve(warm, mixed, "two-phase")))
    assert max(verdicts(solve(warm, mixed[:2], "two-phase", "--max-length", 19)))[0] <= 19
    assert max(verdicts(solve(warm, [SUPERFLIP], "two-phase", "--max-length", 99)))[0] <= 23


@pytest.mark.parametrize("algorithm, metric, amounts", [
    ("two-phase", "face", ("", "2", "'")),
    ("two-phase", "quarter", ("", "'")),
    ("idastar", "face", ("", "2", "'")),
])
def test_a_near_cube_gets_its_distance(warm, dice, algorithm, metric, amounts):
    near = ["R R'", *(scramble(dice, n, "URDL", amounts) for n in (1, 2, 3, 4, 5, 6, 6, 6))]
    found = verdicts(solve(warm, near, algorithm, "--metric", metric))
    assert found == [(distance(moves, amounts), True) for moves in near]


def test_thinking_ends_with_a_proof(warm, dice):
    deep = [scramble(dice, 10), scramble(dice, 11), scramble(dice, 11)]
    shortest = verdicts(solve(warm, deep, "astar"))
    assert max(shortest) == (11, True)
    assert verdicts(solve(warm, deep, "two-phase", "--think-ms", 200000)) == shortest


def test_two_phase_finds_what_lies_exactly_at_its_limit(warm, dice):
    """Also where phase 1 has no moves, and where a symmetry leaves views and openings out."""
    cubes = [
        scramble(dice, 12), "U R2 D' F2 U2 L2 D B2 U' R2 F2 D", "R U F " * 4,
        "R L U F B U' R L D F B U2", "D' F B U R' L' D2 F B U' R L",
    ]
    found = verdicts(solve(warm, cubes, "two-phase", "--max-length", 12))
    assert min(found)[0] > 9 and max(found)[0] <= 12


@pytest.mark.parametrize("algorithm, most", [("two-phase", 8), ("two-phase", 11), ("idastar", 10)])
def test_nothing_within_the_limit_is_proved(warm, algorithm, most):
    result = warm.result("cube", "solve", "--scramble", SUPERFLIP,
                         "--algorithm", algorithm, "--max-length", most, status=1)
    assert result["reason"] == f"There is no solution of length {most} or less"


def test_other_metrics_and_sizes(warm, dice):
    mixed = scramble(dice, 60)
    (quarter,) = solve(warm, [mixed], "two-phase", "--metric", "quarter")
    assert quarter["length"] == len(quarter["moves"].split()) + quarter["moves"].count("2")
    assert not quarter["optimal"]
    most = quarter["length"] - 2
    assert solve(warm, [mixed], "two-phase", "--metric", "quarter", "--max-length", most)
    assert verdicts(solve(warm, ["M"], "two-phase", "--metric", "slice")) == [(2, False)]

    command = "cube", "solve", "--scramble", "R", "--algorithm"
    assert "face turns" in warm.refusal(*command, "idastar", "--metric", "quarter")
    for algorithm in "idastar", "two-phase":
        assert "size 3" in warm.refusal(*command, algorithm, "--size", 4)


def test_the_large_table_heeds_a_cancel_and_the_memory_limit(warm):
    command = "cube", "solve", "--scramble", SUPERFLIP, "--algorithm", "idastar"
    short = warm.json(*command, "--memory-limit", 100, status=None)
    assert short["state"] == "out_of_memory"

    solve(warm, ["R"], "two-phase")
    client = warm.connect()
    job = client.submit("cube", "solve", {"scramble": SUPERFLIP, "algorithm": "idastar"})
    while not client.hear("job.progress", job["id"])["metrics"].get("table_entries"):
        pass
    client.call("job.cancel", id=job["id"])
    record = client.finish(job)
    assert (record["state"], record["result"]["solved"]) == ("cancelled", False)
    assert [path.suffix for path in warm.folder.glob(".cache/ponder/cube-idastar*")] == [".lock"]


def test_a_cache_that_cannot_be_written_still_gives_an_answer(home):
    home.write(".cache/ponder", "a file, where a folder is needed")
    record = home.json("cube", "solve", "--scramble", "R U", "--algorithm", "two-phase")
    assert record["result"]["solutions"][0]["moves"] == "U' R'"
    assert ["cube-two-phase.table" in warning for warning in record["warnings"]] == [True]
