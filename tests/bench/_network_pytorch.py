"""PyTorch's side of bench/network.py. Each line of input is "WAY SECONDS", and is answered with the
samples a second that one thread trains on in that way."""

import sys
import time

import torch
from torch import nn

GROUPS, GROUP, CLASSES, BATCH, ROWS = 54, 6, 18, 256, 16384


def train(way: str, seconds: float) -> float:
    ones = torch.randint(GROUP, (ROWS, GROUPS)) + GROUP * torch.arange(GROUPS)
    if way == "bag":
        inputs, first = ones, nn.EmbeddingBag(GROUPS * GROUP, 512, mode="sum")
        nn.init.normal_(first.weight, std=GROUPS**-0.5)
    else:
        inputs = torch.zeros(ROWS, GROUPS * GROUP).scatter_(1, ones, 1)
        first = nn.Linear(GROUPS * GROUP, 512)
    model = nn.Sequential(first, nn.ReLU(), nn.Linear(512, 256), nn.ReLU(), nn.Linear(256, CLASSES))
    optimizer = torch.optim.Adam(model.parameters(), **({} if way == "usual" else {"fused": True}))
    batches = list(zip(inputs.split(BATCH), torch.randint(CLASSES, (ROWS,)).split(BATCH)))

    def update(step: int) -> None:
        rows, targets = batches[step % len(batches)]
        optimizer.zero_grad()
        nn.functional.cross_entropy(model(rows), targets).backward()
        optimizer.step()

    for step in range(5):
        update(step)
    began, steps = time.perf_counter(), 0
    while time.perf_counter() < began + seconds:
        update(steps)
        steps += 1
    return steps * BATCH / (time.perf_counter() - began)


def main() -> None:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)  # As Ponder does.
    print(torch.__version__, flush=True)
    for line in sys.stdin:
        way, seconds = line.split()
        print(train(way, float(seconds)), flush=True)


if __name__ == "__main__":
    main()
