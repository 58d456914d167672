"""Networks: training speed beside PyTorch and OpenBLAS, and XOR by evolution.

PONDER_PYTORCH names a Python that has PyTorch. Without it, micromamba installs conda-forge's.
"""

import os
import statistics
import subprocess
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from support.measure import find_python_with, print_table, run_program, warm_home
from support.scores import at_least, beside

ROUNDS = 5
SECONDS = 1.0
OURS = "Ponder, one-hot inputs"
DENSE = "Ponder, the same inputs as dense rows"
PEERS = {
    "usual": "nn.Linear and Adam",
    "fused": "nn.Linear and fused Adam",
    "bag": "nn.EmbeddingBag and fused Adam",
}

# Multiplications and additions a sample: each layer forward, for its weights' gradient, and but for
# the first, for its inputs' gradient. One-hot inputs cost 54 additions a unit each way.
UPPER_LAYERS = 3 * 2 * (512 * 256 + 256 * 18)
OPERATIONS = {OURS: UPPER_LAYERS + 2 * 54 * 512, DENSE: UPPER_LAYERS + 2 * 2 * 324 * 512}


def ours(way: str, threads: int = 1) -> float:
    return float(run_program("network-speed", way, SECONDS, threads))


def ask(peer: subprocess.Popen[str], way: str) -> float:
    assert peer.stdout is not None
    print(way, SECONDS, file=peer.stdin, flush=True)
    return float(peer.stdout.readline())


def measure_speed() -> None:
    ways: dict[str, Callable[[], float]] = {
        OURS: partial(ours, "one-hot"),
        DENSE: partial(ours, "dense"),
        "Ponder, one-hot inputs, two threads": partial(ours, "one-hot", 2),
        "sgemm": partial(ours, "sgemm"),
    }
    with ExitStack() as stack:
        if python := find_python_with("PONDER_PYTORCH", "pytorch-cpu"):
            peer = stack.enter_context(subprocess.Popen(
                [python, Path(__file__).with_name("_network_pytorch.py")], text=True,
                stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                env={**os.environ, "OMP_NUM_THREADS": "1", "MKL_NUM_THREADS": "1"},
            ))
            assert peer.stdout is not None
            version = peer.stdout.readline().strip()
            for way, how in PEERS.items():
                ways[f"PyTorch {version}, {how}"] = partial(ask, peer, way)
        rounds = [[measure() for measure in ways.values()] for _ in range(ROUNDS)]

    rates = {way: float(statistics.median(each)) for way, each in zip(ways, zip(*rounds))}
    sgemm = rates.pop("sgemm")
    usual = next((rate for name, rate in rates.items() if name.endswith(PEERS["usual"])), None)
    beside("training, one-hot inputs", rates[OURS], "PyTorch", usual, 1.5, "samples/s")
    print_table(
        f"324-512-256-18 at batch 256, the median of {ROUNDS}. sgemm: {sgemm / 1e9:.0f} GFLOPS",
        ["Trainer", "Samples a second", "The first row, as a multiple", "Share of sgemm's rate"],
        ([name, f"{rate:,.0f}", f"{rates[OURS] / rate:.2f}",
          f"{rate * OPERATIONS[name] / sgemm:.0%}" if name in OPERATIONS else ""]
         for name, rate in rates.items()),
    )


def measure_xor() -> None:
    seeds = range(5001, 5101)
    with warm_home() as home:
        table = home.write("xor.csv", "0,0,0\n0,1,1\n1,0,1\n1,1,0\n")

        def learns(action: str, seed: int) -> bool:
            home.run("network", action, table, "--seed", seed, "--output", "net", "--no-history")
            found = home.result("network", "predict", table, "--model", "net", "--no-history")
            return all(abs(a - b) < 0.1 for (a,), b in zip(found["outputs"], (0, 1, 1, 0)))

        learnt = {each: sum(learns(each, seed) for seed in seeds) for each in ("train", "evolve")}
    at_least("XOR by evolution", 100 * learnt["evolve"] / len(seeds), 95, "%")
    print_table(
        f"XOR with the defaults, every output within 0.1, seeds {seeds[0]} to {seeds[-1]}",
        ["Action", "Learnt"], ([each, f"{n} of {len(seeds)}"] for each, n in learnt.items()),
    )


def main() -> None:
    measure_speed()
    measure_xor()
