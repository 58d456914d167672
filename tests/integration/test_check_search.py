"""Checks of answers to graphs, cards, cubes and game trees, against their own tests' referees."""

import itertools
import json

import pytest

from integration.test_cards import after, as_file, is_sorted, shortest
from integration.test_graph import search_by_hand
from integration.test_tree import grow, unseen_leaves, worth
from support import cubes
from support.checks import Marker, joined, tabled

DEAL = "3 2 2\n2r 1g\n2g 1r\n#\n"
FORK = "start S\ngoal G\nS -> B 1\nS -> A 1\nA -> G 1\nB -> G 1\nS -> G 5\nA -- B 0\n"


def simple_paths(edges, path):
    if path[-1] == "9":
        yield path
        return
    for head in {head for tail, head, _ in edges if tail == path[-1]} - set(path):
        yield from simple_paths(edges, [*path, head])


def test_graph_paths_and_orders(home, dice):
    seen = set()
    for _ in range(8):
        edges = [(*dice.sample("0123456789", 2), dice.randint(0, 4)) for _ in range(20)]
        text = "start 0\ngoal 9\n" + "".join(f"{a} -> {b} 0.{cost}\n" for a, b, cost in edges)
        mark = Marker(home, "graph", text)
        paths = sorted(simple_paths(edges, ["0"]))
        costs = [
            sum(min(e[2] for e in edges if e[:2] == step) for step in zip(path, path[1:]))
            for path in paths
        ]
        seen.add(mark("no path", "wrong" if paths else "correct")["verdict"] + " denial")
        for path, cost in [*zip(paths, costs)][:3]:
            result = mark(joined(path, " -> "), "correct" if cost == min(costs) else "suboptimal")
            assert (result["cost"], result["best_cost"]) == (cost / 10, min(costs) / 10)
            seen.add(result["verdict"])
            is_good = cost == min(costs) or len(path) == min(map(len, paths))
            printed = f"Path: {path}\nPath length: {len(path)}"
            mark(printed, "correct" if is_good else "suboptimal", algorithm="bfs")
            assert mark(joined(path[:-1]), "wrong")["fault"] == {"names": [path[-2]]}

        algorithm = dice.choice(["dfs", "bfs", "ucs"])
        path, order, _ = search_by_hand(edges, dict.fromkeys("0123456789", 0), algorithm, False)
        mark(f"order: {joined(order + ['9'] * bool(path))}", "correct", algorithm=algorithm)
        for wrong in (order[:-1], order[:-2] + order[:-3:-1]) if len(order) > 1 else ():
            position = len(order) - (len(wrong) == len(order))
            result = mark(f"Order:\n{joined(wrong)}", "wrong", algorithm=algorithm)
            assert result["fault"]["position"] == position
    assert seen == {"correct", "suboptimal", "correct denial", "wrong denial"}


def test_graph_answers_as_printed(home):
    mark = Marker(home, "graph", FORK)
    for text in (
        "S->A->G", "S-A-G", "s, a, g", "S\nA\nG", "['S', 'A', 'G']", "S A G (cost 2)", "S A G: 2",
        "Visited: S B A\nPath in order: S A G\nCost: 2", "Path from S to G: S → A → G",
    ):
        assert mark(text, "correct")["answer"] == {"path": ["S", "A", "G"]}, text
    assert mark("S Q G", "wrong")["fault"] == {"step": 1, "names": ["S", "Q"]}
    assert mark("S A S G", "wrong")["fault"] == {"step": 2, "names": ["A", "S"]}
    assert mark("G A S", "wrong")["slip"] == "reversed"
    mark("S G", "correct", algorithm="greedy")
    assert mark("path: S A G\norder: S A B", "wrong", algorithm="ucs")["slip"] == "ties-by-name"
    endless = mark("order: S B A", "wrong", algorithm="ucs", duplicates="keep")
    assert endless["fault"]["position"] == 4

    misled = Marker(home, "graph", example="inconsistent")
    assert misled("S B C G", "correct")["best_cost"] == 6
    misled("S B C G", "suboptimal", duplicates="keep")


@pytest.mark.parametrize("goal", ["split", "whole"])
def test_cards_are_replayed(home, dice, goal):
    seen = set()
    for width in (2, 3, 3, 4, 4, 4, 4):
        cards = dice.sample([f"{n}{colour}" for n in (1, 2, 3) for colour in "rg"], 6)
        dealt = [cards[:3], cards[3:], [], []][:width]
        mark, fewest = Marker(home, "cards", as_file(dealt, 2, 3), goal=goal), shortest(dealt, goal)
        seen.add(mark("No solution", "correct" if fewest is None else "wrong")["verdict"] + " no")
        if not fewest:
            continue
        position, moves = dealt, []
        every = list(itertools.permutations(range(1, len(dealt) + 1), 2))
        while not is_sorted(position, goal):
            legal = [move for move in every if after(position, *move)]
            left = {move: shortest(after(position, *move), goal) for move in legal}
            hopeful = [move for move in legal if left[move] is not None]
            moves.append(dice.choice(hopeful) if len(moves) == 1 else min(hopeful, key=left.get))
            last, position = position, after(position, *moves[-1])
        verdict = "correct" if len(moves) == fewest else "suboptimal"
        seen.add(verdict)
        assert mark(tabled(moves, " => "), verdict)["best_cost"] == fewest
        assert "step" not in mark(tabled(moves[:-1], " => ") + ".", "wrong").get("fault", {})
        illegal = dice.choice([move for move in every if not after(last, *move)])
        fault = mark(tabled([*moves[:-1], illegal], " => "), "wrong")["fault"]
        assert fault == {"step": len(moves), "columns": list(illegal)}
    assert seen >= {"suboptimal", "correct no", "wrong no"}


def test_cards_as_printed(home):
    mark = Marker(home, "cards", DEAL)
    for text in (
        "1=>3\n2=>1", "1 -> 3, 2 -> 1", "[(1, 3), (2, 1)]", "1 3\n2 1", "2\n1 3\n2 1",
        "Move 1: 1 => 3\n2r\n2g 1r\n1g\n\nMove 2: 2 => 1\n2r 1r\n2g\n1g\n14 5",
        "Move 1g from column 1 to column 3\nMove 1r from column 2 to column 1",
    ):
        assert mark(text, "correct")["answer"] == {"actions": [[1, 3], [2, 1]]}, text
    assert "from 1 to 3" in mark("0 => 2\n1 => 0", "wrong")["explanation"]
    assert mark("1 => 3", "wrong")["fault"] == {"columns": [2]}
    mark("1 => 3\n2 => 1\n3 => 2", "correct", algorithm="ids", start_depth=3)


@pytest.mark.parametrize("size", [2, 3, 4])
def test_cube_moves_are_replayed(home, dice, size):
    scramble = cubes.random_moves(dice, size, 6).split()
    facelets = cubes.turned(cubes.solved(size), joined(scramble))
    mark = Marker(home, "cube", facelets=facelets)
    thrice = [move for move in scramble[::-1] for _ in range(3)]
    for moves in (thrice, [*thrice, "x"], thrice[1:], [*thrice, "R"], thrice[::-1]):
        solves = cubes.is_solved(cubes.turned(facelets, joined(moves)))
        mark(joined(moves), "correct" if solves else "wrong")
    mark(joined(thrice), "suboptimal", max_length=6)


def test_cube_answers_as_printed(home):
    mark = Marker(home, "cube", scramble="R U2")
    for text in (
        "U2 R'", "U2R'", "U2, R’", str(["U2", "R'"]), "U2\nR'\n2", "U2 R' (2 moves)",
        "Scramble: R U2\nSolution: U2 R'\nMoves: 2\nTime: 0.1 s",
    ):
        assert mark(text, "correct")["answer"] == {"solutions": [{"moves": "U2 R'"}]}, text
    slices = [(2, "Y", "CW"), (2, "Y", "CW"), (2, "X", "CCW")]
    for text in ("(U)2 (R)3", str(slices), tabled([slices], "\n").replace("'", "")):
        mark(text, "correct")
    assert "“Q”" in mark("U2 Q R'", "wrong")["explanation"]
    mark("U2 R'", "suboptimal", max_length=2, metric="quarter")
    mark("no solution", "wrong")

    pocket = Marker(home, "cube", "R U\nF\nR R'\n", size=2)
    pocket("U' R'\nF'\nAlready solved", "correct")
    pocket("no solution\nF'\nAlready solved", "correct", max_length=1)
    assert pocket("U' R'\nnone found", "wrong", max_length=2)["fault"] == {"sequence": 2}
    assert pocket("U2 U R'\nF", "wrong", max_length=2)["fault"] == {"sequence": 2}


@pytest.mark.parametrize("prune", ["equal", "strict"])
def test_tree_values_and_pruned_leaves(home, dice, prune):
    for _ in range(6):
        tree, layers = [grow(dice, 3) for _ in range(3)], ["max", "min"]
        mark = Marker(home, "tree", tree=json.dumps(tree), prune=prune)
        value, pruned = worth(tree, layers), unseen_leaves(tree, layers, prune == "strict")
        result = mark(f"{value}\npruned: {pruned}", "correct")
        assert result["answer"] == {"value": value, "pruned": pruned}
        mark(f"value: {value + 0.25}\npruned: {pruned}", "wrong")
        mark(f"Minimax value = {value}", "wrong" if pruned else "correct")
        mark(f"{value}", "correct", algorithm="minimax")
        leaf = dice.randrange(3)
        result = mark(f"Value: {value}, pruned: {joined([*{*pruned} ^ {leaf}], ',')}", "wrong")
        assert result["fault"] == {"leaves": [leaf]}


def test_tree_slips_and_means(home):
    mark = Marker(home, "tree", tree="[[4,7],[4,9,1],[6,4,2]]")
    mark("4\nPruned leaves: #3 #4 #7", "correct")
    mark("Best value: 4\nBest move: 0\nPruned: [3, 4, 7]\nNumber pruned: 3", "correct")
    for leaves, slip in (("4 5 8", "from-one"), ("9 1 2", "leaf-values"), ("none", "ties")):
        assert mark(f"4\npruned: {leaves}", "wrong")["slip"] == slip
    verdicts = {"7.67": "correct", "23/3": "correct", "7.6": "wrong", "8": "wrong"}
    for value, verdict in verdicts.items():
        mark(value, verdict, tree="[[3,12,8],[2,4,6]]", layers="max,chance")
