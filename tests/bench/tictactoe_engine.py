"""The tic-tac-toe engine and prover: proofs, forced wins, the clock, and matches.

The matches need PONDER_GOMOKU_CLI, which is c-gomoku-cli. PONDER_WINE and PONDER_PENTAZEN are
opponents, and PONDER_GOMOKU_OPENINGS a file in the manager's offset notation; without it the
openings are random ones that the engine finds about even. PONDER_FORCED_WINS is a table with a
column `moves`, such as h8i9, and a column `vcf_own_moves_incl_five`.

PONDER_PARTS picks, with commas, among: proofs,wins,clock,alpha-beta,Wine,PentaZen
"""

import csv
import os
import re
import statistics
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path

from support.home import BUILD, Home
from support.measure import find_peer, median_seconds, print_table, run_program, warm_home
from support.scores import at_least, at_most

GAMES = [
    (3, 3, 3), (4, 3, 3), (4, 4, 3), (4, 4, 4), (5, 4, 4), (6, 4, 4), (7, 4, 4), (5, 5, 4),
    (6, 5, 4), (6, 6, 4), (5, 5, 5), (6, 5, 5), (6, 6, 5), (8, 4, 4),
]
SECONDS_WANTED = {(6, 6, 5): 1, (7, 4, 4): 2}
SCORES_WANTED = {"alpha-beta": 95, "Wine": 60, "PentaZen": 40}
WIN = 1_000_000


def proof(home: Home, rows: int, columns: int, win: int) -> list[object]:
    words = "tictactoe", "solve", "--size", f"{rows}x{columns}", "--win", win, "--no-history"
    result = home.result(*words)
    taken = median_seconds(lambda: home.run(*words), 3)
    if limit := SECONDS_WANTED.get((rows, columns, win)):
        at_most(f"proving {rows}×{columns}, {win} in a row", taken, limit)
    return [f"{rows}×{columns}, {win}", result["winner"], f"{result['nodes']:,}", f"{taken:.3f} s"]


def board_after(moves: str) -> str:
    rows = [["."] * 15 for _ in range(15)]
    for number, (letter, row) in enumerate(re.findall(r"([a-o])(\d+)", moves)):
        rows[int(row) - 1][ord(letter) - ord("a")] = "XO"[number % 2]
    return "/".join(map("".join, rows))


def forced_wins(home: Home, table: Path) -> None:
    with table.open(encoding="utf-8") as stream:
        cases = list(csv.DictReader(stream, delimiter="\t"))
    found = [home.result("tictactoe", "move", "--board", board_after(c["moves"])) for c in cases]
    short = sum(
        WIN - result["value"] < 2 * int(case["vcf_own_moves_incl_five"])
        for case, result in zip(cases, found)
    )
    print_table(
        "Forced wins", ["Positions", "Proved", "No longer than the table's", "Most nodes"],
        [[len(cases), sum(result["outcome"] == "win" for result in found), short,
          f"{max(result['nodes'] for result in found):,}"]],
    )


def first_moves(home: Home, size: int) -> Iterator[tuple[float, int]]:
    """The seconds and nodes of 10 searches that are each given 100 ms."""
    with home.start(program="pbrain-ponder") as brain:
        assert brain.stdin and brain.stdout
        for game in range(10):
            print(f"START {size}\nINFO timeout_turn 121", file=brain.stdin, flush=True)
            brain.stdout.readline()
            began = time.perf_counter()
            print(f"TURN {size // 2},{game + 2}", file=brain.stdin, flush=True)
            message, _ = brain.stdout.readline(), brain.stdout.readline()
            yield time.perf_counter() - began, int(re.findall(r"nodes (\d+)", message)[0])


def clock(home: Home, size: int) -> list[object]:
    moves = list(first_moves(home, size))
    speed = statistics.median(nodes / taken for taken, nodes in moves)
    at_most(f"a move of 100 ms, {size}×{size}", 1000 * max(moves)[0], 130, "ms")
    return [f"{size}×{size}", f"{1000 * max(moves)[0] - 100:.1f} ms", f"{round(speed, -4):,.0f}"]


def match(manager: Path, openings: Path, name: str, opponent: Path) -> list[object]:
    n_games = 2 * len(openings.read_text().splitlines())
    log = subprocess.check_output(
        [manager, "-each", "tc=1000/0.2",
         "-engine", "name=Ponder", f"cmd={BUILD / 'pbrain-ponder'}",
         "-engine", f"name={name}", f"cmd={opponent}",
         "-rule", "0", "-boardsize", "15", "-games", str(n_games), "-repeat", "-concurrency", "2",
         "-openings", f"file={openings}"],
        text=True,
    )
    wins, losses, draws = map(int, re.findall(r"Score of .*: (\d+) - (\d+) - (\d+)", log)[-1])
    as_white = len(re.findall(r"vs Ponder\): 0-1", log))
    forfeits = sum(not re.search("five|full", end) for end in re.findall(r"Finished.*{(.*)}", log))
    score = 100 * (wins + draws / 2) / n_games
    at_least(f"{n_games} games against {name}", score, SCORES_WANTED[name], "%")
    return [name, n_games, f"{wins} ({as_white})", draws, losses, f"{score:.1f}%", forfeits]


def matches(home: Home, manager: Path, wanted: list[str]) -> None:
    openings = find_peer("PONDER_GOMOKU_OPENINGS") or home.write(
        "openings.txt", run_program("gomoku-play", "openings", 1000, 26)
    )
    opponents = {
        "alpha-beta": BUILD / "tests/bench-pbrain-alpha-beta",
        "Wine": find_peer("PONDER_WINE"),
        "PentaZen": find_peer("PONDER_PENTAZEN"),
    }
    print_table(
        "15×15 at 0.2 s a move, each opening with both colours",
        ["Opponent", "Games", "Won (as white)", "Drawn", "Lost", "Score", "Forfeits"],
        (match(manager, openings, name, path)
         for name, path in opponents.items() if path and name in wanted),
    )


def main() -> None:
    players = list(SCORES_WANTED)
    wanted = os.environ.get("PONDER_PARTS", ",".join(["proofs,wins,clock", *players])).split(",")
    with warm_home() as home:
        if "proofs" in wanted:
            print_table(
                "The whole `solve`, from an empty board: the median of 3",
                ["Board, line", "Winner", "Nodes", "Time"], (proof(home, *game) for game in GAMES),
            )
        if "wins" in wanted and (table := find_peer("PONDER_FORCED_WINS")):
            forced_wins(home, table)
        if "clock" in wanted:
            print_table(
                "Ten moves of 100 ms", ["Board", "Latest answer", "Nodes a second"],
                (clock(home, size) for size in (15, 32)),
            )
        if {*players} & {*wanted} and (manager := find_peer("PONDER_GOMOKU_CLI", "c-gomoku-cli")):
            matches(home, manager, wanted)
