"""`ponder tree solve`, against a recursion that follows the textbook's pseudocode."""

import itertools
import json
import math
import re

import pytest

TEXTBOOK = "[[3,12,8],[2,4,6],[14,5,2]]"


def solve(home, tree, *options):
    return home.result("tree", "solve", "--tree", json.dumps(tree), "--no-history", *options)


def grow(dice, depth):
    if depth == 0 or dice.random() < 0.1:
        return dice.randint(-6, 6) / 2
    return [grow(dice, depth - 1) for _ in range(dice.randint(1, 3))]


def worth(tree, layers):
    if not isinstance(tree, list):
        return tree
    values = [worth(child, layers[1:] + layers[:1]) for child in tree]
    return {"max": max, "min": min}.get(layers[0], lambda row: sum(row) / len(row))(values)


def unseen_leaves(tree, layers, strict):
    counter, seen = itertools.count(), set()

    def number(node):
        return list(map(number, node)) if isinstance(node, list) else (next(counter), node)

    def search(node, depth, window):
        if isinstance(node, tuple):
            seen.add(node[0])
            return node[1]
        side = layers[depth % len(layers)] == "min"
        better, window, values = (max, min)[side], list(window), []
        for child in node:
            values.append(search(child, depth + 1, window))
            window[side] = better(window[side], values[-1])
            if window[0] > window[1] or (window[0] == window[1] and not strict):
                break
        return better(values)

    search(number(tree), 0, (-math.inf, math.inf))
    return [leaf for leaf in range(next(counter)) if leaf not in seen]


@pytest.mark.parametrize("layers", ["max,min", "min,max,max", "max,chance,min"])
def test_random_trees(home, dice, layers):
    turns = layers.split(",")
    for rule in ("equal", "strict") * 3:
        tree = [grow(dice, 4) for _ in range(3)]
        result = solve(home, tree, "--layers", layers, "--prune", rule)
        values = [worth(child, turns[1:] + turns[:1]) for child in tree]
        assert result["value"] == pytest.approx(worth(tree, turns))
        assert result["move"] == values.index(worth(tree, turns))
        assert result["pruned"] == (
            [] if "chance" in turns else unseen_leaves(tree, turns, rule == "strict")
        )


def test_the_textbook_s_tree_step_by_step(home):
    text = home.run("tree", "solve", "--tree", TEXTBOOK, "--trace").stdout
    assert "9. Cut off at C, since α = 3 ≥ β = 2: " in text and "Skip #4 and #5.\n" in text
    assert "10. C is worth at most 2." in text and "15. D is worth 2." in text
    assert text.endswith("Max chooses B.\n\nValue: 3\nMove: 0\nPruned: 4 5\nNodes: 11 of 13\n")

    plain = home.run("tree", "solve", "--tree", TEXTBOOK, "--algorithm=minimax", "--trace").stdout
    assert "α" not in plain and "Pruned: none\nNodes: 13 of 13" in plain
    assert "Value: 7.6667\n" in home.run("tree", "solve", "--example", "chance").stdout


def test_each_value_in_a_trace_is_true_as_worded(home, dice):
    bounds = set()
    for _ in range(6):
        tree = [grow(dice, 4) for _ in range(3)]
        job = home.json("tree", "solve", "--tree", json.dumps(tree), "--trace")["id"]
        path, places = [], []
        for step in home.connect().series("job.trace", job):
            if step["kind"] == "enter":
                path.append(path[-1][places[-1]] if path else tree)
                places.append(0)
            elif step["kind"] == "return":
                true = worth(path.pop(), ["min", "max"] if step["ply"] % 2 else ["max", "min"])
                places.pop()
                bounds.add(bound := step.get("bound"))
                said = step["worth"]
                assert {None: true == said, "lower": true >= said, "upper": true <= said}[bound]
            if step["kind"] in ("leaf", "return"):
                places[-1] += 1
    assert bounds == {None, "lower", "upper"}


def test_a_lone_leaf_and_chance_at_the_root_have_no_move(home):
    assert [solve(home, 5, "--trace")[key] for key in ("value", "move", "pruned")] == [5, None, []]
    mean = solve(home, [1, 2], "--layers", "chance")
    assert (mean["value"], mean["move"]) == (1.5, None)


def test_a_file_as_people_type_it(home):
    typed = "\ufeff# Exercise 2\r\n( (3 12 8)  # left\r\n  [2,\u00a04, 6,],\r\n  {14, 5, −2} )"
    assert home.result("tree", "solve", home.write("tree.txt", typed)) == solve(
        home, [[3, 12, 8], [2, 4, 6], [14, 5, -2]]
    )


@pytest.mark.parametrize("typed, cause", [
    ("[[1,2],[3", "1:8: .*never closed"),
    ("[1,2]]", "1:6: .*closes no list"),
    ("[1,2)", "began with"),
    ("[1,[]]", "1:4: .*empty"),
    ("[1,,2]", "missing"),
    ("[1,two]", "not “two”"),
    ("[1,nan]", "not “nan”"),
    ("[1,1e99]", "between"),
    ("[1,2],[3,4]", "brackets around"),
    ("# nothing", "no tree"),
    pytest.param("[" * 10_000, "at most 64", id="deep"),
])
def test_a_bad_tree_is_refused_with_its_cause(home, typed, cause):
    assert re.search(cause, home.refusal("tree", "solve", "--tree", typed))


def test_limits_and_layers(home):
    deepest = "[" * 64 + "7" + "]" * 64
    assert home.result("tree", "solve", "--tree", deepest, "--trace")["line"] == [0] * 64
    huge = home.write("huge.txt", "[" + "1," * 1_000_000 + "]")
    assert "1,000,000 nodes" in home.refusal("tree", "solve", huge)
    assert "--layers" in home.refusal("tree", "solve", "--tree", "1", "--layers", "max,dice")
