"""Cube: the lengths and times of `reduction`, and what `auto` costs as a whole command."""

import statistics
from collections.abc import Iterator

from support.home import Home
from support.measure import median_seconds, print_table, warm_home
from support.scores import at_most

MOVES_WANTED = {4: 178, 5: 244, 6: 476, 7: 607, 10: 1470}
CUBES = {4: 20, 5: 20, 6: 10, 7: 10, 10: 10, 20: 3, 32: 3}


def scrambled(home: Home, size: int, seed: int, *words: object) -> str:
    return str(home.result("cube", "scramble", "--size", size, "--seed", seed, *words)["facelets"])


def reduction(home: Home, size: int, count: int) -> list[object]:
    """Each cube is a job of its own, so each pays for the tables of cycles."""
    records = [
        home.json("cube", "solve", "--facelets", scrambled(home, size, seed), "--threads", 1,
                  "--algorithm", "reduction")
        for seed in range(1, count + 1)
    ]
    lengths = [record["result"]["cost"] for record in records]
    slowest = max(record["wall_seconds"] for record in records)
    mean = statistics.mean(lengths)
    if size in MOVES_WANTED:
        at_most(f"`reduction`, size {size}", mean, MOVES_WANTED[size], "moves")
        at_most("its slowest job", slowest, 1)
    return [size, count, f"{mean:,.0f}", f"{max(lengths):,}", f"{slowest:.2f} s"]


def auto(home: Home) -> Iterator[list[object]]:
    cases: list[tuple[str, int, list[object], list[object]]] = [
        ("2×2×2, mixed", 2, [], []),
        ("3×3×3, 9 moves out", 3, ["--depth", 9], []),
        ("3×3×3, 9 slice turns out", 3, ["--depth", 9, "--metric", "slice"], ["--metric", "slice"]),
        ("3×3×3, mixed", 3, [], []),
        ("7×7×7, 3 moves out", 7, ["--depth", 3], []),
        ("32×32×32, 3 moves out", 32, ["--depth", 3], []),
    ]
    for title, size, mixing, solving in cases:
        words = ["cube", "solve", "--facelets", scrambled(home, size, 1, *mixing), *solving]
        cost = home.result(*words)["cost"]

        def command(words: list[object] = words) -> None:
            home.run(*words)

        yield [title, cost, f"{1000 * median_seconds(command, 5):.0f} ms"]


def main() -> None:
    with warm_home() as home:
        scrambled(home, 3, 1)  # Builds two-phase's tables.
        print_table(
            "Reduction, on one thread", ["Size", "Cubes", "Mean moves", "Most", "Slowest job"],
            (reduction(home, size, count) for size, count in CUBES.items()),
        )
        print_table(
            "Auto: the whole command, the median of 5", ["Cube", "Moves", "Time"], auto(home)
        )
