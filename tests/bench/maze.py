"""`ponder maze scenarios` beside warthog, on one thread.

PONDER_MAZE_MAPS is a folder of Moving AI maps, each NAME.map with its NAME.map.scen. PONDER_WARTHOG
and PONDER_WARTHOG_JPS are the programs of warthog-core and warthog-jps. Both sides run every
PONDER_MAZE_EVERY-th scenario for A* (by default all), and always all of them for JPS.

The search time leaves reading and writing aside on both sides: Ponder's includes its tables, and
warthog's is the sum of the times that it reports. The whole time is that of each command. Each is
the least of three runs, taken in turn, and both sides check every cost.
"""

import csv
import os
import subprocess
import time
from functools import partial
from pathlib import Path

from support.home import Home
from support.measure import find_peer, print_table, run_program, seconds, warm_home
from support.scores import beside

REPEATS = 3
LEAST_MAP_BYTES = 10_000  # a smaller map is done in under a millisecond, and has no target


def sample(home: Home, scenarios: Path, every: int) -> Path:
    version, *lines = scenarios.read_text().strip().splitlines()
    return home.write(f"{every}-{scenarios.name}", "\n".join([version, *lines[::every], ""]))


def time_ponder(home: Home, chart: Path, scenarios: Path, algorithm: str) -> list[float]:
    """The search, and the whole command on one thread and on two."""
    words = "maze", "scenarios", chart, "--scenarios", scenarios, "--algorithm", algorithm
    return [
        float(run_program("maze-search", chart, scenarios, algorithm)),
        *(seconds(partial(home.run, *words, "--no-history", "--threads", n)) for n in (1, 2)),
    ]


def time_warthog(program: Path, chart: Path, scenarios: Path, algorithm: str) -> list[float]:
    """The search, and the whole command."""
    began = time.perf_counter()
    table = subprocess.check_output(
        [program, "--alg", algorithm, "--map", chart, "--scen", scenarios, "--checkopt"],
        text=True, stderr=subprocess.DEVNULL,
    )
    whole = time.perf_counter() - began
    rows = csv.DictReader(table.splitlines(), delimiter="\t")
    return [sum(int(row["nanos"]) for row in rows) / 1e9, whole]


def least(rounds: list[list[float]]) -> list[float]:
    return [min(times) for times in zip(*rounds)]


def measure(
    home: Home, chart: Path, every: int, algorithm: str, peer: Path | None, theirs: list[str]
) -> list[object]:
    scenarios = sample(home, Path(f"{chart}.scen"), every)
    search, whole, on_two, *others = least([
        time_ponder(home, chart, scenarios, algorithm)
        + [each for name in theirs if peer for each in time_warthog(peer, chart, scenarios, name)]
        for _ in range(REPEATS)
    ])
    wanted = 0 if chart.stat().st_size < LEAST_MAP_BYTES else 2.5 if algorithm == "astar" else 1
    beside(f"{algorithm}, {chart.stem}", search, "warthog", others[0] if others else None, wanted)
    return [
        chart.stem, len(scenarios.read_text().splitlines()) - 1, f"{search:.3f}",
        *(f"{other:.3f} ({other / search:.1f}×)" for other in others[::2]),
        f"{whole:.3f}", f"{on_two:.3f}", *(f"{other:.3f}" for other in others[1:2]),
    ]


def main() -> None:
    folder = find_peer("PONDER_MAZE_MAPS")
    if folder is None:
        return
    charts = [chart.resolve() for chart in sorted(folder.glob("*.map"))]
    every = int(os.environ.get("PONDER_MAZE_EVERY", 1))
    with warm_home() as home:
        for algorithm, step, peer, theirs in [
            ("astar", every, find_peer("PONDER_WARTHOG", "warthog"), ["astar"]),
            ("jps", 1, find_peer("PONDER_WARTHOG_JPS", "warthog-jps"), ["jps", "jps2", "jps2+"]),
        ]:
            names = [f"warthog {name}" for name in theirs if peer]
            print_table(
                f"Maze scenarios by {algorithm}, in seconds",
                ["Map", "Scenarios", "Search", *names, "Whole", "On 2 threads",
                 *(f"{name}, whole" for name in names[:1])],
                (measure(home, chart, step, algorithm, peer, theirs) for chart in charts),
            )
