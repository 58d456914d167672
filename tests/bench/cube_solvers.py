"""The 3×3×3's own solvers beside their peers, with nothing read or written.

PONDER_MIN2PHASE        the folder of min2phase's compiled classes
PONDER_VCUBE            vcube's vc-optimal, built with its table 104
PONDER_CUBE_STATES      facelets for two-phase, a cube a line; by default 500 random cubes
PONDER_CUBE_SCRAMBLES   more scrambles for idastar, such as Korf's, each timed by itself
"""

import os
import random
import statistics
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

from support.cubes import FACES, SOLVED, turned
from support.measure import find_peer, print_table, run_program
from support.scores import at_most, beside

ROUNDS = 3


class Timing(NamedTuple):
    preparing: float
    lengths: list[int]
    seconds: float  # for a cube, on average

    def __str__(self) -> str:
        return f"{1000 * self.seconds:.2f} ms" if self.seconds < 1 else f"{self.seconds:.1f} s"


def run_peer(command: list[object], lines: list[str]) -> str:
    return subprocess.run(
        list(map(str, command)), input="\n".join([*lines, ""]), capture_output=True, text=True,
        check=True,
    ).stdout


def read_timing(output: str) -> Timing:
    (preparing,), *rows = map(str.split, output.splitlines())
    mean = statistics.mean(float(row[2]) for row in rows)
    return Timing(float(preparing), [int(row[0]) for row in rows], mean)


def ponder(algorithm: str, cubes: list[str], most: int = 20, threads: int = 1) -> Timing:
    lines = "\n".join([*cubes, ""])
    return read_timing(run_program("cube-solving", algorithm, most, threads, stdin=lines))


def min2phase(classes: Path, cubes: list[str], most: int) -> Timing:
    timer = Path(__file__).with_name("Min2phaseTimer.java")
    return read_timing(run_peer(["java", "-cp", classes, timer, most], cubes))


def vcube(program: Path, scrambles: list[str]) -> Timing:
    output = run_peer([program, "--coord=104", "--workers=1", "--ordered"], scrambles)
    rows = list(map(str.split, output.splitlines()))
    return Timing(0, [int(row[2]) for row in rows], statistics.mean(float(row[1]) for row in rows))


def median(timings: list[Timing]) -> Timing:
    return sorted(timings, key=lambda timing: timing.seconds)[len(timings) // 2]


def compare(
    what: str, ours: list[Timing], peer: str, theirs: list[Timing], wanted: float
) -> list[object]:
    beside(what, median(ours).seconds, peer, median(theirs).seconds if theirs else None, wanted)
    if not theirs:
        return [median(ours), "", ""]
    return [median(ours), median(theirs), f"{median(theirs).seconds / median(ours).seconds:.1f}"]


def race_two_phase(peer: Path | None, cubes: list[str], most: int) -> list[object]:
    ours, theirs = [], []
    for _ in range(ROUNDS):
        ours.append(ponder("two-phase", cubes, most))
        theirs += [min2phase(peer, cubes, most)] if peer else []
    length = f"{statistics.mean(ours[0].lengths):.2f}"
    return [most, length, *compare(f"`two-phase`, {most} moves", ours, "min2phase", theirs, 1.5)]


def race_idastar(peer: Path | None, name: str, scrambles: list[str]) -> list[object]:
    cubes = [turned(SOLVED, moves) for moves in scrambles]
    one, two, theirs = [], [], []
    for _ in range(ROUNDS if len(cubes) > 1 else 1):
        one.append(ponder("idastar", cubes))
        two.append(ponder("idastar", cubes, threads=2))
        theirs += [vcube(peer, scrambles)] if peer else []
    assert all(timing.lengths == one[0].lengths for timing in two + theirs)
    length = f"{statistics.mean(one[0].lengths):.1f}"
    return [name, length, *compare(f"`idastar`, {name}", one, "vcube", theirs, 1), median(two)]


def scramble(dice: random.Random, depth: int) -> str:
    """No two neighbouring turns share an axis, so there is seldom a shorter solution."""
    faces: list[int] = []
    while len(faces) < depth:
        face = dice.randrange(6)
        if not faces or face % 3 != faces[-1] % 3:
            faces.append(face)
    return " ".join(FACES[face] + dice.choice(["", "2", "'"]) for face in faces)


def read_lines(variable: str) -> list[str]:
    path = find_peer(variable)
    return path.read_text(encoding="utf-8").splitlines() if path else []


def measure() -> None:
    dice = random.Random(1)
    small = ponder("two-phase", [SOLVED]).preparing
    at_most("building the tables of `two-phase`", small, 1)
    large = ponder("idastar", [turned(SOLVED, scramble(dice, 12))], threads=2).seconds
    at_most("building the table of `idastar`", large, 120)
    print_table(
        "Building and storing the tables",
        ["two-phase, one thread", "idastar, two threads"], [[f"{small:.2f} s", f"{large:.1f} s"]],
    )

    cubes = read_lines("PONDER_CUBE_STATES")
    cubes = cubes or run_program("cube-solving", "random", 500, 1).split()
    peer = find_peer("PONDER_MIN2PHASE")
    print_table(
        f"two-phase: the mean of {len(cubes)} cubes, in the median of {ROUNDS} rounds",
        ["At most", "Mean length", "Ponder", "min2phase", "Ratio"],
        (race_two_phase(peer, cubes, most) for most in (21, 20)),
    )

    sets = {
        f"{count} of {depth} moves": [scramble(dice, depth) for _ in range(count)]
        for depth, count in ((13, 40), (14, 20), (15, 10))
    }
    sets |= {f"Given {n}": [line] for n, line in enumerate(read_lines("PONDER_CUBE_SCRAMBLES"), 1)}
    peer = find_peer("PONDER_VCUBE")
    print_table(
        f"idastar: the mean for a cube, in the median of {ROUNDS} rounds, or in one if given",
        ["Scrambles", "Mean length", "Ponder, one thread", "vcube", "Ratio", "Two threads"],
        (race_idastar(peer, name, scrambles) for name, scrambles in sets.items()),
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as cache:
        os.environ["XDG_CACHE_HOME"] = cache
        measure()
