"""The cube's network after ten minutes on two cores. It takes about 13 minutes."""

from bench.cube_learning import LONG, print_beams, print_trainings
from support.measure import warm_home


def main() -> None:
    with warm_home() as home:
        print_trainings(home, "Ten minutes", [LONG])
        print_beams(home, [(LONG, "", 100), (LONG, "--no-table", 100)])
