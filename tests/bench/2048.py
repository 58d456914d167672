"""2048: strength and speed, beside nneonneo/2048-ai and moporgic/TDL2048.

PONDER_PARTS picks among the parts below, by name and with commas; by default all are run.

PONDER_NNEONNEO is a program around that engine's search: `PROGRAM GAMES DEPTH` plays on one thread
and prints the mean score, the share of games with a 2048, the moves made, the moves evaluated and
the seconds. PONDER_TDL2048 is that trainer's own program, built with `make BMI2=no`.
"""

import os
import re
import statistics
import subprocess
from collections.abc import Callable
from pathlib import Path
from typing import Any

from support.home import Home
from support.measure import find_peer, print_table, warm_home
from support.scores import at_least, at_most, beside

# The seeds, from 1; the games with each; and the options.
STRENGTH = [
    (1, 500, "--depth 2"),
    (2, 100, "--depth 3"),
    (2, 40, "--player minimax --depth 4"),
    (10, 10, "--player minimax --heuristic course --depth 5"),
    (1, 10000, "--player random"),
    (1, 200, "--placer minimax"),
    (1, 200, "--placer minimax --player minimax"),
    (1, 20, "--placer minimax --placer-heuristic course"),
    (1, 50, "--placer cell"),
]
MEANS_WANTED = {
    "--depth 3": 70_000,
    "--player minimax --depth 4": 40_000,
    "--player ntuple --model net --depth 1": 105_000,
    "--player ntuple --model net --depth 2": 150_000,
}
TILES = (2048, 8192, 16384)
HEADINGS = ["Games", "Mean score", *map(str, TILES)]


def play(home: Home, games: int, options: str) -> Any:
    return home.json("2048", "play", "--games", games, *options.split(), seconds=3600)


def sum_up(games: list[Any]) -> list[object]:
    scores = [game["score"] for game in games]
    error = statistics.stdev(scores) / len(games) ** 0.5
    rates = (sum(game["max_tile"] >= tile for game in games) / len(games) for tile in TILES)
    mean = f"{statistics.mean(scores):,.0f} ± {error:,.0f}"
    return [len(games), mean, *(f"{rate:.0%}" for rate in rates)]


def print_strength(home: Home, title: str, trials: list[tuple[int, int, str]]) -> None:
    def row(seeds: int, games: int, options: str) -> list[object]:
        records = (play(home, games, f"{options} --seed {seed + 1}") for seed in range(seeds))
        played = [game for each in records for game in each["result"]["games"]]
        mean = statistics.mean(game["score"] for game in played)
        wins = 100 * statistics.mean(game["max_tile"] >= 2048 for game in played)
        if options in MEANS_WANTED:
            at_least(f"mean score, `{options}`", mean, MEANS_WANTED[options])
        if options == "--placer minimax":
            at_most(f"mean score, `{options}`", mean, 1000, "")
        elif options.endswith(("--depth 3", "--depth 5")):
            at_least(f"games won, `{options}`", wins, 95 if "3" in options else 35, "%")
        return [options, *sum_up(played)]

    print_table(title, ["Options", *HEADINGS], (row(*trial) for trial in trials))


def speed(home: Home) -> None:
    rows = []
    theirs = None
    if peer := find_peer("PONDER_NNEONNEO"):
        _, _, moves, nodes, took = map(float, subprocess.check_output([peer, "20", "3"]).split())
        theirs = took / moves
        rows.append(["nneonneo, depth 3", f"{1e3 * took / moves:.3f}", f"{nodes / took / 1e6:.1f}"])
    for games, options in [
        (20, "--depth 3"), (4, "--player minimax --depth 4"),
        (1, "--player minimax --heuristic course --depth 5"), (100, "--placer minimax"),
    ]:
        record = play(home, games, f"{options} --threads 1")
        result, took = record["result"], record["wall_seconds"]
        rows.append(
            [options, f"{1e3 * took / result['moves']:.3f}", f"{result['nodes'] / took / 1e6:.1f}"]
        )
        if options == "--depth 3":
            beside("a move at depth 3", took / result["moves"], "nneonneo", theirs, 1)
        elif options == "--placer minimax":
            at_most("a tile placed, and the reply", 1e3 * took / result["moves"], 1, "ms")
    print_table("Speed, on one thread", ["", "ms a move", "Million nodes a second"], rows)


def thinking(home: Home) -> None:
    """A game's score varies by half of the mean, so ten games cannot tell 180,000 from 250,000."""
    record = play(home, 40, "--think-ms 5")
    result = record["result"]
    at_least("mean score, 5 ms a move", result["mean_score"], 200_000)
    print_table(
        "Expectimax with 5 ms a move", [*HEADINGS, "ms a move"],
        [[*sum_up(result["games"]), f"{1e3 * record['cpu_seconds'] / result['moves']:.1f}"]],
    )


def pace(seconds: float, moves: float, mean: float) -> list[object]:
    return [f"{seconds:.0f}", f"{moves / seconds / 1e6:.2f}", f"{mean:,.0f}"]


def train_peer(peer: Path, seconds: float) -> tuple[float, float, float]:
    """It trains in blocks of 1,000 games, and is stopped after the one that passes the time."""
    command = [str(peer), "-n", "4x6patt", "-a", "1.0", "-l", "0.5", "-t", "1000"]
    took = moves = 0.0
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as trainer:
        for line in trainer.stdout or ():
            if block := re.match(r"\d+/\d+ (\d+)ms ([\d.]+)ops", line):
                took += int(block[1]) / 1e3
                moves += int(block[1]) / 1e3 * float(block[2])
            elif (last := re.match(r"local: +avg=(\d+)", line)) and took >= seconds:
                trainer.kill()
                return took, moves, int(last[1])
    raise RuntimeError(f"{peer} ended early")


def training(home: Home) -> None:
    peer = find_peer("PONDER_TDL2048")
    theirs = train_peer(peer, 60) if peer else None
    rows = [["TDL2048", *pace(*theirs)]] if theirs else []
    record = home.json(
        "2048", "train", "--seconds", 240, "--threads", 1, "--output", "net", seconds=3600
    )
    points = home.connect().series("job.metrics", record["id"])
    for seconds in (60, 240):
        gaps = [abs(point["elapsed"] - seconds) for point in points]
        point = points[gaps.index(min(gaps))]
        took, metrics = point["elapsed"], point["metrics"]
        rows.append(["Ponder", *pace(took, metrics["moves"], metrics["mean_score"])])
        if seconds == 60:
            rate = theirs[1] / theirs[0] if theirs else None
            beside("training", metrics["moves"] / took, "TDL2048", rate, 1.3, "moves/s")
            at_least("mean score after 60 s of it", metrics["mean_score"], 70_000)
    print_table(
        f"Training on one thread, ours in {record['peak_memory_mib']} MiB",
        ["", "Seconds", "Million moves a second", "Mean of the last 1,000 games"], rows,
    )
    print_strength(home, "That model", [
        (1, 1000, "--player ntuple --model net --depth 1"),
        (1, 100, "--player ntuple --model net --depth 2"),
    ])


PARTS: dict[str, Callable[[Home], None]] = {
    "speed": speed,
    "training": training,
    "thinking": thinking,
    "strength": lambda home: print_strength(home, "Strength, whatever the clock", STRENGTH),
}


def main() -> None:
    with warm_home() as home:
        for part in os.environ.get("PONDER_PARTS", ",".join(PARTS)).split(","):
            PARTS[part](home)
