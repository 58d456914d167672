"""Graph search on a grid of roads: ten times the nodes, and beside NetworkX where that is there."""

import importlib
import importlib.util
import math
import random

from support.growth import tenfold, time_job
from support.home import Home
from support.measure import print_table, seconds, warm_home
from support.scores import beside

SIZE = 10_000


def list_roads(size: int) -> list[str]:
    side, dice = math.isqrt(size), random.Random(1)
    pairs = [(node, node + 1) for node in range(size - 1) if (node + 1) % side]
    pairs += [(node, node + side) for node in range(size - side)]
    return [f"{tail} -- {head} {dice.randint(1, 9)}\n" for tail, head in pairs]


def make(size: int) -> str:
    return f"start 0\ngoal {size - 1}\n" + "".join(list_roads(size))


def compare(home: Home, size: int) -> list[str]:
    networkx, costs = importlib.import_module("networkx"), []
    file = home.write("roads.txt", "".join(list_roads(size)).replace("-- ", ""))
    theirs = seconds(lambda: costs.append(networkx.dijkstra_path_length(
        networkx.read_weighted_edgelist(file), "0", str(size - 1)
    )))
    ours, result = time_job(home, make(size), ["graph", "solve", "--algorithm", "ucs"])
    assert [result["cost"]] == costs
    beside("reading, and the cheapest path", ours, "NetworkX", theirs)
    return [f"{1000 * ours:.0f} ms", f"{1000 * theirs:.0f} ms", f"{theirs / ours:.1f}"]


def main() -> None:
    with warm_home() as home:
        print_table(
            "The whole job, from corner to corner",
            ["Algorithm", f"{SIZE:,} nodes", f"{10 * SIZE:,} nodes", "Ratio"],
            ([name, *tenfold(home, make, SIZE, "graph", "solve", "--algorithm", name)]
             for name in ("bfs", "ucs")),
        )
        if importlib.util.find_spec("networkx"):
            print_table(
                f"Reading {10 * SIZE:,} nodes, and the cheapest path",
                ["Ponder", "NetworkX", "Ratio"], [compare(home, 10 * SIZE)],
            )
