"""Timing and reporting, for the benchmarks."""

import os
import shutil
import statistics
import subprocess
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from support.home import BUILD, Home


@contextmanager
def warm_home() -> Iterator[Home]:
    """A home whose daemon is up, without the settings that help the sanitizers."""
    home = Home()
    del home.env["G_SLICE"]
    try:
        home.run("daemon", "start")
        yield home
    finally:
        home.close()


def seconds(action: Callable[[], object]) -> float:
    began = time.perf_counter()
    action()
    return time.perf_counter() - began


def median_seconds(action: Callable[[], object], repeats: int) -> float:
    return statistics.median(seconds(action) for _ in range(repeats))


def run_program(name: str, *words: object) -> str:
    """What the C program tests/bench/NAME.c prints."""
    return subprocess.check_output([BUILD / f"tests/bench-{name}", *map(str, words)], text=True)


def find_peer(variable: str, program: str | None = None) -> Path | None:
    """A peer or a folder of inputs: where the variable says, or else on PATH. Says if it is not."""
    found = os.environ.get(variable) or (program and shutil.which(program))
    if not found:
        print(f"\n{variable} is not set, so what needs it is left out.")
    return Path(found) if found else None


def print_table(title: str, headings: list[str], rows: Iterable[Iterable[object]]) -> None:
    print(f"\n### {title}\n\n| {' | '.join(headings)} |\n|{'---|' * len(headings)}")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)
