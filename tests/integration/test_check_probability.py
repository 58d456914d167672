"""Checks of answers to grid worlds, decision processes and hidden Markov models."""

import itertools
import json
import math
from dataclasses import replace
from fractions import Fraction

import pytest

from integration.test_hmm import make_model
from integration.test_mdp import as_text, draw_process, evaluate
from support.checks import Marker, joined, tabled
from support.gridworld import World, parse_world, random_cells


def table(world, values, show="{:.4f}".format, wall="-"):
    known = dict(zip(world.states, values))
    return [
        [wall if its == "-" else show(known.get((y, x), float(its))) for x, its in enumerate(row)]
        for y, row in enumerate(world.cells)
    ]


def test_values_are_right_to_their_digits(home, dice):
    for _ in range(3):
        world = World(random_cells(dice, 3, 3, 5))
        mark, best = Marker(home, "gridworld", str(world)), world.best_of_all_policies()
        for show in ("{:.1f}".format, "{:.5f}".format, "{:.3g}".format, lambda v: round(v, 3), str):
            mark(tabled(table(world, best, show)), "correct")
        off, index = best.copy(), dice.randrange(5)
        off[index] += 0.003
        result = mark(tabled(table(world, off, "{:.3f}".format)), "wrong")
        assert result["fault"] == {"cells": [list(world.states[index])]}
        mark(tabled(table(world, off)), "correct", within=0.004)
        mark(tabled(table(world, off)), "wrong", within=0.002)
        mark(tabled(table(world, best)[:-1]), "wrong")


def test_tables_as_printed(home):
    world = parse_world("0 0 0 1/0 - 0 -1/0 0 0 0")
    mark, values = Marker(home, "gridworld", str(world), iterations=3), world.after(3)
    rows, before = table(world, values), table(world, world.after(2))
    for text in (
        tabled(rows, ","), tabled(rows, ";").replace(".", ","), tabled(rows, " | "),
        *(tabled(table(world, values, wall=wall), ",") for wall in ("", "#", "0", "nan", "WALL")),
        str(table(world, values, float, None)), f"{tabled(before)}\n{tabled(rows)}",
        f"3\n{tabled(rows)}0.02",
        f"Iteration 2\n{tabled(before)}Iteration 3\n{tabled(rows)}Policy:\nE E E -\nN - N -",
        f"Initial values:\n{tabled(before)}\nAfter 3 iterations:\n{tabled(rows)}Time: 0.1",
    ):
        read = mark(text, "correct")["answer"]["values"]
        assert world.pick(read) == pytest.approx(values, abs=1e-4)
    rows[0][2] = "1"
    assert mark(tabled(rows), "wrong")["fault"] == {"cells": [[0, 2]]}
    mark("0,1", "correct", file={"text": "0 1"}, iterations=0)
    mark("not finite", "correct", file={"text": "0 - 1"}, discount=1, iterations=None)


def test_slips_in_a_grid_world(home):
    world = parse_world("0 0 0 4/0 - 0 -7/0 0 0 0", 0.9, -0.5)
    mark = Marker(home, "gridworld", str(world), iterations=4, living_reward=-0.5)
    in_place = world.after(0)
    for _, state in itertools.product(range(4), range(len(world.states))):
        in_place[state] = world.look_ahead(in_place).max(axis=0)[state]
    for slip, values in {
        "one-sweep-more": world.after(5), "one-sweep-less": world.after(3), "in-place": in_place,
        "sides-swapped": replace(world, noise=(0.6, 0.1, 0.15, 0.15)).after(4),
        "no-living-reward": replace(world, living_reward=0).after(4),
        "no-discount": replace(world, discount=1).after(4),
        "no-noise": replace(world, noise=(1, 0, 0, 0)).after(4), None: world.after(7),
    }.items():
        assert mark(tabled(table(world, values)), "wrong").get("slip") == slip
    usual = tabled(table(world, world.after(4)))
    assert mark(usual, "wrong", terminals="zero")["slip"] == "terminals"


def test_values_of_a_process(home, dice):
    for _ in range(5):
        process = draw_process(dice, [-1, 1, 2, 5])
        policies = [dict(zip(process, one)) for one in itertools.product(*process.values())]
        worths = [evaluate(process, policy, Fraction(9, 10)) for policy in policies]
        best = {state: round(float(max(one[state] for one in worths)), 3) for state in process}
        mark = Marker(home, "mdp", as_text(process), discount=0.9)
        for text in (
            str(best), tabled([*best.items()]), "".join(f"V({s}) = {v}\n" for s, v in best.items()),
            tabled([*best.items()], ": ") + "Q(a, x) = 99\na x 99\nIterations: 12",
        ):
            assert mark(text, "correct")["answer"] == {"values": best}
        state = dice.choice("abcd")
        assert mark(str({**best, state: best[state] + 0.7}), "wrong")["fault"] == {"names": [state]}
        del best[state]
        assert mark(str(best), "wrong")["fault"] == {"names": [state]}

    racing = Marker(home, "mdp", example="racing", discount=1)
    assert racing("cool 2\nwarm 1", "wrong", iterations=2)["slip"] == "one-sweep-less"
    racing("cool 3.5\nwarm 2.5\noverheated -10", "wrong", iterations=2)
    assert "not finite" in racing("cool 100\nwarm 99", "wrong")["explanation"]
    racing("no solution", "correct")


def chance(model, path, symbols):
    factors = [model["start"][path[0]], model["end"][path[-1]] if "end" in model else 1]
    factors += [model["transition"][i][j] for i, j in zip(path, path[1:])]
    return math.prod(factors + [model["emission"][i][k] for i, k in zip(path, symbols)])


@pytest.mark.parametrize("ends", [False, True])
def test_paths_of_states(home, dice, ends):
    seen = set()
    for _ in range(5):
        model, symbols = make_model(dice, 3, ends), dice.choices(range(3), k=4)
        mark = Marker(
            home, "hmm", joined([model["symbols"][k] for k in symbols]),
            model={"text": json.dumps(model, default=float)},
        )
        chances = {p: chance(model, p, symbols) for p in itertools.product(range(3), repeat=4)}
        best = max(chances.values())
        tied = [path for path in chances if chances[path] == best]
        for path in tied[:3] + dice.sample(list(chances), 4):
            names = [model["states"][i] for i in path]
            verdict = "correct" if path in tied else "suboptimal" if chances[path] else "wrong"
            assert mark(joined(names), verdict)["answer"] == {"sequences": [{"states": names}]}
            seen.add(verdict)
        line = joined([model["states"][i] for i in tied[0]])
        for number in (float(best), math.log(best), float(best / sum(chances.values()))):
            mark(f"{line} {number:.4e}", "correct")
        mark(f"{line} {float(best) * 1.01:.4e}", "wrong")
        assert mark(line[:-3], "wrong")["fault"] == {"sequence": 1, "position": 4}
    assert seen == {"correct", "suboptimal", "wrong"}


def test_paths_as_printed(home):
    mark = Marker(home, "hmm", "3 3\n1\n")
    first, second = 0.6 * 0.5 * 0.6 * 0.25 / 3, 0.6 * 0.25 / 3
    for form in (
        "D3 D3 {:.3f}\nD1 {:.3f}", "{:.3f}: d3,d3\n{:.3f}: d1", "(['D3', 'D3'], {})\n(['D1'], {})",
        "Rolls: 3 3\nPath: D3 -> D3\nProbability: {}\n\nRolls: 1\nPath: D1\nProbability: {}",
        "Start D3 D3 End {}\nStart D1 End {}",
        "P = {}\nD3 D3\nP = {}\nD1", "Sequence 1: D3 D3 (p={})\nSequence 2: D1 (p={})\nTime: 0.1",
    ):
        mark(form.format(first, second), "correct")
        assert mark(form.format(first, second * 4), "wrong")["slip"] == "no-end", form
    assert mark("D3 D3", "wrong")["fault"] == {"sequence": 2}
    assert mark("D3 D2\nD4", "wrong")["fault"]["sequence"] == 2
    mark("D3 D3\nD1\nD1", "wrong")
    tags = {
        "states": ["N", "P"], "symbols": ["3", "1"], "start": [1, 0],
        "transition": [[0, 1], [1, 0]], "emission": [[0.5, 0.5], [1, 0]],
    }
    mark("N P (p = 0.5)\nN", "correct", model={"text": json.dumps(tags)})
    mark("NP (p = 0.7)\nN", "wrong", model={"text": json.dumps(tags)})
    mark("impossible\nD1", "wrong")
    tiny = math.log10(0.05) + 999 * math.log10(0.3)
    for factor, verdict in ((1, "correct"), (1.1, "wrong")):
        number = f"{factor * 10 ** (tiny % 1):.3f}e{math.floor(tiny)}"
        mark("D1 " * 1000 + number, verdict, file={"text": "1" * 1000})


def test_slips_in_a_path(home):
    model = {
        "states": ["very hot", "cold"], "symbols": ["a", "b"], "start": [0.5, 0.5],
        "transition": [[0.9, 0.1], [0.1, 0.9]], "emission": [[0.7, 0.3], [0.2, 0.8]],
    }

    def slip(symbols, answer, **changes):
        mark = Marker(home, "hmm", symbols, model={"text": json.dumps({**model, **changes})})
        return mark(answer, "suboptimal").get("slip")

    assert slip("aaabbbb", "cold, " * 4 + "very hot, " * 3) == "reversed"
    assert slip("abbb", "very hot very hot cold cold") == "no-back-pointers"
    assert slip("abbb", "very hot " * 4) == "greedy"
    assert slip("a", "very hot", start=[0.1, 0.9]) == "no-start"
    assert slip("a", "very hot", transition=[[0.8, 0.19], [0.1, 0.1]], end=[0.01, 0.8]) == "no-end"
    assert slip("abab", "cold very hot very hot cold") is None
