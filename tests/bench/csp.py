"""Constraint problems: ten times the variables, and a count beside Gecode.

PONDER_MINIZINC names the peer.
"""

import itertools
import re
import subprocess
from pathlib import Path

from support.growth import tenfold, time_job
from support.home import Home
from support.measure import find_peer, print_table, warm_home
from support.scores import beside

SIZE = 10_000
SIDE = 5


def list_borders(size: int, width: int) -> list[tuple[int, int]]:
    across = [(cell, cell + 1) for cell in range(size - 1) if (cell + 1) % width]
    return across + [(cell, cell + width) for cell in range(size - width)]


def make(size: int, width: int = 100, colours: int = 4) -> str:
    names = " ".join(f"x{cell}" for cell in range(size))
    rules = itertools.starmap("x{} != x{}\n".format, list_borders(size, width))
    return f"var {names} : 1..{colours}\n" + "".join(rules)


def compare(home: Home, minizinc: Path) -> list[str]:
    """Gecode's own clock, on one thread. Its program must print every solution to count it."""
    model = home.write("map.mzn", f"array[0..{SIDE**2 - 1}] of var 1..3: x;\n" + "".join(
        f"constraint x[{a}] != x[{b}];\n" for a, b in list_borders(SIDE**2, SIDE)
    ) + "var 0..0: shown :: add_to_output;\n"
        "solve :: int_search(x, first_fail, indomain_min) satisfy;")
    subprocess.run([minizinc, "-c", "--solver", "gecode", model], check=True, capture_output=True)
    said = subprocess.check_output(["fzn-gecode", "-a", "-s", model.with_suffix(".fzn")], text=True)
    figures = dict(re.findall(r"mzn-stat: (\w+)=(\S+)", said[-2000:]))
    ours, result = time_job(home, make(SIDE**2, SIDE, 3), ["csp", "count"])
    theirs = float(figures["solveTime"])
    assert result["count"] == int(figures["solutions"])
    beside("counting colourings", ours, "Gecode", theirs)
    return [f"{result['count']:,}", f"{ours:.2f} s", f"{theirs:.2f} s", f"{theirs / ours:.1f}"]


def main() -> None:
    commands = ["solve", "solve --inference arc-consistency --values lcv", "propagate"]
    with warm_home() as home:
        print_table(
            "The whole job, colouring a grid with four colours",
            ["Command", f"{SIZE:,} variables", f"{10 * SIZE:,} variables", "Ratio"],
            ([f"`{words}`", *tenfold(home, make, SIZE, "csp", *words.split())]
             for words in commands),
        )
        if minizinc := find_peer("PONDER_MINIZINC", "minizinc"):
            print_table(
                f"Counting the three-colourings of a {SIDE}×{SIDE} grid",
                ["Solutions", "Ponder", "Gecode", "Ratio"], [compare(home, minizinc)],
            )
