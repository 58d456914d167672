"""`ponder cube`: notation, impossible cubes, scrambles, `auto` and `reduction`."""

import itertools
import re
from collections import Counter

import pytest

from support.cubes import FACES, SOLVED, is_solved, random_moves, read_move, solved, turned


def facelets(home, moves, size=3):
    return home.result("cube", "apply", "--size", size, "--moves", moves)["facelets"]


def solve(home, cubes, *words):
    """The solutions for a file of these facelets, each replayed."""
    result = home.result("cube", "solve", home.write("cubes.txt", "\n".join(cubes)), *words)
    assert result["solved"] and len(result["solutions"]) == len(cubes)
    for cube, solution in zip(cubes, result["solutions"]):
        assert is_solved(turned(cube, solution["moves"])), (cube, solution)
    assert result["cost"] == sum(solution["length"] for solution in result["solutions"])
    return result["solutions"]


@pytest.mark.parametrize("words", ["--seed 4", "--seed 5 --size 2 --metric quarter"])
def test_random_moves_are_those_of_scramble(home, words):
    cube = home.result("cube", "scramble", "--depth", 6, *words.split())["facelets"]
    found = home.result("cube", "solve", "--random-moves", 6, *words.split())["solutions"][0]
    assert 0 < found["length"] <= 6 and is_solved(turned(cube, found["moves"]))
    assert "only one" in home.refusal("cube", "solve", "--random-moves", 6, "--scramble", "R")


def cycled(cube, *cycles):
    letters = list(cube)
    for cycle in cycles:
        for source, target in zip(cycle, [*cycle[1:], cycle[0]]):
            letters[target] = cube[source]
    return "".join(letters)


def test_moves_agree_with_the_referee_and_with_known_orders(home, dice):
    for size in (2, 3, 4, 7, 32):
        moves = f"{random_moves(dice, size, 12)} x Rw' y2 1-2Dw2 z'"
        assert facelets(home, moves, size) == turned(solved(size), moves)
    assert facelets(home, "M E' S2 3-4Lw", 5) == turned(solved(5), "M E' S2 3-4Lw")
    assert facelets(home, "(R U)105") == facelets(home, "(R U2 D' B D')1260") == SOLVED
    assert facelets(home, "(R U)35") != SOLVED


@pytest.mark.parametrize("size, typed, plain", [
    (3, "R’ U′ F`", "R' U' F'"),
    (3, "RUR'U2F'2D2'", "R U R' U2 F2 D2"),
    (3, "(R U)' (F, D)2 // a comment\nR3\u00a0X", "U' R' F D F D R' x"),
    (3, "(0, X, CW) (2,y,ccw),( 1 , Z , CW )", "L' U' S"),
    (5, "r 3f' 2-3u m e' s2", "Rw 3Fw' 2-3Uw 2-4Lw 2-4Dw' 2-4Fw2"),
    (4, "R2U2Rw", "R2 U2 Rw"),
])
def test_moves_as_people_type_them(home, size, typed, plain):
    assert facelets(home, typed, size) == turned(solved(size), plain)


def test_bad_moves_are_quoted(home):
    for size, move in [
        (3, "Q"), (3, "4R"), (3, "0R"), (4, "M"), (2, "m"), (5, "3-2Rw"), (5, "2-3R"), (3, "2x"),
        (3, "(3, X, CW)"), (3, "(0, W, CW)"), (5, "U3Rw"), (3, "R''"),
    ]:
        words = ["cube", "apply", "--size", size, "--moves", f"R {move} U"]
        assert f"“{move}”" in home.refusal(*words)
    for moves, cause in [("(R U", "never closed"), ("R)", "not opened"), ("(" * 17, "nested"),
                         ("((R U)999)999", "more than 100,000")]:
        assert cause in home.refusal("cube", "apply", "--moves", moves)


@pytest.mark.parametrize("size, cycles, cause", [
    (3, [[8, 9, 20]], "corner is twisted.* anticlockwise, such as F-U-R at up-right-front"),
    (2, [[3, 4, 9]], "corner is twisted"),
    (6, [[35, 36, 77]], "corner is twisted"),
    (3, [[5, 10]], "edge is flipped.*R-U at up-right"),
    (5, [[14, 27]], "edge is flipped"),
    (4, [[7, 18]], "edge piece is flipped"),
    (3, [[5, 7], [10, 19]], "swapped.*U-F at up-right and U-R at up-front"),
    (3, [[8, 9]], "corner piece R-U-F at up-right-front does not exist"),
    (3, [[10, 19, 28]], "edge piece U-D at up-right does not exist"),
    (3, [[4, 31]], "centre pieces do not lie as the corners say"),
    (5, [[6, 32]], "5 of the centre pieces .* are R"),
])
def test_an_impossible_cube_is_refused_with_its_cause(home, dice, size, cycles, cause):
    cube = cycled(solved(size), *cycles)
    assert re.search(cause, home.refusal("cube", "solve", "--facelets", cube))
    mixed = turned(cube, random_moves(dice, size, 30))
    assert home.refusal("cube", "apply", "--facelets", mixed, "--moves", "R")


def test_bad_facelets_are_refused_by_line(home):
    for line, cause in [
        ("F" + SOLVED[1:], "8 of U, 10 of F"), (SOLVED[1:], "has 54 .* are 53"),
        ("Q" + SOLVED[1:], "six colours.*1 of Q"), (SOLVED[1:] + "?", "54 is “\\?”"),
        ("WWWW RRRR GGGG YYYY OO0O BBBB", "19 is “0”"),
    ]:
        path = home.write("cubes.txt", f"R U\n\n{line}\n")
        assert re.search(f"cubes.txt:3:.*{cause}", home.refusal("cube", "solve", path))
    assert "size 4 has 96" in home.refusal("cube", "solve", "--size", 4, "--facelets", SOLVED)
    assert "only one" in home.refusal("cube", "solve", "--scramble", "R", "--facelets", SOLVED)


def test_an_even_cube_can_have_two_corners_or_two_wings_swapped(home):
    corners = cycled(solved(4), [15, 12], [16, 32], [35, 67])
    wings = cycled(solved(4), [7, 17], [18, 11])
    assert all(solution["length"] > 0 for solution in solve(home, [corners, wings]))


def test_colours_holding_and_spelling_do_not_matter(home, dice):
    moves = "R U2 F' L D B2 R' U F2 D' L2 B"
    cube = turned(SOLVED, moves)
    lines = [moves, cube.lower(), " ".join(re.findall(".{9}", cube)) + " # by faces",
             cube.translate(str.maketrans(FACES, "bBkpqW")), f"F F' {moves}"]
    result = home.result("cube", "solve", home.write("cubes.txt", "\ufeff" + "\r\n".join(lines)))
    assert result["solutions"] == result["solutions"][:1] * 5

    cubes = [
        turned(solved(size), f"{hold} {turn}").translate(
            str.maketrans(FACES, "".join(dice.sample("WRGYOB", 6))))
        for size in (2, 3, 4, 5) for hold in ("x", "y z'") for turn in ("", "B")
    ]
    assert [solution["length"] for solution in solve(home, cubes)] == [0, 1] * 8


def test_reduction_solves_every_size_in_fewer_moves_than_plain_cycles(home, dice):
    most = {2: 11, 3: 20, 4: 120, 5: 190, 6: 300, 7: 440, 8: 620, 13: 1900}
    cubes = [turned(solved(size), random_moves(dice, size, 30 * size)) for size in most]
    for bound, solution in zip(most.values(), solve(home, cubes, "--algorithm", "reduction")):
        assert solution["length"] == len(solution["moves"].split()) <= bound

    # The referee is too slow at the largest size, where `apply` stands in for it.
    cube = home.result("cube", "scramble", "--size", 32, "--seed", 1)["facelets"]
    moves = home.result("cube", "solve", "--facelets", cube)["solutions"][0]["moves"]
    assert is_solved(home.result("cube", "apply", "--facelets", cube, "--moves", moves)["facelets"])


def test_each_metric_counts_its_own_moves(home, dice):
    cubes = [turned(solved(size), random_moves(dice, size, 60)) for size in (3, 4)]
    for solution in solve(home, cubes, "--metric", "quarter"):
        words = solution["moves"].split()
        assert solution["length"] == len(words) + sum(word.endswith("2") for word in words)
    for cube in cubes:
        words = ["cube", "solve", "--facelets", cube, "--metric", "slice", "--notation", "slice"]
        (solution,) = home.result(*words)["solutions"]
        assert solution["length"] == solution["moves"].count("(")
        undone = home.result("cube", "apply", "--facelets", cube, "--moves", solution["moves"])
        assert is_solved(undone["facelets"])


def test_auto_is_shortest_in_slice_turns(home):
    def scrambled(depth):
        words = ["--metric", "slice", "--depth", depth, "--seed", depth]
        return home.result("cube", "scramble", *words)["facelets"]

    near = [turned(SOLVED, moves) for moves in ("M", "R L'", "R2 L2 U", "M2 U E")] + [scrambled(4)]
    found, searched = (
        [solution["length"] for solution in solve(home, near, "--metric", "slice", *words)]
        for words in ([], ["--algorithm", "bfs"])
    )
    assert found == searched and found[:2] == [1, 1]
    assert not solve(home, [scrambled(40)], "--metric", "slice")[0]["optimal"]
    for solution in solve(home, [scrambled(8), scrambled(9)], "--metric", "slice"):
        assert solution["optimal"] and solution["length"] <= 9


def test_nothing_within_the_maximum_is_an_answer_of_no(home):
    words = ["cube", "solve", home.write("cubes.txt", "R U\nR U F D\n"), "--max-length", 3]
    result = home.result(*words, status=1)
    assert (result["solved"], result["proved"], result["cost"]) == (False, True, 2)
    assert [solution["moves"] for solution in result["solutions"]] == ["U' R'", None]

    words = ["cube", "solve", "--size", 4, "--scramble", "(R 2U F)5", "--max-length", 20]
    assert home.result(*words, status=1)["proved"] is False


def test_a_scramble_stopped_as_its_tables_are_built_says_so(home):
    result = home.result("cube", "scramble", "--time-limit", 0.001, status=3)
    assert result == {"solved": False, "proved": False, "reason": "Stopped at the time limit"}


def test_scrambles_do_not_cancel(home):
    for size, metric in itertools.product((2, 3, 6), ("face", "quarter")):
        words = ["--size", size, "--metric", metric, "--depth", 100, "--seed", 7]
        result = home.result("cube", "scramble", *words)
        assert result["facelets"] == turned(solved(size), result["moves"])
        faces = [read_move(size, word)[0] for word in result["moves"].split()]
        runs = [list(run) for _, run in itertools.groupby(faces, lambda f: FACES.index(f) % 3)]
        assert len(faces) == 100
        assert all(len(run) == len(set(run)) <= (2 if size == 3 else 1) for run in runs)


def test_a_mixed_pocket_cube_lies_as_far_out_as_most_states(home):
    """Of its 3,674,160 states, 92% need from 8 to 10 moves, and 51% need 9."""
    results = [home.result("cube", "scramble", "--size", 2, "--seed", seed) for seed in range(12)]
    lengths = Counter(s["length"] for s in solve(home, [result["facelets"] for result in results]))
    assert len({result["facelets"] for result in results}) == 12
    assert lengths[8] + lengths[9] + lengths[10] >= 9


def test_the_net_and_the_steps_in_words(home):
    assert home.run("cube", "apply", "--size", 2, "--moves", "R").stdout.endswith(
        "      U F\n      U F\n L L  F D  R R  U B\n L L  F D  R R  U B\n      D B\n      D B\n"
    )
    steps = home.run("cube", "solve", "--size", 5, "--scramble", "2-3Fw U2", "--trace").stdout
    assert "Move 1 of 2 is U2: turn the up face a half turn." in steps
    assert "turn layers 2 to 3 from the front face anticlockwise" in steps
