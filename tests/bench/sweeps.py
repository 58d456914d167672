"""What a sweep costs for each run, whether its memory grows, and how long the bundled ones take."""

from support.home import Home
from support.measure import print_table, warm_home
from support.scores import at_most


def measure(home: Home, count: int) -> list[object]:
    record = home.json(
        "sweep", "--repeat", count, "--output", "table.csv", "--", "queens", "solve", "--size", 8
    )
    assert record["result"]["done"] == count
    if count == 10_000:
        at_most(f"{count:,} small runs", record["wall_seconds"], 120)
    return [
        f"{count:,}", f"{record['wall_seconds']:.1f}",
        f"{record['wall_seconds'] / count * 1000:.1f}", record["peak_memory_mib"],
    ]


def bundled(home: Home, name: str) -> list[object]:
    record = home.json("sweep", "--example", name, seconds=1200)
    at_most(f"the experiment `{name}`", record["wall_seconds"], 120)
    counts = (record["result"][key] for key in ("done", "stopped", "failed"))
    return [name, f"{record['wall_seconds']:.1f}", *counts]


def main() -> None:
    with warm_home() as home:
        print_table(
            "Sweeps of eight queens, on all cores", ["Runs", "Seconds", "ms a run", "Peak MiB"],
            [measure(home, count) for count in (1000, 10000)],
        )
        lab = next(each for each in home.json("modules")["modules"] if each["name"] == "lab")
        print_table(
            "The bundled experiments", ["Name", "Seconds", "Done", "At a limit", "Failed"],
            (bundled(home, name) for name in lab["actions"][0]["examples"]),
        )
