"""Reading the tables of sweeps."""

import csv

from support.home import Home

Row = dict[str, str]


def read_table(home: Home, name: str = "table.csv") -> list[Row]:
    with (home.folder / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, strict=True))


def sweep(home: Home, *words: object) -> list[Row]:
    home.run("sweep", "--output", "table.csv", *words)
    return read_table(home)


def unmeasured(rows: list[Row]) -> list[list[tuple[str, str]]]:
    """With the order of the columns, and without the two that differ from run to run."""
    return [list(row.items())[:-2] for row in rows]


def detach_sweep(home: Home, *words: object) -> int:
    return int(home.run("sweep", "--detach", "--output", "table.csv", *words).stdout)
