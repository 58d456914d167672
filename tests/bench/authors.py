"""Accuracy and speed of `ponder authors`, on one thread, beside fastText.

PONDER_POETS is a folder with NAME_train.txt for each poet and test_file.txt. PONDER_FEDERALIST has
a folder for each author and one of disputed essays. PONDER_FASTTEXT, or PATH, finds fastText.
"""

import random
import subprocess
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from support.home import Home
from support.measure import find_peer, median_seconds, print_table, seconds, warm_home
from support.scores import at_least, at_most, beside

POETS = ["ferdowsi", "hafez", "molavi"]
FASTTEXT = "-dim 16 -bucket 500000 -wordNgrams 2 -minn 1 -maxn 4 -lr 0.5 -epoch 15 -thread 1"
COPIES = 40
VARIANTS = [
    "unigram --no-normalise", "bigram --no-normalise", "backoff --no-normalise", "backoff",
    "kneser-ney", "linear --no-positions", "linear", "combined",
]


def read_lines(path: Path) -> list[str]:
    return path.read_text(encoding="utf-8").splitlines()


def train(home: Home, corpus: list[Path], variant: str) -> float:
    """Writes `model`, and gives the peak memory in MiB."""
    words = [*corpus, "--method", *variant.split(), "--output", "model", "--no-history"]
    return float(home.json("authors", "train", *words)["peak_memory_mib"])


def measure_accuracy(home: Home, corpus: list[Path], test: Path) -> Iterator[list[str]]:
    for variant in VARIANTS:
        train(home, corpus, variant)
        report = home.result("authors", "evaluate", test, "--model", "model")
        if variant == "combined":
            at_least("poets named rightly", 100 * report["accuracy"], 96, "%")
        yield [variant, f"{report['accuracy']:.2%}"]


def time_fasttext(home: Home, program: Path, corpus: list[Path], test: Path) -> tuple[float, float]:
    """It learns online, so its lines are shuffled. It too gives every author's probability."""
    lines = [f"__label__{i + 1} {s}\n" for i, path in enumerate(corpus) for s in read_lines(path)]
    random.Random(1).shuffle(lines)
    home.write("ft.train", "".join(lines))
    home.write("ft.test", "".join(f"__label__{line}\n" for line in read_lines(test)))

    def run(words: str) -> None:
        with (home.folder / "ft.out").open("w") as out:
            subprocess.run([program, *words.split()], cwd=home.folder, stdout=out, check=True)

    training = seconds(lambda: run(f"supervised -input ft.train -output ft -verbose 0 {FASTTEXT}"))
    run("test ft.bin ft.test")
    print(f"\nfastText on the text as typed: {(home.folder / 'ft.out').read_text().split()[2:4]}")
    return training, median_seconds(lambda: run("predict-prob ft.bin many.txt 3"), 3)


def measure_speed(home: Home, corpus: list[Path], test: Path) -> Iterator[list[str]]:
    many = [line.split("\t")[1] for line in read_lines(test)] * COPIES
    home.write("many.txt", "\n".join(many) + "\n")
    program = find_peer("PONDER_FASTTEXT", "fasttext")
    peer = time_fasttext(home, program, corpus, test) if program else (float("nan"),) * 2
    yield ["fastText", f"{peer[0]:.2f}", "", f"{len(many) / peer[1]:,.0f}", "", ""]
    classify = "authors classify many.txt --model model --output out.csv --no-history".split()
    for method in ("linear", "combined"):
        training = median_seconds(partial(train, home, corpus, method), 3)
        taken = median_seconds(lambda: home.run(*classify), 3)
        wanted = (5, 1.5) if method == "linear" else (1, 1)
        for i, (what, ours) in enumerate([("train", training), ("classify", taken)]):
            beside(f"{what}, `{method}`", ours, "fastText", peer[i] if program else None, wanted[i])
        yield [
            method, f"{training:.2f}", f"{peer[0] / training:.1f}", f"{len(many) / taken:,.0f}",
            f"{peer[1] / taken:.1f}", f"{train(home, corpus, method):.0f}",
        ]


def enlarge(home: Home, path: Path) -> Path:
    """Ten times the lines. Copies would add no feature, so each joins halves of two real lines."""
    lines, dice = [line.split() for line in read_lines(path)], random.Random(1)
    pairs = (dice.sample(lines, 2) for _ in range(10 * len(lines)))
    text = "\n".join(" ".join(a[:len(a) // 2] + b[len(b) // 2:]) for a, b in pairs)
    return home.write(f"large/{path.name}", text)


def measure_growth(home: Home, corpus: list[Path]) -> Iterator[list[str]]:
    large = [enlarge(home, path) for path in corpus]
    for method in ("linear", "combined"):
        peaks: list[float] = []
        small = median_seconds(lambda: peaks.append(train(home, corpus, method)), 3)
        taken = seconds(lambda: peaks.append(train(home, large, method)))
        at_most(f"ten times the corpus, `{method}`", taken / small, 12, "times")
        yield [
            method, f"{taken:.1f}", f"{taken / small:.1f}", f"{peaks[-1]:.0f}",
            f"{peaks[-1] / peaks[0]:.1f}",
        ]


def attribute_essays(home: Home, essays: Path) -> Iterator[list[object]]:
    for method in ("backoff", "kneser-ney", "linear", "combined"):
        train(home, [essays / name for name in ("hamilton", "madison", "jay")], method)
        words = ["authors", "classify", essays / "disputed", "--document", "--model", "model"]
        yield [method, home.result(*words)["counts"]["madison"]]


def main() -> None:
    with warm_home() as home:
        if poets := find_peer("PONDER_POETS"):
            corpus, test = [poets / f"{name}_train.txt" for name in POETS], poets / "test_file.txt"
            print_table("The poets", ["Method", "Accuracy"], measure_accuracy(home, corpus, test))
            headings = ["Method", "Train (s)", "× fastText", "Lines a second", "× fastText", "MiB"]
            print_table("Speed", headings, list(measure_speed(home, corpus, test)))
            headings = ["Method", "Train (s)", "× the time", "MiB", "× the memory"]
            print_table("Ten times the corpus", headings, measure_growth(home, corpus))
        if essays := find_peer("PONDER_FEDERALIST"):
            print_table("Disputed essays", ["Method", "To Madison"], attribute_essays(home, essays))
