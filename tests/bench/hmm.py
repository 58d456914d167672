"""Viterbi, forward-backward and a Baum-Welch step, on one thread, beside hmmlearn.

PONDER_HMMLEARN is a Python that has hmmlearn. Without it, micromamba installs conda-forge's.
"""

import json
import os
import random
import subprocess
import tempfile
from pathlib import Path

from support.measure import find_python_with, print_table, run_program
from support.scores import beside

SIZES = [(3, 3, 1_000_000), (64, 32, 100_000)]  # states, symbols, length
REPEATS = 3

Figures = dict[str, tuple[float, float]]  # by algorithm: seconds, and a figure of its answer

# Both of hmmlearn's implementations are timed, and the faster counts. Viterbi is the same in each.
PEER = """
import json, statistics, sys, time
import numpy
from hmmlearn.hmm import CategoricalHMM

fields = json.load(open(sys.argv[1]))
rolls = numpy.array(open(sys.argv[2]).read().split(), dtype=int).reshape(-1, 1)
algorithms = {
    "viterbi": lambda model: model.decode(rolls, algorithm="viterbi")[0],
    "forward-backward": lambda model: model.predict_proba(rolls)[len(rolls) // 2, 0],
    "baum-welch": lambda model: model.fit(rolls).transmat_[0, 0],
}

def measure(algorithm, implementation):
    model = CategoricalHMM(len(fields["states"]), n_features=len(fields["symbols"]), n_iter=1,
                           init_params="", implementation=implementation)
    model.startprob_, model.transmat_, model.emissionprob_ = (
        numpy.array(fields[key]) for key in ("start", "transition", "emission"))
    began = time.perf_counter()
    figure = algorithm(model)
    return time.perf_counter() - began, float(figure)

for name, algorithm in algorithms.items():
    seconds, figure = zip(*(measure(algorithm, "scaling") for _ in range(int(sys.argv[3]))))
    print(name, min(statistics.median(seconds), measure(algorithm, "log")[0]), figure[0])
"""


def write_problem(folder: Path, n_states: int, n_symbols: int, length: int) -> list[Path]:
    dice = random.Random(n_states)

    def row(count: int) -> list[float]:
        weights = [dice.uniform(0.05, 1) for _ in range(count)]
        return [weight / sum(weights) for weight in weights]

    symbols = [str(number) for number in range(n_symbols)]
    model, rolls = folder / "model.json", folder / "rolls.txt"
    model.write_text(json.dumps({
        "states": [f"S{number}" for number in range(n_states)],
        "symbols": symbols,
        "start": row(n_states),
        "transition": [row(n_states) for _ in range(n_states)],
        "emission": [row(n_symbols) for _ in range(n_states)],
    }))
    rolls.write_text(" ".join(dice.choices(symbols, k=length)))
    return [model, rolls]


def parse(output: str) -> Figures:
    return {name: (float(a), float(b)) for name, a, b in map(str.split, output.splitlines())}


def run_peer(python: Path, files: list[Path]) -> Figures:
    env = {**os.environ, "OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
    command = [str(word) for word in (python, "-c", PEER, *files, REPEATS)]
    return parse(subprocess.check_output(command, env=env, text=True))


def main() -> None:
    python = find_python_with("PONDER_HMMLEARN", "hmmlearn")
    rows = []
    for n_states, n_symbols, length in SIZES:
        with tempfile.TemporaryDirectory() as folder:
            files = write_problem(Path(folder), n_states, n_symbols, length)
            ours = parse(run_program("hmm-passes", *files, REPEATS))
            theirs = run_peer(python, files) if python else {}
        for name, (seconds, figure) in ours.items():
            cells = ["", ""]
            if name in theirs:
                assert abs(figure / theirs[name][1] - 1) < 1e-8, (name, figure, theirs[name])
                cells = [f"{theirs[name][0]:.3f}", f"{theirs[name][0] / seconds:.1f}"]
            peer = theirs[name][0] if theirs else None
            beside(f"{name}, {n_states} states", seconds, "hmmlearn", peer, 3)
            rows.append([f"{n_states} × {length:,}", name, f"{seconds:.3f}", *cells])
    headings = ["States × length", "Algorithm", "Ponder (s)", "hmmlearn (s)", "Ratio"]
    print_table("Hidden Markov models", headings, rows)
