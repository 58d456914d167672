"""What the frame costs: a whole command, a cancel, monitoring, and an idle daemon."""

import json
import random
import re
import statistics
import time
from pathlib import Path
from typing import Any

from support.home import Home
from support.measure import median_seconds, print_table, run_program, seconds, warm_home
from support.scores import at_most


def maze(side: int) -> str:
    """A fifth walls, with an open rim, so that the far corner can be reached."""
    dice = random.Random(1)
    rows = ["0" + "".join(dice.choices("01", [4, 1], k=side - 2)) + "0" for _ in range(side - 2)]
    return "\n".join([f"# from 0,0 to {side - 1},{side - 1}", "0" * side, *rows, "0" * side])


def long_jobs(home: Home) -> dict[str, dict[str, Any]]:
    walls = {"path": str(home.write("large.txt", maze(3000)))}
    grid = {"path": str(home.write("grid.csv", "\n".join(["0," * 199 + "1"] * 200)))}
    return {
        "A* on a 3000×3000 maze": {
            "module": "maze", "action": "solve", "params": {"file": walls},
        },
        "20,000 sweeps of a 200×200 grid": {
            "module": "gridworld", "action": "solve",
            "params": {"file": grid, "iterations": 20_000, "threads": 1},
        },
    }


def stop_seconds(home: Home, job: dict[str, Any]) -> float:
    """From the signal that cancels a worker until it turns to its answer."""
    worker = home.start("--worker", program="ponderd")
    assert worker.stdin is not None and worker.stdout is not None
    print(json.dumps(job), file=worker.stdin, flush=True)
    kinds = (line.split('"')[1] for line in worker.stdout)
    assert "progress" in kinds
    worker.terminate()
    taken = seconds(lambda: "saving" in kinds)
    assert "end" in kinds
    return taken


def cancel_seconds(home: Home, job: dict[str, Any]) -> float:
    client = home.connect()
    record = client.call("job.submit", **job, watch=True)
    client.hear("job.progress", record["id"])
    ended = []
    taken = seconds(lambda: ended.append(client.finish(client.call("job.cancel", id=record["id"]))))
    assert ended[0]["state"] == "cancelled"
    return taken


def monitoring_share(home: Home, job: dict[str, Any]) -> float:
    runs = (run_program("monitoring", json.dumps(job), home.folder) for _ in range(3))
    return statistics.median(float(output.splitlines()[-1]) for output in runs)


def idle_figures(home: Home) -> tuple[int, float]:
    """The times that its threads wake in three seconds, and its resident MiB."""
    process = Path(f"/proc/{home.json('daemon', 'status')['pid']}")

    def count_wakes() -> int:
        text = "".join(path.read_text() for path in process.glob("task/*/status"))
        return sum(map(int, re.findall(r"ctxt_switches:\s*(\d+)", text)))

    time.sleep(1)
    before = count_wakes()
    time.sleep(3)
    resident = re.findall(r"VmRSS:\s*(\d+)", (process / "status").read_text())[0]
    return count_wakes() - before, int(resident) / 1024


def command_seconds(home: Home, *flags: str) -> float:
    path = home.write("small.txt", maze(81))
    return median_seconds(lambda: home.run("maze", "solve", path, *flags), 41)


def main() -> None:
    with warm_home() as home:
        rows = {}
        for flags, limit in ("", 60), ("--no-history", 30):
            title = f"The whole command, 81×81 maze {flags}".strip()
            taken = command_seconds(home, *flags.split())
            at_most(title, taken * 1e3, limit, "ms")
            rows[title] = f"{taken * 1e3:.1f} ms"
        for name, job in long_jobs(home).items():
            taken = statistics.median(stop_seconds(home, job) for _ in range(5))
            at_most(f"Stopping {name}", taken * 1e3, 100, "ms")
            rows[f"From a cancel until the solver stops, {name}"] = f"{taken * 1e3:.1f} ms"
            taken = statistics.median(cancel_seconds(home, job) for _ in range(5))
            rows[f"From a cancel to the stored result, {name}"] = f"{taken * 1e3:.0f} ms"
            share = monitoring_share(home, job)
            at_most(f"Monitoring {name}", 100 * share, 3, "%")
            rows[f"Monitoring, {name}"] = f"{share:.1%}"
        rows["An idle daemon, after those jobs"] = "%d wakes in 3 s, %.1f MiB" % idle_figures(home)
    print_table("The frame", ["What", "Measured"], rows.items())
