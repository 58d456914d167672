"""Value iteration on a million cells, beside one on `scipy.sparse`; and whole jobs."""

import math
import statistics
from pathlib import Path
from typing import Any

import numpy as np
from scipy import sparse

from support.home import Home
from support.measure import print_table, run_program, seconds, warm_home
from support.scores import at_most, beside

SIDE = 1000
ROUNDS = 5
SLOW_SWEEPS, FAST_SWEEPS = 10, 200
DISCOUNT, LIVING_REWARD, NOISE = 0.9, -0.01, (0.6, 0.15, 0.1, 0.15)


class SparseWorld:
    """One CSR matrix for each action, from the open cells to all cells."""

    def __init__(self, path: Path) -> None:
        words = np.array([line.split(",") for line in path.read_text().splitlines()]).ravel()
        self.rewards = np.where(words == "-", "0", words).astype(float)
        self.states = np.flatnonzero(words == "0")
        is_free = np.pad((words != "-").reshape(SIDE, SIDE), 1)
        rows, columns = np.divmod(self.states, SIDE)
        ends = [
            self.states + is_free[rows + 1 + down, columns + 1 + right] * (down * SIDE + right)
            for down, right in ((-1, 0), (0, 1), (1, 0), (0, -1))
        ]
        count = len(self.states)
        self.matrices = [
            sparse.csr_matrix((np.repeat(NOISE, count), (
                np.tile(np.arange(count), 4),
                np.concatenate([ends[(action + turn) % 4] for turn in (0, 1, 3, 2)]),
            )), shape=(count, len(words))) for action in range(4)
        ]
        self.values: Any = None
        self.residual = math.nan

    def sweep(self, count: int) -> None:
        self.values = self.rewards.copy()
        before = self.values[self.states]
        for _ in range(count):
            best = self.matrices[0] @ self.values
            for matrix in self.matrices[1:]:
                np.maximum(best, matrix @ self.values, out=best)
            best *= DISCOUNT
            best += LIVING_REWARD
            self.residual = np.abs(best - before).max()
            self.values[self.states] = before = best


def measure_sweeps(path: Path) -> None:
    peer = SparseWorld(path)
    times: list[list[float]] = []
    for _ in range(ROUNDS):
        theirs = seconds(lambda: peer.sweep(SLOW_SWEEPS)) / SLOW_SWEEPS
        plain, total = map(float, run_program("gridworld", path, SLOW_SWEEPS, 1, 1).split())
        assert math.isclose(total, peer.values.sum(), rel_tol=1e-9), "the two disagree"
        tuned = [
            run_program("gridworld", path, FAST_SWEEPS, threads, lanes).split()[0]
            for threads, lanes in ((1, 4), (1, 8), (2, 8))
        ]
        times.append([theirs, plain / SLOW_SWEEPS, *(float(t) / FAST_SWEEPS for t in tuned)])

    rates = [len(peer.states) / statistics.median(column) / 1e6 for column in zip(*times)]
    beside("value iteration", rates[3], "SciPy", rates[0], 10, "M backups/s")
    beside("on two cores", rates[4], "one", rates[3], 1.7, "M backups/s")
    names = ["`scipy.sparse`", "plain", "AVX2", "widest, one thread", "widest, two threads"]
    print_table(
        f"Sweeps of {SIDE}×{SIDE}, with {len(peer.states):,} open cells",
        ["Sweep", "Million backups a second", "Times SciPy", "Times one thread"],
        [[name, f"{rate:.0f}", f"{rate / rates[0]:.1f}", f"{rate / rates[3]:.2f}"]
         for name, rate in zip(names, rates)],
    )


def measure_job(home: Home, path: Path, *words: object) -> list[object]:
    record = home.json("gridworld", "solve", path, "--algorithm", *words)
    bytes_a_cell = record["peak_memory_mib"] * 2 ** 20 / SIDE ** 2
    at_most(f"memory, {words[0]}", bytes_a_cell, 64, "bytes a cell")
    return [
        words[0], f"{record['result']['iterations']:,}", f"{record['wall_seconds']:.1f}",
        f"{bytes_a_cell:.0f}",
    ]


def main() -> None:
    with warm_home() as home:
        path = home.folder / "large.csv"
        home.run(
            "gridworld", "generate", "--rows", SIDE, "--columns", SIDE, "--seed", 1,
            "--goals", "0.01%", "--pits", "0.1%", "--output", path,
        )
        measure_sweeps(path)
        print_table(
            "Whole jobs, reading and writing included",
            ["Algorithm", "Iterations", "Seconds", "Peak bytes a cell"],
            [measure_job(home, path, name)
             for name in ("value-iteration", "policy-iteration", "q-learning")],
        )
