"""`ponder gridworld`, against explicit matrices and published tables."""

import pytest
from pytest import approx

from support.gridworld import World, parse_world, random_cells

BOOK = "0 0 0 1 / 0 - 0 -1 / 0 0 0 0"
SIDEWAYS = (0.8, 0.1, 0.1, 0)
LOPSIDED = (0.5, 0.3, 0.15, 0.05)


def solve(home, world, *words, action="solve", **how):
    return home.result("gridworld", action, "-", *world.flags(), *words, stdin=str(world), **how)


@pytest.mark.parametrize("sweeps", [0, 1, 7])
def test_exactly_so_many_synchronous_sweeps(home, dice, sweeps):
    world = World(random_cells(dice, 6, 9, 40), 0.8, -0.2, LOPSIDED)
    result = solve(home, world, "--iterations", sweeps)
    assert result["iterations"] == sweeps
    assert world.pick(result["values"]) == approx(world.after(sweeps), abs=1e-12)
    if sweeps:
        assert result["residual"] == approx(abs(world.after(sweeps) - world.after(sweeps - 1)).max())
    for (y, x), word in world.words.items():
        if word != "0":
            assert result["values"][y][x] == (None if word == "-" else float(word))
            assert result["policy"][y][x] is None


def test_sweeps_go_on_after_the_values_have_settled(home):
    assert solve(home, parse_world("0 1", 0), "--iterations", 5000)["iterations"] == 5000


@pytest.mark.parametrize("tolerance", [1, 1e-3, 1e-9])
def test_the_tolerance_bounds_the_error_and_not_the_residual(home, tolerance):
    world = parse_world("0 0 0 0 / 0 0 0 0 / 0 0 0 -1", 0.99, 1, SIDEWAYS)
    result = solve(home, world, "--tolerance", tolerance)
    error = abs(world.pick(result["values"]) - world.after(4000)).max()
    assert tolerance / 10 < error < tolerance * 1.001


def test_the_defaults_are_used_and_stated(home):
    world = parse_world(BOOK)
    record = home.json("gridworld", "solve", home.write("book.csv", str(world)), "--output", "v.csv")
    assert world.pick(record["result"]["values"]) == approx(world.after(400), abs=1e-6)
    assert record["params"]["noise"] == [0.6, 0.15, 0.1, 0.15]
    text = home.run("wait", record["id"]).stdout
    assert "Discount: 0.9\nLiving reward: -0.01\nNoise: 0.6 ahead, 0.15 right, 0.1 left" in text
    saved = [line.split(",") for line in (home.folder / "v.csv").read_text().splitlines()]
    assert [[None if word == "-" else float(word) for word in row] for row in saved] \
        == record["result"]["values"]


def test_each_sweep_is_traced_and_streamed(home):
    world = parse_world(BOOK, 0.9, 0, SIDEWAYS)
    job = home.json("gridworld", "solve", "--example", "textbook", "--iterations", 3, "--trace")["id"]
    client = home.connect()
    steps = client.series("job.trace", job)
    assert [step["kind"] for step in steps] == ["start", "sweep", "sweep", "sweep"]
    for sweeps, step in enumerate(steps):
        assert world.pick(step["values"]) == approx(world.after(sweeps), abs=1e-6)
    assert (steps[1]["cell"], steps[1]["residual"]) == ([0, 2], approx(0.72))
    assert [point["metrics"] for point in client.series("job.metrics", job)][:3] \
        == [{"sweep": step["sweep"], "residual": step["residual"]} for step in steps[1:]]


def test_untidy_files_and_percentages_read_like_clean_ones(home):
    clean = solve(home, parse_world("0 0 1.5 / 0 - -2", 0.9, -0.01, SIDEWAYS))
    for text in ["\ufeffMy world\r\n0;0;1,5;\r\n0;–;−2;\r\n;;;", '0\t0  +1.5\r\r"0.0" - -2']:
        path = home.write("untidy.csv", text)
        assert home.result("gridworld", "solve", path, "--noise", "80,10,10,0") == clean


@pytest.mark.parametrize("text, words, cause", [
    ("0,0\n0,x\n", [], "bad.csv:2:3: a cell is 0"),
    ("0,0\n0,nan\n", [], "bad.csv:2:3"),
    ("0,0\n0\n", [], "bad.csv:2:1: this row has 1 cell"),
    ("0,1\n", ["--noise", "0.5,0.2,0.2,0.2"], "add up to 1.1"),
    ("0,1\n", ["--noise", "0.5,0.5"], "four chances"),
    ("0,1\n", ["--discount", "1.01"], "--discount"),
])
def test_bad_input_is_refused_with_its_cause(home, text, words, cause):
    assert cause in home.refusal("gridworld", "solve", home.write("bad.csv", text), *words)
