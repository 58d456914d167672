"""Tic-tac-toe: the textbook searches, and a whole command."""

import statistics

from support.home import Home
from support.measure import median_seconds, print_table, warm_home

SEARCHES = [
    "--algorithm minimax",
    "--algorithm alpha-beta",
    "--algorithm alpha-beta --prune strict",
    "--size 4 --algorithm alpha-beta",
    "--size 15 --algorithm minimax --depth 3",
    "--size 15 --algorithm alpha-beta --depth 3",
]


def measure(home: Home, options: str) -> list[str]:
    records = [home.json("tictactoe", "move", *options.split(), "--no-history") for _ in range(3)]
    seconds = statistics.median(record["wall_seconds"] for record in records)
    return [f"`{options}`", f"{records[0]['result']['nodes']:,}", f"{1000 * seconds:,.0f} ms"]


def main() -> None:
    with warm_home() as home:
        print_table(
            "`move` from an empty board: the job's time, as the median of 3",
            ["Options", "Nodes", "Time"],
            (measure(home, options) for options in SEARCHES),
        )
        game = median_seconds(lambda: home.run("tictactoe", "play", "--as", "none"), 5)
        print_table(
            "The engine against itself in `play`: 19 jobs, as the median of 5",
            ["The whole command"],
            [[f"{1000 * game:.0f} ms"]],
        )
