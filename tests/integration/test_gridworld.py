"""`ponder gridworld`, against explicit matrices and published tables."""

import itertools
import textwrap
from pathlib import Path

import numpy as np
import pytest
from pytest import approx

from support.gridworld import WAYS, World, parse_world, random_cells

BOOK = "0 0 0 1 / 0 - 0 -1 / 0 0 0 0"
SIDEWAYS = (0.8, 0.1, 0.1, 0)
LOPSIDED = (0.5, 0.3, 0.15, 0.05)
PLANNERS = ["value-iteration", "policy-iteration"]
each_planner = pytest.mark.parametrize("planner", PLANNERS)


def solve(home, world, *words, action="solve", **how):
    words = *world.flags(), "--time-limit", 60, *words
    return home.result("gridworld", action, "-", *words, stdin=str(world), **how)


@pytest.mark.parametrize("sweeps", [0, 1, 7])
def test_exactly_so_many_synchronous_sweeps(home, dice, sweeps):
    world = World(random_cells(dice, 6, 9, 40), 0.8, -0.2, LOPSIDED)
    result = solve(home, world, "--iterations", sweeps)
    assert result["iterations"] == sweeps
    assert world.pick(result["values"]) == approx(world.after(sweeps), abs=1e-12)
    if sweeps:
        changes = world.after(sweeps) - world.after(sweeps - 1)
        assert result["residual"] == approx(abs(changes).max())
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
    path = home.write("book.csv", str(world))
    record = home.json("gridworld", "solve", path, "--output", "v.csv")
    assert world.pick(record["result"]["values"]) == approx(world.after(400), abs=1e-6)
    assert record["params"]["noise"] == [0.6, 0.15, 0.1, 0.15]
    text = home.run("wait", record["id"]).stdout
    assert "Discount: 0.9\nLiving reward: -0.01\nNoise: 0.6 ahead, 0.15 right, 0.1 left" in text
    saved = [line.split(",") for line in (home.folder / "v.csv").read_text().splitlines()]
    assert [[None if word == "-" else float(word) for word in row] for row in saved] \
        == record["result"]["values"]


def test_each_sweep_is_traced_and_streamed(home):
    world = parse_world(BOOK, 0.9, 0, SIDEWAYS)
    words = "--example", "textbook", "--iterations", 3, "--trace"
    job = home.json("gridworld", "solve", *words)["id"]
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


@each_planner
def test_the_published_tables(home, planner):
    """Russell and Norvig's figure, CS188's, and Gymnasium's FrozenLake, to the digits printed."""
    def start(example, row, *words):
        words = "--example", example, "--algorithm", planner, "--tolerance", 1e-9, *words
        result = home.result("gridworld", "solve", *words)
        assert (result["error_bound"] is None) == (example == "undiscounted" or bool(words[6:]))
        return result["values"][row]

    assert start("undiscounted", 0) == approx([0.812, 0.868, 0.918, 1], abs=5e-4)
    assert start("undiscounted", 2)[0] == approx(0.705308, abs=1e-6)
    assert start("textbook", 2)[0] == approx(0.490684, abs=1e-6)
    assert start("lake", 0)[0] == approx(0.542026, abs=1e-6)
    assert start("lake", 0, "--discount", 1)[0] == approx(14 / 17, abs=1e-8)


@each_planner
def test_planners_match_the_best_of_all_policies(home, dice, planner):
    for discount, living_reward in itertools.product([0, 0.7, 1, 1, 1], [-0.3, 0, 0, 0.05]):
        noise = dice.choice([SIDEWAYS, LOPSIDED, (1, 0, 0, 0), (0, 0.5, 0, 0.5), (0.5, 0.5, 0, 0)])
        cells = random_cells(dice, *dice.choice([(2, 4), (4, 2), (3, 3)]), 5)
        world = World(cells, discount, living_reward, noise)
        best = world.best_of_all_policies()
        endless = [list(cell) for cell, value in zip(world.states, best) if abs(value) > 1e6]
        result = solve(home, world, "--algorithm", planner, status=1 if endless else 0)
        if endless:
            assert result["cell"] in endless and result["proved"], world
        else:
            assert world.pick(result["values"]) == approx(best, abs=2e-6), world
            assert world.worth(world.actions(result)) == approx(best, abs=1e-4), world


@each_planner
def test_waiting_for_free_does_not_inflate_the_values(home, planner):
    """Every episode ends in the pit, but sweeps from 0 hardly move: the agent hides for ages."""
    world = parse_world("-7 0 0 0 0 0 0", 1, 0, (0.97, 0.01, 0.01, 0.01))
    assert abs(world.after(200) - world.after(199)).max() < 1e-8 and world.after(200)[-1] > -1e-3
    assert solve(home, world, "--algorithm", planner)["values"] == [approx([-7] * 7)]


@pytest.mark.parametrize("algorithm", [*PLANNERS, "q-learning"])
def test_endless_values_name_a_cell(home, algorithm):
    walled_in = solve(home, parse_world("0 1 - 0", 1, -1e-9), "--algorithm", algorithm, status=1)
    assert "(0, 3)" in walled_in["reason"] and "pays for ever" in walled_in["reason"]
    paid = solve(home, parse_world(BOOK, 1, 1e-9, SIDEWAYS), "--algorithm", algorithm, status=1)
    assert "avoid every terminal" in paid["reason"] and "values" not in paid


def test_no_discount_is_fine_for_a_finite_horizon_and_proves_no_bound(home):
    world = parse_world(BOOK, 1, 0.5, SIDEWAYS)
    assert world.pick(solve(home, world, "--iterations", 9)["values"]) == approx(world.after(9))
    assert "not proved" in home.run("gridworld", "solve", "--example", "undiscounted").stdout


def test_a_tiny_cost_of_living_is_not_taken_for_convergence(home):
    world = parse_world("0 0 0 -0.01", 1, -1e-6, (1, 0, 0, 0))
    assert solve(home, world, "--tolerance", 1e-3)["values"][0][0] == approx(-0.010003)


@each_planner
def test_very_long_episodes_are_solved_or_called_too_long(home, planner):
    """In a corridor, the expected time to drift back against the odds has a closed form."""
    def corridor(length, **how):
        world = World([["1"] + ["0"] * length], 1, 1, (0.7, 0.1, 0.1, 0.1))
        return solve(home, world, "--algorithm", planner, **how)

    assert corridor(8)["values"][0][1] == approx(1 + 10 * (7 ** 8 - 1) / 6)
    result = corridor(30, status=1)
    assert "too large" in result["reason"] and not result["proved"]


def test_policy_iteration_rises_round_by_round_and_breaks_ties_alike(home):
    world = World([["0"] * 5 for _ in range(5)], 0.95, -0.04, SIDEWAYS)
    world.cells[2][2] = "1"
    path = home.write("symmetric.csv", str(world))
    record = home.json(
        "gridworld", "solve", path, *world.flags(), "--algorithm", "policy-iteration", "--trace"
    )
    assert record["result"]["policy"] == solve(home, world)["policy"]
    steps = home.connect().series("job.trace", record["id"])
    assert len(steps) == 1 + 2 * record["result"]["iterations"] and steps[-1]["changed"] == 0
    for evaluated, improved in zip(steps[1::2], steps[2::2]):
        before, after = (
            world.worth(world.actions({"policy": textwrap.wrap(step["policy"], 5)}))
            for step in (evaluated, improved)
        )
        assert world.pick(evaluated["values"]) == approx(before, abs=1e-6)
        assert (after >= before - 1e-12).all()
        assert improved["changed"] == sum(map(str.__ne__, evaluated["policy"], improved["policy"]))
    cut_short = solve(home, world, "--algorithm", "policy-iteration", "--iterations", 1)
    assert cut_short["iterations"] == 1


@pytest.mark.parametrize("discount, living_reward", [(0.8, -0.1), (1, -2)])
def test_planners_agree_where_policies_are_evaluated_by_sweeps(home, discount, living_reward):
    home.run("gridworld", "generate", "--rows=80", "--columns=81", "--output=w.csv", "--seed=3")
    first, second = (
        np.array(home.result(
            "gridworld", "solve", "w.csv", "--algorithm", planner, "--discount", discount,
            "--living-reward", living_reward, "--noise", "0.9,0.05,0.05,0",
        )["values"], dtype=float) for planner in PLANNERS
    )
    assert first == approx(second, abs=2e-6, nan_ok=True)


@pytest.mark.parametrize("discount", [0, 0.5])
@each_planner
def test_a_lake_pays_on_entry(home, planner, discount):
    world = World(list(map(list, ["SFFFFH", "FFFFFF", "FHFFFF", "FFFGFF", "FFFFFF"])), discount)
    result = solve(home, world, "--algorithm", planner)
    assert world.pick(result["values"]) == approx(world.after(60), abs=1e-6)
    assert result["values"][3][3] == result["values"][0][5] == 0


def test_a_lake_has_its_own_defaults_however_it_is_typed(home):
    clean = home.json("gridworld", "solve", home.write("lake.txt", "SFF\nFHG\n"))
    assert (clean["params"]["noise"], clean["params"]["living_reward"]) == ([1 / 3] * 3 + [0], 0)
    for text in ["FrozenLake 2x3\r\nsff\r\nfhg", '"SFF",\n"FHG",\n', "S F F\n\nF;H;G;\n"]:
        assert home.result("gridworld", "solve", home.write("lake.txt", text)) == clean["result"]
    assert "lake.txt:1:2: a cell of a lake" in home.refusal(
        "gridworld", "solve", home.write("lake.txt", "SXF\nFHG\n")
    )


@pytest.mark.parametrize("world", [
    parse_world(BOOK, 0.9, -0.04, SIDEWAYS), parse_world("S F F / F H F / F F G", 0.9, 0, LOPSIDED),
], ids=["book", "lake"])
def test_q_learning_nears_the_optimum(home, world):
    best = world.after(300)
    novice, expert = (
        solve(home, world, "--algorithm", "q-learning", "--episodes", n) for n in (5, 100_000)
    )
    for result in novice, expert:
        gaps = world.pick(result["values"]) - best
        assert result["distance"] == approx(abs(gaps).max(), abs=1e-5)
        assert result["curve"][-1]["distance"] == result["distance"]
        assert (world.pick(result["q"]).max(axis=1) == world.pick(result["values"])).all()
    assert expert["distance"] < 0.04 and novice["distance"] > 0.2
    assert [point["episode"] for point in expert["curve"]] == list(range(5000, 100_001, 5000))
    assert world.worth(world.actions(expert)) == approx(best, abs=0.04)


def test_a_learner_s_trace_replays_to_its_q_values(home):
    record = home.json(
        "gridworld", "solve", "--example", "textbook", "--algorithm", "q-learning", "--trace",
        "--episodes", 30, "--traced-episodes", 30, "--learning-rate", 0.5, "--from", "2,0",
    )
    world, q, at = parse_world(BOOK), np.zeros((3, 4, 4)), (2, 0)
    for step in home.connect().series("job.trace", record["id"]):
        if step["kind"] == "episode":
            at = 2, 0
            continue
        to = tuple(np.add(at, WAYS[step["heading"]]))
        to = at if world.words.get(to, "-") == "-" else to
        assert (tuple(step["cell"]), tuple(step["to"])) == (at, to)
        action = list(WAYS).index(step["action"])
        assert step["explores"] or q[at][action] == approx(q[at].max())
        q[at][action] += 0.5 * (0.9 * (float(world.words[to]) or q[to].max()) - q[at][action])
        at = to
    assert q.any() and world.pick(record["result"]["q"]) == approx(world.pick(q))


@pytest.mark.parametrize("world", [
    parse_world("0 0 0 4 / 0 - 0 -7 / 0 0 0 0", 0.9, -0.2, LOPSIDED),
    parse_world("S F F F / F H F H / F F F H / H F F G", 1, 0, (1 / 3, 1 / 3, 1 / 3, 0)),
    parse_world("0 0 0 -1 / 0 0 0 -1", 0.9, 1, SIDEWAYS),
], ids=["book", "lake", "idle"])
def test_simulated_returns_centre_on_the_value(home, world):
    result = solve(home, world, "--episodes", 20_000, "--from", "0,1", action="simulate")
    assert result["value"] == approx(world.after(3000)[1], abs=1e-5)
    assert abs(result["mean_return"] - result["value"]) < 4 * result["standard_error"] + 1e-5
    assert result["standard_error"] < 0.03


def test_the_tally_is_that_of_the_traced_episodes(home):
    record = home.json(
        "gridworld", "simulate", "--example", "garden", "--episodes", 90, "--traced-episodes", 90,
        "--trace", "--max-moves", 4, "--from", "2,6",
    )
    moves = home.connect().series("job.trace", record["id"])
    lasts = {move["episode"]: move for move in moves}.values()
    returns, result = [move["return"] for move in lasts], record["result"]
    assert result["mean_return"] == approx(np.mean(returns))
    assert result["standard_error"] == approx(np.std(returns, ddof=1) / 90 ** 0.5)
    assert result["mean_moves"] == approx(len(moves) / 90)
    assert 0 < result["unfinished"] == sum(not move["ends"] for move in lasts)


def test_where_a_simulation_starts_and_that_it_ends(home):
    def simulate(world, *words, **how):
        return solve(home, world, *words, action="simulate", **how)

    book = parse_world(BOOK)
    assert simulate(book) == simulate(book, "--from", "2,0")
    assert simulate(book, "--from", "1,3")["mean_return"] == -1
    assert "(1, 1)" in simulate(book, "--from", "1,1", status=1)["reason"]
    assert "--from" in home.refusal("gridworld", "simulate", "--example", "lake", "--from", "4,0")
    assert simulate(parse_world("0 0 -1", 1, 0, SIDEWAYS))["unfinished"] == 10_000
    assert "not finite" in simulate(parse_world("0 - 1", 1), "--iterations", 1, status=1)["reason"]


def test_generated_worlds_repeat_and_have_no_pockets(home):
    def generate(*words):
        record = home.json("gridworld", "generate", "--output", "new.csv", *words)
        return record, (home.folder / "new.csv").read_text()

    shape = "--rows", 20, "--columns", 30, "--walls", "40%"
    record, text = generate(*shape)
    assert generate(*shape, "--seed", record["params"]["seed"])[1] == text != generate(*shape)[1]
    cells = np.array([line.split(",") for line in text.splitlines()])
    assert cells.shape == (20, 30) and (cells == "-").sum() == record["result"]["walls"] >= 240
    rewards = cells[cells != "-"].astype(float)
    assert ((rewards > 0).sum(), (rewards < 0).sum()) == (12, 24)
    home.run("gridworld", "solve", "new.csv", "--discount", 1, "--algorithm", "policy-iteration")
    assert float(generate("--rows", 1, "--columns", 1)[1]) > 0
    assert "add up" in home.refusal("gridworld", "generate", "--output", "x", "--walls", 1)


def test_large_tables_go_to_files_and_threads_change_nothing(home):
    home.run("gridworld", "generate", "--rows", 330, "--columns", 331, "--output", "large.csv")
    answers = set()
    for n in 1, 3:
        result = home.result("gridworld", "solve", "large.csv", "--iterations=5", "--threads", n)
        assert "values" not in result and "policy" not in result
        files = result["output"], result["files"]["policy"]
        answers.add(tuple(Path(file).read_text() for file in files))
    assert len(answers) == 1 and answers.pop()[0].count("\n") == 330


@pytest.mark.parametrize("words", [
    ["solve", "--iterations", 1e12], ["solve", "--algorithm", "q-learning", "--episodes", 1e12],
    ["simulate", "--episodes", 1e12],
], ids=["sweeps", "learning", "simulation"])
def test_the_time_limit_keeps_the_work_so_far(home, words):
    result = home.result("gridworld", *words, "--example", "garden", "--time-limit", 0.5, status=3)
    assert not result["solved"] and result["iterations"] > 0 and len(result["policy"]) == 6
