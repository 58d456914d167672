"""The cube's pipeline: data, training, evolution, and solving by a network."""

import csv
import json
import struct
from pathlib import Path

import numpy as np
import pytest

from support.cubes import SOLVED, is_solved, solved, turned
from support.home import Home, eventually

FACES = "URFDLB"
TURNS = [face + amount for face in FACES for amount in ("", "2", "'")]
SMALL = ["--hidden", 96, "--batch", 64, "--threads", 1, "--learning-rate", 0.02]
MIXED = "R U2 F' L D B2 R' U F2 D' L2 B U' R2 F D2 L' B' U R"

# The facelets of each slot, in the order of docs/cube-learning.md.
CORNERS = [(8, 9, 20), (6, 18, 38), (0, 36, 47), (2, 45, 11),
           (29, 26, 15), (27, 44, 24), (33, 53, 42), (35, 17, 51)]
EDGES = [(5, 10), (7, 19), (3, 37), (1, 46), (32, 16), (28, 25),
         (30, 43), (34, 52), (23, 12), (21, 41), (50, 39), (48, 14)]


@pytest.fixture(scope="module")
def taught():
    """A home whose library has a network that knows the first few moves."""
    home = Home()
    result = home.result("cube", "train", *SMALL, "--iterations", 250, "--walk-length", 5)
    yield home, result
    home.close()


def rates(result):
    return [row["solved_rate"] for row in result["depths"]]


def read_rows(path):
    with path.open(encoding="utf-8") as stream:
        header, *rows = csv.reader(stream)
    return [
        ("".join(name[-1] for name, cell in zip(header, row) if cell == "1"), row[-1])
        for row in rows
    ]


def course_row(cube, layer, axis, is_clockwise):
    """The course has the faces FBUDRL, each read in its own way, and -1 for 0."""
    places = {
        "F": lambda r, c: (2 - r, c), "B": lambda r, c: (2 - r, 2 - c),
        "U": lambda r, c: (2 - c, 2 - r), "D": lambda r, c: (c, 2 - r),
        "R": lambda r, c: (2 - r, c), "L": lambda r, c: (2 - r, 2 - c),
    }
    colours = [
        cube[9 * FACES.index(face) + 3 * row + column] for face, place in places.items()
        for row, column in (place(r, c) for r in range(3) for c in range(3))
    ]
    inputs = [colour == each for colour in colours for each in "LRDUBF"]
    outputs = [*(n == layer for n in range(3)), *(n == axis for n in range(3)), is_clockwise]
    return "|".join(",".join("1" if bit else "-1" for bit in bits) for bits in (inputs, outputs))


def inputs_of(cube):
    """The places of the ones, as docs/cube-learning.md describes them."""
    def stickers(slots):
        return [slot[n:] + slot[:n] for slot in slots for n in range(len(slot))]

    def colours(state, sticker):
        return "".join(state[facelet] for facelet in sticker)

    corners, edges = stickers(CORNERS), stickers(EDGES)
    names = [colours(SOLVED, edge) for edge in edges]
    places = [
        [colours(cube, sticker) for sticker in stickers(slots)].index(colours(SOLVED, slot))
        for slots in (CORNERS, EDGES) for slot in slots
    ]
    for corner in corners:
        own = colours(cube, corner)
        rename = str.maketrans(own + "".join(FACES[FACES.index(c) - 3] for c in own), FACES)
        beside = edges[names.index(colours(SOLVED, corner)[1::-1])]
        places.append(names.index(colours(cube, beside).translate(rename)))
    return [24 * group + place for group, place in enumerate(places)]


def read_tensors(path):
    data = Path(path).read_bytes()
    (length,) = struct.unpack_from("<Q", data)
    header = json.loads(data[8:8 + length])
    del header["__metadata__"]
    return {
        name: np.frombuffer(data[8 + length:][slice(*about["data_offsets"])], "<f4")
        .reshape(about["shape"]) for name, about in header.items()
    }


@pytest.mark.parametrize("size, source", [(2, "astar"), (3, "walk")])
def test_each_row_of_a_dataset_leads_to_the_next(home, size, source):
    result = home.result(
        "cube", "dataset", "--size", size, "--depth", "2..4", "--count", 5, "--source", source,
        "--output", "moves.csv",
    )
    rows = read_rows(home.folder / "moves.csv")
    after = [turned(cube, move) for cube, move in rows]
    assert (result["scrambles"], result["rows"], len(rows)) == (15, 45, 45)
    assert [n + 1 for n, cube in enumerate(after) if cube == solved(size)][4::5] == [10, 25, 45]
    assert all(is_solved(cube) or cube == row[0] for cube, row in zip(after, rows[1:]))


def test_a_dataset_is_learnt_however_it_was_saved(home):
    home.run("cube", "dataset", "--size", 2, "--depth", "1..2", "--count", 60, "--output", "a.csv")
    lines = (home.folder / "a.csv").read_text(encoding="utf-8").splitlines()
    home.write("b.csv", "\ufeffMy moves\r\n" + "\r\n".join(lines).replace(",", ";"))
    home.write("c.csv", "\n".join(lines[1:]).replace(",", " ").replace("'", "’"))
    first, *others = (
        home.result("cube", "train", name, *SMALL, "--iterations", 60, "--output", "net")
        for name in ("a.csv", "b.csv", "c.csv")
    )
    assert others == [first, first]
    assert rates(first)[:2] == [1, 1] and first["layers"] == "768,96,10"


def test_the_course_table_is_read(home):
    rows = [
        course_row(turned(SOLVED, f"x {3 - layer}{face}{way}"), layer, axis, way == "'")
        for axis, face in enumerate("RUF") for layer in range(3) for way in ("", "'", "2")
        if (layer, way) != (1, "2")
    ]
    path = home.write("course.csv", "\n".join(rows))
    home.run("cube", "train", path, *SMALL, "--no-symmetry", "--iterations", 60, "--output", "net")
    cubes = TURNS + [f"{face}{way}" for face in "MES" for way in ("", "'")]
    result = home.result(
        "cube", "solve", home.write("cubes.txt", "\n".join(cubes)), "--algorithm", "network",
        "--model", "net", "--beam", 1, "--no-table",
    )
    assert [solution["length"] for solution in result["solutions"]] == [1] * 18 + [2] * 6


def test_bad_rows_are_refused_by_line(home):
    home.run("cube", "dataset", "--depth", 3, "--count", 1, "--source", "walk", "--output", "a.csv")
    *good, last = (home.folder / "a.csv").read_text(encoding="utf-8").splitlines()
    cells = last.split(",")
    for bad, cause in [
        (["1"] * 6 + cells[6:], "exactly one"),
        (["0.5"] + cells[1:], "expected 1, 0 or -1"),
        (cells[:-1] + ["Q"], "expected one turn"),
        (cells[1:], "324"),
        (cells[1:6] + cells[:1] + cells[6:], "Each colour needs 9"),
    ]:
        path = home.write("bad.csv", "\n".join([*good, ",".join(bad)]))
        message = home.refusal("cube", "train", path, "--output", "net")
        assert "bad.csv:4" in message and cause in message
    assert "size 3, not 2" in home.refusal("cube", "train", "a.csv", "--size", 2)
    assert "1..8" in home.refusal("cube", "dataset", "--depth", "5..2")
    assert "limit" in home.refusal("cube", "dataset", "--count", 100000)
    assert not (home.folder / "net").exists()


def test_training_beats_chance_on_the_referees_scrambles(taught, dice):
    home, trained = taught
    cubes = [" ".join(face + dice.choice(["", "2", "'"]) for face in dice.sample(FACES, 3))
             for _ in range(30)]
    result = home.result(
        "cube", "solve", home.write("cubes.txt", "\n".join(cubes)), "--algorithm", "network",
        "--beam", 1, "--no-table", status=None,
    )
    undone = [
        is_solved(turned(SOLVED, f"{cube} {solution['moves'] or ''}"))
        for cube, solution in zip(cubes, result["solutions"])
    ]
    assert sum(undone) >= 27 and rates(trained)[2] > 0.9
    assert home.result("cube", "evaluate", "--untrained", "--depth", 3)["solved_rate"] < 0.1


def test_a_beam_goes_further_on_any_number_of_threads(taught):
    home, _ = taught
    words = ["cube", "evaluate", "--depth", 7, "--count", 20, "--no-table"]
    alone, beam = (home.result(*words, "--beam", width)["solved_rate"] for width in (1, 8))
    assert beam > alone
    first, second = (
        home.result("cube", "solve", "--scramble", MIXED[:20], "--algorithm", "network",
                    "--beam", 128, "--threads", threads)
        for threads in (1, 3)
    )
    assert first == second
    assert is_solved(turned(SOLVED, f"{MIXED[:20]} {first['solutions'][0]['moves']}"))


def test_nothing_takes_over_from_a_weak_network(taught):
    home, trained = taught
    record = home.json("cube", "solve", "--scramble", MIXED, "--algorithm", "network", "--beam", 2,
                       status=1)
    assert "beam of 2" in record["result"]["reason"] and not record["result"]["proved"]
    assert record["result"]["solutions"][0]["model"] == trained["output"]
    words = ["cube", "solve", "--algorithm", "network", "--scramble", "R U", "--size"]
    assert "no network for size 2" in home.refusal(*words, 2)
    assert "size 3, not 2" in home.refusal(*words, 2, "--model", trained["output"])
    assert "size 2 and 3" in home.refusal(*words, 4)


def test_numpy_runs_the_model_as_documented(taught):
    home, trained = taught
    tensors = read_tensors(trained["output"])
    for moves in "R U2 F'", MIXED:
        hidden = tensors["0.weight"][:, inputs_of(turned(SOLVED, moves))].sum(1) + tensors["0.bias"]
        outputs = tensors["2.weight"] @ np.maximum(hidden, 0) + tensors["2.bias"]
        chances = np.exp(outputs[:18]) / np.exp(outputs[:18]).sum()
        result = home.result("cube", "suggest", "--scramble", moves)
        given = {row["move"]: row["probability"] for row in result["moves"]}
        assert given == pytest.approx(dict(zip(TURNS, chances)), abs=1e-4)
        assert list(given.values()) == sorted(given.values(), reverse=True)
        assert result["distance"] == pytest.approx(8 + 4 * outputs[18], abs=0.01)


def test_evolution_learns_the_last_move(home):
    result = home.result("cube", "evolve", "--size", 2, "--hidden", 6, "--walk-length", 1,
                         "--population", 20, "--generations", 80, "--output", "net")
    assert (result["generations"], rates(result)[0]) == (80, 1)


def test_a_resumed_training_ends_as_an_unbroken_one(home):
    words = ["cube", "train", "--size", 2, "--hidden", 24, "--batch", 32, "--threads", 1,
             "--iterations", 1000, "--output", "net"]
    job = home.detach(*words)
    client = home.connect()
    eventually(lambda: client.series("job.metrics", job))
    home.run("cancel", job)
    stopped = home.json("wait", job, status=None)
    assert (home.folder / "net").exists() and stopped["result"]["score"] is not None
    if stopped["state"] == "cancelled":
        home.run("resume", job)
    assert home.result("wait", job) == home.result(*words)
