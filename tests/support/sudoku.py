"""Colourful sudoku by the plainest means: a judge, a brute-force count, and planted puzzles."""

import random
from dataclasses import dataclass

Entry = tuple[int, int]  # A number and a priority, both from 1. 0 is blank.
Grid = list[list[Entry]]


@dataclass
class Puzzle:
    names: list[str]  # The lowest priority first.
    clues: Grid

    @staticmethod
    def parse(text: str) -> "Puzzle":
        _, names, *rows = (line.split() for line in text.splitlines() if line.strip())
        puzzle = Puzzle(names[::-1], [])
        puzzle.clues = puzzle.read(rows)
        return puzzle

    def read(self, rows: list[list[str]]) -> Grid:
        def entry(word: str) -> Entry:
            name = word.lstrip("*0123456789")
            return int(word[:-len(name)].replace("*", "0")), ["#", *self.names].index(name)

        return [[entry(word) for word in row] for row in rows]

    def text(self) -> str:
        names = ["#", *self.names]
        rows = [" ".join(f"{n or '*'}{names[c]}" for n, c in row) for row in self.clues]
        return "\n".join([f"{len(self.names)} {len(rows)}", " ".join(names[:0:-1]), *rows, ""])

    def fits(self, grid: Grid, row: int, column: int) -> bool:
        """Whether a cell agrees with its clue, and with the cells above it and to its left."""
        (number, colour), clue = grid[row][column], self.clues[row][column]
        lines = [grid[row][:column], [earlier[column] for earlier in grid[:row]]]
        return (
            1 <= number <= len(self.clues) and colour >= 1
            and clue[0] in (0, number) and clue[1] in (0, colour)
            and all(number != its for line in lines for its, _ in line)
            and all(
                its != colour and (its < colour) == (other < number)
                for line in lines for other, its in line[-1:]
            )
        )

    def is_solved_by(self, rows: list[list[str]]) -> bool:
        grid, span = self.read(rows), range(len(self.clues))
        return [len(row) for row in grid] == [len(span)] * len(span) and all(
            self.fits(grid, row, column) for row in span for column in span
        )

    def count(self) -> int:
        size = len(self.clues)
        grid = [row[:] for row in self.clues]

        def fill(index: int) -> int:
            if index == size * size:
                return 1
            row, column = divmod(index, size)
            number, colour = self.clues[row][column]
            total = 0
            for n in [number] if number else range(1, size + 1):
                for c in [colour] if colour else range(1, len(self.names) + 1):
                    grid[row][column] = n, c
                    total += fill(index + 1) if self.fits(grid, row, column) else 0
            return total

        return fill(0)


def plant(dice: random.Random, size: int, blank: float, stretch: int = 1) -> Puzzle:
    """A puzzle that has a solution, with `stretch` times the colours that this one needs."""
    down, across, labels = (dice.sample(range(size), size) for _ in range(3))
    numbers = {
        (row, column): labels[(down[row] - across[column]) % size] + 1
        for row in range(size) for column in range(size)
    }
    colours: dict[tuple[int, int], int] = {}
    for row, column in sorted(numbers, key=numbers.__getitem__):
        around = ((row, column - 1), (row, column + 1), (row - 1, column), (row + 1, column))
        colours[row, column] = max(colours.get(at, 0) for at in around) + dice.randint(1, stretch)

    def keep(value: int) -> int:
        return 0 if dice.random() < blank else value

    return Puzzle(
        [f"tint{index}" for index in range(max(colours.values()))],
        [[(keep(numbers[r, c]), keep(colours[r, c])) for c in range(size)] for r in range(size)],
    )
