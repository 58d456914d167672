"""The rules of a maze and the textbook's search, written apart from the programs."""

import math
import random
from dataclasses import dataclass, field

Cell = tuple[int, int]

COMPASS = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}
BLOCKED = "1@OT"


@dataclass
class Search:
    taken: list[Cell] = field(default_factory=list)
    path: list[Cell] = field(default_factory=list)
    created: int = 1
    max_frontier: int = 1


@dataclass
class Maze:
    """`rows` are as in a matrix or in a Moving AI map."""

    rows: list[str]
    moves: int = 4

    @classmethod
    def scatter(cls, dice: random.Random, marks: str, moves: int = 4) -> "Maze":
        height, width = dice.randint(5, 12), dice.randint(13, 20)
        return cls(["".join(dice.choices(marks, k=width)) for _ in range(height)], moves)

    def matrix(self) -> str:
        return "\n".join(self.rows) + "\n"

    def map(self) -> str:
        height, width = len(self.rows), len(self.rows[0])
        return f"type octile\nheight {height}\nwidth {width}\nmap\n{self.matrix()}"

    def ground(self) -> dict[Cell, str]:
        """The cells that are not blocked."""
        return {
            (r, c): mark for r, row in enumerate(self.rows) for c, mark in enumerate(row)
            if mark not in BLOCKED
        }

    def exits(self, cell: Cell, order: str = "NESW") -> dict[Cell, float]:
        """Each neighbour and the cost of going there, in the order of pushing."""
        def mark(r: int, c: int) -> str:
            is_inside = 0 <= r < len(self.rows) and 0 <= c < len(self.rows[0])
            return self.rows[r][c] if is_inside else "1"

        def joins(r: int, c: int) -> bool:
            return mark(r, c) not in BLOCKED and (mark(r, c) == "W") == (mark(*cell) == "W")

        found = {}
        for down, right in (COMPASS[letter] for letter in order):
            for dr, dc in [(down, right), (down + right, right - down)][:self.moves // 4]:
                r, c = cell[0] + dr, cell[1] + dc
                if joins(r, c) and joins(r, cell[1]) and joins(cell[0], c):
                    price = int(mark(r, c)) if mark(r, c) in "23456789" else 1
                    found[r, c] = price * math.hypot(dr, dc)
        return found

    def replay(self, path: list[list[int]]) -> float:
        """What a path costs. An illegal move is a KeyError."""
        return sum(self.exits((a, b))[c, d] for (a, b), (c, d) in zip(path, path[1:]))

    def distances(self, start: Cell) -> dict[Cell, float]:
        """Of all that can be reached, by relaxing until nothing changes."""
        best, changed = {start: 0.0}, {start}
        while changed:
            cell = changed.pop()
            for other, cost in self.exits(cell).items():
                if best[cell] + cost < best.get(other, math.inf) - 1e-9:
                    best[other] = best[cell] + cost
                    changed.add(other)
        return best

    def search(
        self, start: Cell, goal: Cell, algorithm: str, order: str = "NESW", weight: float = 1
    ) -> Search:
        """As a student would do it on paper, with the frontier as a list."""
        def priority(entry: tuple[float, list[Cell]]) -> float:
            g, (near, far) = entry[0], sorted(abs(a - b) for a, b in zip(entry[1][-1], goal))
            h = far + near * (1 if self.moves == 4 else math.sqrt(2) - 1)
            return round({"astar": g + weight * h, "dijkstra": g, "greedy": h}.get(algorithm, 0), 7)

        done, frontier = Search(), [(0.0, [start])]
        while frontier:
            first = frontier.index(min(frontier, key=priority))
            g, path = frontier.pop(-1 if algorithm == "dfs" else first)
            if path[-1] == goal:
                done.path = path
                break
            if path[-1] not in done.taken:
                done.taken.append(path[-1])
                exits = self.exits(path[-1], order)
                frontier += [(g + cost, [*path, cell]) for cell, cost in exits.items()]
                done.created += len(exits)
                done.max_frontier = max(done.max_frontier, len(frontier))
        return done
