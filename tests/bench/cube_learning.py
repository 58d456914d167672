"""The cube's networks: how far they get by backpropagation and by evolution, in a given time.

It takes about 9 minutes. Training has seed 1, and every evaluation has scrambles of its own.
"""

import math
import statistics
from pathlib import Path
from typing import Any

from support.home import Home
from support.measure import print_table, warm_home
from support.scores import at_least, at_most

SHORT = "train --seconds 20 --threads 1"
MIDDLING = "train --seconds 210 --threads 1"
LONG = "train --seconds 600 --threads 2"
TRAININGS = [f"{SHORT} --no-symmetry", SHORT, MIDDLING]
RIVALS = [
    "evolve --seconds 30 --threads 1 --no-symmetry",
    "evolve --seconds 30 --threads 1",
    "train --seconds 30 --threads 1 --hidden 48 --walk-length 4",
]
BEAMS = [(SHORT, "", 30), (MIDDLING, "", 100), (MIDDLING, "--no-table", 30)]
RATES_WANTED = {SHORT: {3: 99, 5: 60}, MIDDLING: {5: 94, 7: 57}, RIVALS[1]: {1: 100, 2: 80}}
BEAMS_WANTED = {MIDDLING: (100, 23.8), LONG: (99, 23)}  # percent solved, and mean moves
DEPTHS = [1, 2, 3, 4, 5, 7, 9, 11]
SCRAMBLES = 1000
TIMED_CUBES = 10
PATIENCE = 3600


def model(home: Home, command: str) -> Path:
    return home.folder / command.replace(" ", "")


def train(home: Home, command: str) -> Any:
    words = ["cube", *command.split(), "--output", model(home, command)]
    return home.result(*words, seconds=PATIENCE)


def alone_row(home: Home, command: str, trained: Any) -> list[object]:
    effort = "samples" if "samples" in trained else "generations"
    rates = [
        home.result(
            "cube", "evaluate", "--model", model(home, command), "--depth", depth,
            "--count", SCRAMBLES, "--threads", 1,
        )["solved_rate"]
        for depth in DEPTHS
    ]
    for depth, wanted in RATES_WANTED.get(command, {}).items():
        at_least(f"`{command}`, at depth {depth}", 100 * rates[DEPTHS.index(depth)], wanted, "%")
    return [
        f"`{command}`", f"{trained[effort]:,} {effort}", *(f"{100 * rate:.1f}" for rate in rates)
    ]


def solve_random(home: Home, command: str, options: str, count: int) -> Any:
    """The record of a beam of 1,024 on one thread, for states that are all equally likely."""
    cubes = [home.result("cube", "scramble", "--seed", seed)["facelets"] for seed in range(count)]
    return home.json(
        "cube", "solve", home.write("cubes.txt", "\n".join(cubes)), "--algorithm", "network",
        "--model", model(home, command), "--threads", 1, *options.split(), status=None,
        seconds=PATIENCE,
    )


def beam_row(home: Home, command: str, options: str, count: int) -> list[object]:
    each = solve_random(home, command, options, TIMED_CUBES)["wall_seconds"] / TIMED_CUBES
    solutions = solve_random(home, command, options, count)["result"]["solutions"]
    lengths = [solution["length"] for solution in solutions if solution["solved"]]
    mean = statistics.mean(lengths or [math.inf])
    if not options and command in BEAMS_WANTED:
        share, moves = BEAMS_WANTED[command]
        at_least(f"`{command}`, random cubes", 100 * len(lengths) / count, share, "%")
        at_most("their mean length", mean, moves, "moves")
        at_most("the time for each", each, 1)
    return [
        f"`{command}`", "no" if options else "yes", f"{len(lengths)} of {count}", f"{mean:.1f}",
        f"{each:.2f}",
    ]


def print_trainings(home: Home, title: str, commands: list[str]) -> None:
    rows = (alone_row(home, command, train(home, command)) for command in commands)
    headings = ["Command", "Effort", *map(str, DEPTHS)]
    print_table(f"{title}: percent solved alone, by depth", headings, rows)


def print_beams(home: Home, beams: list[tuple[str, str, int]]) -> None:
    headings = ["Model", "Table", "Solved", "Mean moves", "Seconds each"]
    rows = (beam_row(home, *beam) for beam in beams)
    print_table("Random cubes, with a beam of 1,024", headings, rows)


def main() -> None:
    with warm_home() as home:
        print_trainings(home, "Backpropagation", TRAININGS)
        print_trainings(home, "Evolution beside it", RIVALS)
        print_beams(home, BEAMS)
