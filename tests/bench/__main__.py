"""Runs the benchmarks named, or all. Details go to standard error, and one table to the output."""

import importlib
import sys
from contextlib import redirect_stdout
from pathlib import Path

from support.measure import print_table
from support.scores import HEADINGS, SCORES


def main() -> None:
    names = sorted(path.stem for path in Path(__file__).parent.glob("[!_]*.py"))
    chosen = []
    for wanted in sys.argv[1:]:
        found = [name for name in names if wanted in (name, name.split("_")[0])]
        if not found:
            sys.exit(f"There is no benchmark “{wanted}”. They are: {', '.join(names)}")
        chosen += found
    for name in chosen or names:
        SCORES.module, SCORES.peak_mib = name.split("_")[0], 0
        with redirect_stdout(sys.stderr):
            importlib.import_module(f"bench.{name}").main()
    print_table("Targets", HEADINGS, SCORES.rows)


main()
