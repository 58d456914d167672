"""A referee for cubes, which shares nothing with Ponder: it holds six grids, turns only the layers
under the front face, and reaches the others by turning the whole cube."""

import random
import re
from math import isqrt

Grid = list[list[str]]
FACES = "URFDLB"
MOVE = re.compile(r"(?:(\d+)-)?(\d+)?([URFDLBMESxyz])(w?)(2|'|)")

# How to hold the cube so that a face is in front: quarter turns as U, and then as R.
HOLDS = {"F": (0, 0), "R": (1, 0), "B": (2, 0), "L": (3, 0), "D": (0, 1), "U": (0, 3)}


def solved(size: int) -> str:
    return "".join(face * size * size for face in FACES)


SOLVED = solved(3)


def is_solved(facelets: str) -> bool:
    area = len(facelets) // 6
    return all(len(set(facelets[at:at + area])) == 1 for at in range(0, 6 * area, area))


def spun(grid: Grid, quarters: int = 1) -> Grid:
    for _ in range(quarters):
        grid = [list(row) for row in zip(*reversed(grid))]
    return grid


def held(cube: list[Grid], as_up: int, as_right: int) -> list[Grid]:
    u, r, f, d, l, b = cube
    for _ in range(as_up % 4):
        u, r, f, d, l, b = spun(u), b, r, spun(d, 3), f, l
    for _ in range(as_right % 4):
        u, r, f, d, l, b = f, spun(r), d, spun(b, 2), spun(l, 3), spun(u, 2)
    return [u, r, f, d, l, b]


def turn_front(cube: list[Grid], layer: int) -> None:
    u, r, f, d, l, b = cube
    for i in range(len(f)):
        u[~layer][i], r[i][layer], d[layer][~i], l[~i][~layer] = (
            l[~i][~layer], u[~layer][i], r[i][layer], d[layer][~i]
        )
    cube[2] = spun(f, layer == 0)
    cube[5] = spun(b, 3 * (layer == len(f) - 1))


def read_move(size: int, word: str) -> tuple[str, range, int]:
    """The face, the layers under it, and the quarter turns."""
    match = MOVE.fullmatch(word)
    assert match, word
    low, high, letter, wide, amount = match.groups()
    quarters = {"": 1, "2": 2, "'": 3}[amount]
    if letter in "xyz":
        return "RUF"["xyz".index(letter)], range(size), quarters
    if letter in "MES":
        return "LDF"["MES".index(letter)], range(size // 2, size // 2 + 1), quarters
    last = int(high or (2 if wide else 1))
    return letter, range(int(low or 1) - 1 if wide else last - 1, last), quarters


def turned(facelets: str, moves: str) -> str:
    size, letters = isqrt(len(facelets) // 6), iter(facelets)
    cube = [[[next(letters) for _ in range(size)] for _ in range(size)] for _ in FACES]
    for word in moves.split():
        face, layers, quarters = read_move(size, word)
        as_up, as_right = HOLDS[face]
        cube = held(cube, as_up, as_right)
        for layer in [*layers] * quarters:
            turn_front(cube, layer)
        cube = held(cube, -as_up, -as_right)
    return "".join(letter for grid in cube for row in grid for letter in row)


def random_moves(dice: random.Random, size: int, count: int) -> str:
    """Turns of any single layers."""
    amounts = ("", "2", "'")
    return " ".join(
        f"{dice.randint(1, size)}{dice.choice(FACES)}{dice.choice(amounts)}" for _ in range(count)
    )
