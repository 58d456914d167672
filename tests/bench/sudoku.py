"""Colourful sudoku beside Gecode, through MiniZinc.

PONDER_SUDOKU_PUZZLES names a folder of puzzles; without it some are planted. PONDER_MINIZINC names
the peer, and PONDER_PEER_SECONDS its limit for each puzzle.
"""

import json
import os
import random
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

from support.home import Home
from support.measure import find_peer, print_table, warm_home
from support.scores import at_most, beside
from support.sudoku import Puzzle, plant

OWN_SECONDS = 60
PEER_SECONDS = float(os.environ.get("PONDER_PEER_SECONDS", 5))


@dataclass
class Verdict:
    solvable: bool | None  # None where it was not decided.
    seconds: float


def ask_ponder(home: Home, puzzle: Puzzle, algorithm: str = "auto") -> Verdict:
    """The job's own clock, which includes starting its worker and reading the puzzle."""
    record = home.json(
        "sudoku", "solve", home.write("puzzle.txt", puzzle.text()), "--time-limit", OWN_SECONDS,
        "--algorithm", algorithm, "--no-history", status=None,
    )
    result = record["result"]
    assert not result["solved"] or puzzle.is_solved_by(result["grid"])
    return Verdict(result["solved"] if record["state"] == "done" else None, record["wall_seconds"])


def ask_gecode(home: Home, minizinc: Path, puzzle: Puzzle) -> Verdict:
    """Gecode's own clock, which leaves out MiniZinc's compiling."""
    data = home.write("puzzle.json", json.dumps({
        "size": len(puzzle.clues), "colours": len(puzzle.names),
        "number_clue": [[number for number, _ in row] for row in puzzle.clues],
        "colour_clue": [[colour for _, colour in row] for row in puzzle.clues],
    }))
    said = subprocess.check_output([
        minizinc, "--solver", "gecode", "--statistics", "--solver-time-limit",
        str(round(1000 * PEER_SECONDS)), Path(__file__).with_suffix(".mzn"), data,
    ], text=True, stderr=subprocess.DEVNULL)
    seconds = sum(map(float, re.findall(r"(?:initTime|solveTime)=(\S+)", said)))
    return Verdict(True if "-----" in said else False if "UNSATISFIABLE" in said else None, seconds)


def summarise(name: str, verdicts: list[Verdict], shared: list[int]) -> list[object]:
    times = [verdict.seconds for verdict in verdicts if verdict.solvable is not None]
    return [
        name, f"{sum(seconds <= PEER_SECONDS for seconds in times)} of {len(verdicts)}",
        f"{sum(verdicts[index].seconds for index in shared):.2f} s",
    ]


def gather() -> list[Puzzle]:
    if folder := find_peer("PONDER_SUDOKU_PUZZLES"):
        return [Puzzle.parse(path.read_text()) for path in sorted(folder.glob("*.txt"))]
    dice = random.Random(1)
    return [
        plant(dice, size, blank, stretch)
        for size in (9, 12, 16, 25) for blank in (0.3, 0.45, 0.6) for stretch in (1, 6)
    ]


def main() -> None:
    puzzles, minizinc = gather(), find_peer("PONDER_MINIZINC", "minizinc")
    with warm_home() as home:
        own = [ask_ponder(home, puzzle) for puzzle in puzzles]
        peer = [ask_gecode(home, minizinc, puzzle) for puzzle in puzzles] if minizinc else []
        textbook = ask_ponder(home, Puzzle(list("pybgr"), [[(0, 0)] * 10] * 10), "backtracking")
    print(f"\nBacktracking fills a blank 10 by 10 with 5 colours in {textbook.seconds:.3f} s.")
    at_most(f"the slowest of {len(own)} puzzles", max(verdict.seconds for verdict in own), 60)

    groups = {
        size: [verdict for verdict, puzzle in zip(own, puzzles) if len(puzzle.clues) == size]
        for size in sorted({len(puzzle.clues) for puzzle in puzzles})
    }
    print_table("Ponder", ["Size", "Decided", "Within 10 s", "The slowest", "All"], (
        [
            size, f"{sum(verdict.solvable is not None for verdict in group)} of {len(group)}",
            sum(verdict.solvable is not None and verdict.seconds <= 10 for verdict in group),
            f"{max(verdict.seconds for verdict in group):.3f} s",
            f"{sum(verdict.seconds for verdict in group):.3f} s",
        ]
        for size, group in groups.items()
    ))
    if peer:
        shared = [i for i in range(len(own)) if None not in (own[i].solvable, peer[i].solvable)]
        assert all(own[index].solvable == peer[index].solvable for index in shared)
        ours, theirs = (sum(side[index].seconds for index in shared) for side in (own, peer))
        beside("those that both decide", ours, "Gecode", theirs)
        print_table(
            "Beside Gecode",
            ["Solver", f"Decided within {PEER_SECONDS:g} s", "On those both decided"],
            [summarise("Ponder", own, shared), summarise("Gecode", peer, shared)],
        )
