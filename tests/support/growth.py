"""How a command's time grows with its input, for the benchmarks."""

import statistics
from collections.abc import Callable, Sequence
from typing import Any

from support.home import Home


def time_job(home: Home, text: str, words: Sequence[object]) -> tuple[float, Any]:
    """The median of three jobs' own clocks, reading and writing included, and the result."""
    file = home.write("input.txt", text)
    records = [home.json(*words, file, "--no-history") for _ in range(3)]
    return statistics.median(record["wall_seconds"] for record in records), records[0]["result"]


def tenfold(home: Home, make: Callable[[int], str], size: int, *words: object) -> list[str]:
    """The cells of a row: the times at `size` and at ten times that, and their ratio."""
    small, large = (time_job(home, make(count), words)[0] for count in (size, 10 * size))
    return [f"{1000 * small:.0f} ms", f"{1000 * large:.0f} ms", f"{large / small:.1f}"]
