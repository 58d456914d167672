"""A grid world as explicit matrices, to judge the solvers by."""

import itertools
import random
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

Array = Any
WAYS = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}
TERMINALS = ["4", "-7", "1", "-0.5"]


@dataclass
class World:
    """`cells` holds the words of the file, row by row."""

    cells: list[list[str]]
    discount: float = 0.9
    living_reward: float = -0.01
    noise: tuple[float, ...] = (0.6, 0.15, 0.1, 0.15)

    def __str__(self) -> str:
        return "".join(",".join(row) + "\n" for row in self.cells)

    def flags(self) -> list[object]:
        return [
            "--discount", self.discount, "--living-reward", self.living_reward,
            "--noise", ",".join(map(str, self.noise)),
        ]

    @cached_property
    def words(self) -> dict[tuple[int, int], str]:
        return {(y, x): word for y, row in enumerate(self.cells) for x, word in enumerate(row)}

    @staticmethod
    def is_open(word: str) -> bool:
        return word in ("0", "S", "F") or word.startswith("~")

    def pay(self, cell: tuple[int, int]) -> float:
        word = self.words[cell]
        return float(word[1:] if word.startswith("~") else self.living_reward)

    @cached_property
    def states(self) -> list[tuple[int, int]]:
        return [cell for cell, word in self.words.items() if self.is_open(word)]

    @cached_property
    def model(self) -> tuple[Array, Array]:
        """By action: the chances between open cells, and each one's expected reward."""
        number = {cell: index for index, cell in enumerate(self.states)}
        chances = np.zeros((4, len(number), len(number)))
        rewards = np.array([[self.pay(cell) for cell in number]] * 4)
        for (action, (dy, dx)), (y, x) in itertools.product(enumerate(WAYS.values()), number):
            ends = (y + dy, x + dx), (y + dx, x - dy), (y - dx, x + dy), (y - dy, x - dx)
            for end, chance in zip(ends, self.noise):
                word = self.words.get(end, "-")
                if word == "-" or end in number:
                    chances[action, number[y, x], number.get(end, number[y, x])] += chance
                else:
                    paid = word == "G" if word in "GH" else self.discount * float(word)
                    rewards[action, number[y, x]] += chance * paid
        return chances, rewards

    def look_ahead(self, values: Array) -> Array:
        return self.model[1] + self.discount * self.model[0] @ values

    def after(self, sweeps: int) -> Array:
        values = np.zeros(len(self.states))
        for _ in range(sweeps):
            values = self.look_ahead(values).max(axis=0)
        return values

    def worth(self, policies: Array) -> Array:
        """The sum of 2^34 steps' rewards under a policy, or under each of many, by doubling."""
        own = np.arange(len(self.states))
        step, total = self.discount * self.model[0][policies, own], self.model[1][policies, own]
        for _ in range(34):
            step, total = step @ step, total + (step @ total[..., None])[..., 0]
        return total

    def best_of_all_policies(self) -> Array:
        policies = np.array(list(itertools.product(range(4), repeat=len(self.states))))
        return self.worth(policies).max(axis=0)

    def pick(self, rows: list[list[Any]]) -> Array:
        """The open cells' part of a result's table."""
        return np.array([rows[y][x] for y, x in self.states])

    def actions(self, result: Any) -> Array:
        return np.array([list(WAYS).index(letter) for letter in self.pick(result["policy"])])


def parse_world(text: str, *rules: Any) -> World:
    """From rows divided by slashes, and cells by spaces."""
    return World([row.split() for row in text.split("/")], *rules)


def random_cells(dice: random.Random, rows: int, columns: int, n_open: int) -> list[list[str]]:
    others = dice.choices(TERMINALS + ["-"] * 3, k=rows * columns - n_open)
    words = dice.sample(["0"] * n_open + others, rows * columns)
    return [words[start:start + columns] for start in range(0, len(words), columns)]
