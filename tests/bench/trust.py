"""What a long history, busy cores, stubborn clients and large inputs cost."""

import json
import os
import re
import shutil
import statistics
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from support.excesses import EXCESSES
from support.growth import tenfold
from support.history import lengthen
from support.home import Home
from support.measure import print_table, seconds, warm_home
from support.rpc import request
from support.scores import at_most
from support.screen import Screen, Workbench

Row = tuple[str, str]
SUDOKU = "3..8..2......5263.1......8.5...8.1...3.....7...8.6...4.7......5.2693......1..8..3\n"
WHEEL_STEPS = 60


def timed(what: str, action: Callable[[], object], repeats: int, limit_ms: float = 0) -> Row:
    times = []
    for _ in range(repeats):
        time.sleep(0.01)
        times.append(1000 * seconds(action))
    if limit_ms:
        at_most(f"{what}, at worst", max(times), limit_ms, "ms")
    return what, f"{statistics.median(times):.1f} ms, and at worst {max(times):.1f} ms"


def resident_mib(pid: int) -> float:
    return int(re.findall(r"VmRSS:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) / 1024


def scrolling_cost(screen: Screen, home: Home) -> float:
    """The window's processor time for a step of the wheel, in milliseconds."""
    window = Workbench(screen, home, "--page", "jobs")

    def settled_ticks() -> int:
        counts = [-2, -1]
        while counts[-1] != counts[-2]:
            time.sleep(0.5)
            fields = Path(f"/proc/{window.process.pid}/stat").read_text().split(") ")[1].split()
            counts.append(int(fields[11]) + int(fields[12]))
        return counts[-1]

    screen.tool("xdotool", "mousemove", "--window", window.window, 600, 400)
    before = settled_ticks()
    screen.tool("xdotool", "click", "--repeat", WHEEL_STEPS, "--delay", 100, 5)
    ticks = settled_ticks() - before
    window.quit()
    return 1000 * ticks / os.sysconf("SC_CLK_TCK") / WHEEL_STEPS


def with_history(count: int, screen: Screen | None) -> Iterator[Row]:
    with warm_home() as home:
        lengthen(home, count)
        os.sync()
        starts = []
        for _ in range(3):
            home.stop_daemon()
            starts.append(seconds(lambda: home.run("daemon", "start")))
        at_most(f"starting with {count:,} jobs", statistics.median(starts), 1)
        yield f"Starting with {count:,} jobs", f"{1000 * statistics.median(starts):.0f} ms"
        yield timed("  ponder jobs", lambda: home.run("jobs"), 3)
        if screen is not None:
            yield "  A step of the wheel on the Jobs page", f"{scrolling_cost(screen, home):.0f} ms"


def under_training() -> Iterator[Row]:
    with warm_home() as home:
        client = home.connect()
        job = home.detach("2048", "train", "--network", "small", "--seconds", 600)
        client.call("job.watch", id=job)
        client.hear("job.progress", job)
        info = partial(client.call, "daemon.info")
        solve = partial(home.run, "maze", "solve", "--example", "rooms")
        yield timed("daemon.info, with every core training", info, 300, 20)
        yield timed("A quick solve, with every core training", solve, 100, 200)

        pid = info()["pid"]
        before = resident_mib(pid)
        for _ in range(20):
            deaf, halting = home.connect(), home.connect()
            deaf.socket.setblocking(False)
            with suppress(BlockingIOError):
                deaf.socket.sendall(f"{json.dumps(request('modules.list', 1))}\n".encode() * 1000)
            halting.socket.sendall(b'{"jsonrpc": ')
        time.sleep(2)
        yield timed("daemon.info, with 20 clients that never read and 20 that halt", info, 100, 20)
        yield "  The memory that those cost", f"{resident_mib(pid) - before:.0f} MiB"


def refusals(home: Home) -> Row:
    times, peaks = [], []
    for words in (excess.words(home) for excess in EXCESSES):
        began = time.perf_counter()
        peaks.append(home.json(*words, status=2)["peak_memory_mib"])
        times.append(time.perf_counter() - began)
    at_most("the slowest refusal past a limit", max(times), 1)
    at_most("the largest", max(peaks), 100, "MiB")
    return (f"The worst of {len(times)} refusals past a limit",
            f"{1000 * max(times):.0f} ms, and {max(peaks)} MiB")


GROWTHS: list[tuple[str, str, int, Callable[[int], str]]] = [
    ("maze solve --algorithm bfs --from 0,0 --to 0,1", "rows of 1,000", 500,
     lambda n: ("0" * 1000 + "\n") * n),
    ("gridworld solve --iterations 5", "rows of 300", 300, lambda n: ("0," * 299 + "1\n") * n),
    ("tree solve --algorithm minimax", "leaves", 60_000, lambda n: str([[1, 2, 3, 4]] * (n // 4))),
    ("cube solve --algorithm bfs", "cubes", 500, lambda n: "R U\n" * n),
    ("sudoku solve", "puzzles", 500, lambda n: SUDOKU * n),
    ("hmm decode --example casino", "sequences", 20_000, lambda n: "1 3 3 2 3\n" * n),
    ("authors classify --example voices", "lines", 5000, lambda n: "The wind rose again.\n" * n),
    ("network train --epochs 1 --batch 256", "rows", 20_000, lambda n: "1,1,a\n2,3,b\n" * (n // 2)),
]


def main() -> None:
    screen = Screen() if shutil.which("Xvfb") and shutil.which("xdotool") else None
    try:
        rows = [*with_history(300, screen), *with_history(10_000, screen)]
    finally:
        if screen is not None:
            screen.close()
    rows += under_training()
    with warm_home() as home:
        print_table("Under load", ["What", "Measured"], [*rows, refusals(home)])
        print_table("Ten times the input", ["Command", "Input", "Once", "Ten times", "Ratio"], (
            [command, f"{size:,} {items}", *tenfold(home, make, size, *command.split())]
            for command, items, size, make in GROWTHS
        ))
