"""The authors' models written plainly from their formulas, to check the tuned ones against."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

Gram = tuple[str, ...]


def mark(symbols: Sequence[str]) -> list[str]:
    return ["<s>", *symbols, "</s>"]


def course_score(
    lines: list[str], known: set[str], line: str, weights: tuple[float, float, float]
) -> float:
    """ln P(line), with `weights` of the bigram and the unigram, and the term for ε."""
    pairs = Counter(pair for text in lines for pair in pairwise(mark(text.split())))
    before = Counter(first for first, _ in pairs.elements())
    after = Counter(second for _, second in pairs.elements())
    score = 0.0
    for previous, word in pairwise(mark(line.split())):
        chance = weights[2]
        if word in known:
            chance += weights[1] * after[word] / after.total()
            if previous in known and before[previous]:
                chance += weights[0] * pairs[previous, word] / before[previous]
        score += math.log(chance)
    return score


class KneserNey:
    def __init__(
        self, lines: Sequence[Sequence[str]], order: int, n_symbols: int, strength: float
    ) -> None:
        self.order, self.n_symbols, self.strength = order, n_symbols, strength
        self.counts: dict[Gram, Counter[str]] = defaultdict(Counter)
        for line in lines:
            for gram in self.grams(line):
                self.add(gram)

    def grams(self, line: Sequence[str]) -> list[Gram]:
        marked = mark(line)
        return [tuple(marked[max(0, i - self.order):i]) for i in range(2, len(marked) + 1)]

    def add(self, gram: Gram) -> None:
        self.counts[gram[:-1]][gram[-1]] += 1
        if len(gram) > 1 and self.counts[gram[:-1]][gram[-1]] == 1:
            self.add(gram[1:])

    def chance(self, gram: Gram) -> float:
        if not gram:
            return 1 / self.n_symbols
        seen, shorter = self.counts[gram[:-1]], self.chance(gram[1:])
        if not seen:
            return shorter
        spare = self.strength + 0.9 * len(seen)
        return (max(seen[gram[-1]] - 0.9, 0) + spare * shorter) / (self.strength + seen.total())

    def score(self, line: Sequence[str]) -> float:
        return sum(math.log(self.chance(gram)) for gram in self.grams(line))


def features(line: str) -> set[tuple[object, ...]]:
    marked, words, letters = f"^{line}$", line.split(), line.replace(" ", "")
    found: set[tuple[object, ...]] = set()
    for n in (1, 2, 3, 4):
        found |= {("run", marked[i:i + n]) for i in range(len(marked) - n + 1)}
    for n in (1, 2):
        found |= {("words", *words[i:i + n]) for i in range(len(words) - n + 1)}
        for end, text in enumerate((letters, letters[::-1])):
            found |= {(end, i, text[i:i + n]) for i in range(min(64, len(text) - n + 1))}
    return found - {("run", "^")}


def svm_scores(lines: list[str], is_own: list[bool], tried: list[str]) -> NDArray[np.float64]:
    """One author's scores for `tried`, at the exact optimum of the squared hinge with C = 1."""
    columns = list(set().union(*map(features, lines)))
    binary = np.array([[c in f for c in columns] for f in map(features, lines + tried)], float)
    n, sign = len(lines), np.where(is_own, 1, -1)
    own, rest = (0.25 + binary[:n][sign == side].sum(0) for side in (1, -1))
    rows = binary * np.sqrt(np.abs(np.log(own / own.sum() / (rest / rest.sum()))))
    rows /= np.linalg.norm(rows, axis=1, keepdims=True)
    kernel = (rows @ rows[:n].T + 1) * sign
    duals = np.zeros(n)
    for i in list(range(n)) * 200:
        duals[i] = max(0, duals[i] + (1 - sign[i] * kernel[i] @ duals - duals[i] / 2) / 2.5)
    return np.asarray(kernel[n:] @ duals)
