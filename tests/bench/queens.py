"""Queens: the local searches and the count, with nothing read or written."""

import statistics

from support.measure import print_table, run_program


def seconds(*words: object) -> float:
    return float(run_program("queens", *words).split()[0])


def search(algorithm: str, size: int) -> str:
    median = statistics.median(seconds(algorithm, size, seed) for seed in range(1, 6))
    return f"{1000 * median:.2f} ms"


def main() -> None:
    sizes = (200, 10**6, 10**7)
    print_table(
        "One thread, from a greedy start: the median of seeds 1 to 5",
        ["Algorithm", *(f"{size:,} queens" for size in sizes)],
        ([name, *(search(name, size) for size in sizes)] for name in ("swap", "min-conflicts")),
    )

    rounds = [(seconds("count", 16, 1), seconds("count", 16, 2)) for _ in range(3)]
    one, two = (statistics.median(times) for times in zip(*rounds))
    print_table(
        "Counting 16 queens: the median of 3", ["One thread", "Two threads", "Ratio"],
        [[f"{one:.2f} s", f"{two:.2f} s", f"{one / two:.2f}"]],
    )


if __name__ == "__main__":
    main()
