"""Decision processes: ten times the states, and a sweep beside SciPy's sparse matrices."""

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from support.growth import tenfold, time_job
from support.home import Home
from support.measure import print_table, seconds, warm_home
from support.scores import beside

SIZE, ACTIONS, OUTCOMES = 3000, 3, 3
DISCOUNT, SWEEPS = 0.9, 5000


def draw(size: int) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """Each action's next states, all as likely, and its reward."""
    dice = np.random.default_rng(1)
    nexts = dice.integers(size, size=(ACTIONS, size, OUTCOMES))
    return nexts, dice.integers(-9, 9, (ACTIONS, size))


def make(size: int) -> str:
    nexts, rewards = (array.tolist() for array in draw(size))
    return "".join(
        f"{state} a{action} {after} 1/{OUTCOMES} {rewards[action][state]}\n"
        for state in range(size) for action in range(ACTIONS) for after in nexts[action][state]
    )


def compare(home: Home) -> list[str]:
    """SciPy's time is of the sweeps alone."""
    nexts, rewards = draw(SIZE)
    starts = np.arange(0, nexts.size + 1, OUTCOMES)
    chances = sparse.csr_matrix(
        (np.full(nexts.size, DISCOUNT / OUTCOMES), nexts.ravel(), starts), (ACTIONS * SIZE, SIZE)
    )
    values, paid = np.zeros(SIZE), rewards.astype(float)

    def sweep() -> None:
        for _ in range(SWEEPS):
            values[:] = (paid + (chances @ values).reshape(ACTIONS, SIZE)).max(axis=0)

    theirs = seconds(sweep)
    words = ["mdp", "solve", "--discount", DISCOUNT, "--iterations", SWEEPS]
    ours, result = time_job(home, make(SIZE), words)
    assert np.allclose([result["values"][str(state)] for state in range(SIZE)], values)
    beside("value iteration", ours, "SciPy", theirs)
    return [f"{ours:.2f} s", f"{theirs:.2f} s", f"{theirs / ours:.1f}"]


def main() -> None:
    words = ["mdp", "solve", "--discount", DISCOUNT, "--algorithm"]
    with warm_home() as home:
        print_table(
            f"The whole job, with {ACTIONS * OUTCOMES} lines a state",
            ["Algorithm", f"{SIZE:,} states", f"{10 * SIZE:,} states", "Ratio"],
            ([name, *tenfold(home, make, SIZE, *words, name)]
             for name in ("value-iteration", "policy-iteration")),
        )
        print_table(
            f"{SWEEPS:,} sweeps of {SIZE:,} states", ["Ponder", "SciPy", "Ratio"], [compare(home)]
        )
