"""`ponder cards solve` on the course's deals, and on shuffled decks.

PONDER_CARDS names a folder with the course's sample.txt and small.txt.
"""

import random
import statistics
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from support.home import Home
from support.measure import find_peer, print_table, warm_home
from support.scores import at_most

# The file, the options, the repeats, and the most seconds wanted.
COURSE_RUNS = [
    ("sample.txt", "", 7, 0.2),
    ("sample.txt", "--goal whole", 5, 1),
    ("sample.txt", "--heuristic misplaced", 5, None),
    ("sample.txt", "--algorithm idastar", 5, None),
    ("sample.txt", "--algorithm bfs", 3, 5),
    ("small.txt", "--algorithm ids", 7, 0.05),
]
SHAPES = [(5, 3, 5), (6, 4, 4), (6, 3, 6)]
DEALS_A_SHAPE = 10


def solve(home: Home, path: Path, options: str) -> tuple[float, Any]:
    """The seconds of the whole command, and its record."""
    began = time.perf_counter()
    record = home.json("cards", "solve", path, *options.split(), status=None)
    assert record["state"] == "done", record
    return time.perf_counter() - began, record


def course_rows(home: Home, folder: Path) -> Iterator[list[object]]:
    for name, options, repeats, limit in COURSE_RUNS:
        runs = [solve(home, folder / name, options) for _ in range(repeats)]
        record = runs[0][1]
        title = f"`{name} {options}".strip() + "`"
        median = statistics.median(seconds for seconds, _ in runs)
        if limit:
            at_most(title, median, limit)
        yield [
            title, record["result"]["depth"],
            f"{record['result']['expanded']:,}",
            f"{1000 * median:,.0f}",
            record["peak_memory_mib"],
        ]


def shuffled(columns: int, colours: int, cards: int, seed: int) -> str:
    """A whole deck, dealt round all the columns but one."""
    deck = [f"{number}{colour}" for colour in "rgbyp"[:colours] for number in range(1, cards + 1)]
    random.Random(f"bench {seed}").shuffle(deck)
    lines = [" ".join(deck[column::columns - 1]) for column in range(columns - 1)]
    return "\n".join([f"{columns} {colours} {cards}", *lines, "#\n"])


def shuffled_rows(home: Home) -> Iterator[list[object]]:
    for shape in SHAPES:
        paths = [home.write(f"{n}.txt", shuffled(*shape, n)) for n in range(DEALS_A_SHAPE)]
        for heuristic in ("best", "misplaced"):
            runs = [solve(home, path, f"--heuristic {heuristic}") for path in paths]
            yield [
                " ".join(map(str, shape)), f"`{heuristic}`",
                f"{statistics.mean(record['result']['expanded'] for _, record in runs):,.0f}",
                f"{1000 * statistics.mean(seconds for seconds, _ in runs):,.0f}",
                f"{1000 * max(seconds for seconds, _ in runs):,.0f}",
            ]


def main() -> None:
    with warm_home() as home:
        if folder := find_peer("PONDER_CARDS"):
            print_table("The course's deals", ["Run", "Moves", "Expanded", "Median ms", "Peak MiB"],
                        course_rows(home, folder.resolve()))
        print_table(f"A* on {DEALS_A_SHAPE} shuffled decks of each shape",
                    ["K M N", "Heuristic", "Mean expanded", "Mean ms", "Slowest ms"],
                    shuffled_rows(home))
