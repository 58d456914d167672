"""Timing and reporting, for the benchmarks."""

import os
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from support.home import BUILD, Home
from support.scores import SCORES


class MeasuredHome(Home):
    def json(self, *words: object, **how: Any) -> Any:
        record = super().json(*words, **how)
        if record.get("peak_memory_mib"):
            SCORES.note_memory(record["peak_memory_mib"])
        return record


@contextmanager
def warm_home() -> Iterator[Home]:
    """A home whose daemon is up, without the settings that help the sanitizers."""
    home = MeasuredHome()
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


def run_program(name: str, *words: object, stdin: str = "") -> str:
    """What the C program tests/bench/NAME.c prints."""
    with tempfile.NamedTemporaryFile("r") as peak:
        command = ["time", "--format=%M", "--output", peak.name, BUILD / f"tests/bench-{name}"]
        output = subprocess.check_output(list(map(str, [*command, *words])), input=stdin, text=True)
        SCORES.note_memory(int(peak.read()) / 1024)
    return output


def find_peer(variable: str, program: str | None = None) -> Path | None:
    """A peer or a folder of inputs: where the variable says, or else on PATH. Says if it is not."""
    found = os.environ.get(variable) or (program and shutil.which(program))
    if not found:
        print(f"\n{variable} is not set, so what needs it is left out.")
    return Path(found) if found else None


def find_python_with(variable: str, package: str) -> Path | None:
    """Where the variable says; or else micromamba installs conda-forge's package in the cache."""
    prefix = Path.home() / ".cache/ponder-peers" / package
    if variable in os.environ or not shutil.which("micromamba"):
        return find_peer(variable)
    if not (prefix / "bin/python").exists():
        command = ["micromamba", "create", "-qy", "-p", str(prefix), "-c", "conda-forge", package]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return prefix / "bin/python"


def print_table(title: str, headings: list[str], rows: Iterable[Iterable[object]]) -> None:
    print(f"\n### {title}\n\n| {' | '.join(headings)} |\n|{'---|' * len(headings)}")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)
