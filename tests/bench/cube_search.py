"""`ponder cube solve` by BFS and A*, and `ponder cube count`, on one thread.

Each row is of 3×3×3 scrambles that need exactly that many face turns.
"""

import statistics
from collections.abc import Iterator
from typing import Any

from support.home import Home
from support.measure import print_table, warm_home
from support.scores import at_most

# The options, the depth, the cubes, and the most seconds wanted.
SEARCHES = [
    ("--algorithm bfs", 6, 5, 5),
    ("--algorithm astar --heuristic manhattan", 8, 20, 1),
    ("--algorithm astar --heuristic pattern", 11, 20, 1),
    ("--algorithm astar --heuristic pattern", 12, 5, None),
]
COUNTS = ["--size 2 --depth 11", "--depth 6", "--depth 7"]


def search_rows(home: Home) -> Iterator[list[object]]:
    for options, depth, count, limit in SEARCHES:
        records: list[Any] = []
        seed = 0
        while len(records) < count:
            seed += 1
            cube = home.result("cube", "scramble", "--depth", depth, "--seed", seed)["facelets"]
            record = home.json("cube", "solve", "--facelets", cube, *options.split())
            if record["result"]["cost"] == depth:
                records.append(record)
        times = [record["wall_seconds"] for record in records]
        if limit:
            at_most(f"`{options.split()[-1]}`, the slowest at depth {depth}", max(times), limit)
        yield [
            f"`{options}`", depth, count,
            f"{statistics.median(record['result']['expanded'] for record in records):,.0f}",
            f"{statistics.median(times):.2f}", f"{max(times):.2f}",
            max(record["peak_memory_mib"] for record in records),
        ]


def count_rows(home: Home) -> Iterator[list[object]]:
    for options in COUNTS:
        record = home.json("cube", "count", *options.split())
        yield [
            f"`{options}`", f"{record['result']['states']:,}", f"{record['wall_seconds']:.2f}",
            record["peak_memory_mib"],
        ]


def main() -> None:
    with warm_home() as home:
        first = home.json("cube", "solve", "--scramble", "R", "--algorithm", "astar")
        print(f"\nBuilding both pattern databases: {first['wall_seconds']:.2f} s")
        headings = ["Moves", "Cubes", "Median expanded", "Median s", "Slowest s", "Most MiB"]
        print_table("Searches", ["Options", *headings], search_rows(home))
        print_table("Counts", ["Options", "States", "Seconds", "MiB"], count_rows(home))
