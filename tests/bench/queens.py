"""Queens: the local searches and the count, with nothing read or written."""

import statistics
from concurrent.futures import ThreadPoolExecutor

from support.measure import print_table, run_program
from support.scores import at_most, beside

SECONDS_WANTED = {
    ("swap", 10**6): 0.05, ("swap", 10**7): 0.9,
    ("min-conflicts", 10**6): 0.2, ("min-conflicts", 10**7): 2.5,
}


def seconds(*words: object) -> float:
    return float(run_program("queens", *words).split()[0])


def search(algorithm: str, size: int) -> str:
    median = statistics.median(seconds(algorithm, size, seed) for seed in range(1, 6))
    if limit := SECONDS_WANTED.get((algorithm, size)):
        at_most(f"`{algorithm}`, {size:,} queens", median, limit)
    return f"{1000 * median:.2f} ms"


def side_by_side() -> float:
    """Two counts that share nothing, which shows what the second core is worth."""
    with ThreadPoolExecutor(2) as pool:
        return statistics.mean(pool.map(lambda _: seconds("count", 16, 1), range(2)))


def main() -> None:
    sizes = (200, 10**6, 10**7)
    print_table(
        "One thread, from a greedy start: the median of seeds 1 to 5",
        ["Algorithm", *(f"{size:,} queens" for size in sizes)],
        ([name, *(search(name, size) for size in sizes)] for name in ("swap", "min-conflicts")),
    )

    rounds = [(seconds("count", 16, 1), seconds("count", 16, 2), side_by_side()) for _ in range(7)]
    one, two, both = (statistics.median(times) for times in zip(*rounds))
    at_most("counting 16", one, 5.5)
    beside("on two cores", two, "one", one, 1.8)
    print_table(
        "Counting 16 queens: the median of 7",
        ["One thread", "Two threads", "Ratio", "The ratio of two separate processes"],
        [[f"{one:.2f} s", f"{two:.2f} s", f"{one / two:.2f}", f"{2 * one / both:.2f}"]],
    )
