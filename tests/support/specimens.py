"""What tests/fixtures holds of each release: small models, and job folders with checkpoints.

`python3 -m support.specimens RELEASE`, in tests/ and with PONDER_BUILD set, adds a release's.
"""

import gzip
import json
import sys
import time
from pathlib import Path
from typing import Any

from support.home import ROOT, Home

FIXTURES = ROOT / "tests/fixtures"
CORPORA = {"cook.txt": "add salt\nadd the oil\n", "sailor.txt": "the wind rose\nthe sea rose\n"}

CLASSIFY = "authors classify --line salt,wind,oil"
AUTHORS = "authors train cook.txt sailor.txt --method"

# A model's name, the command that trains it, and one that uses it.
MODELS = [
    ("2048", "2048 train --network small --games 2", "2048 move --example middle --player ntuple"),
    ("authors-combined", f"{AUTHORS} combined --order 2", CLASSIFY),
    ("authors-words", f"{AUTHORS} kneser-ney", CLASSIFY),
    ("cube", "cube train --size 2 --hidden 2 --iterations 20",
     "cube suggest --size 2 --scramble R"),
    ("hmm", "hmm train --example casino --states 2 --iterations 3", "hmm decode --example casino"),
    ("network-classes", "network train --example outings --hidden 3 --epochs 3", "network export"),
    ("network-numbers", "network train --example wave --hidden 3 --epochs 3", "network export"),
]
USES = {name: use for name, _, use in MODELS}

ENDED = ["maze solve maze.txt --trace", "maze solve cook.txt"]

# Each is cancelled as soon as it has something to go on from.
STOPPED = [
    "2048 train --network small --games 2",
    "cube train --size 2 --hidden 2 --seconds 3600",
    "cube evolve --size 2 --hidden 2 --population 4 --seconds 3600",
    "hmm train --example casino --states 3 --starts 10000",
    "network train --example xor --hidden 2 --iterations 100000000",
    "network evolve --example evolved-xor --hidden 2 --population 4 --seconds 3600",
    "sweep --threads 1 --vary size=4,24 -- queens count",
]


def pack(source: Path, target: Path, is_binary: bool) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    contents = source.read_bytes()
    target = target.with_name(target.name + ".gz" * is_binary)
    target.write_bytes(gzip.compress(contents, mtime=0) if is_binary else contents)


def unpack(source: Path, target: Path) -> Path:
    for path in filter(Path.is_file, source.rglob("*")):
        copy = target / str(path.relative_to(source)).removesuffix(".gz")
        copy.parent.mkdir(parents=True, exist_ok=True)
        contents = path.read_bytes()
        copy.write_bytes(gzip.decompress(contents) if path.suffix == ".gz" else contents)
    return target


def use_model(home: Home, use: str, path: Path) -> Any:
    """The result, less the model's path."""
    return {**home.result(*use.split(), "--model", path), "model": None}


def stop_early(home: Home, command: str) -> int:
    client, (verb, *words) = home.connect(), command.split()
    trial = home.detach(verb, *words)
    home.run("cancel", trial)
    for attempt in range(200):
        job = int(client.call("job.rerun", id=trial, watch=True)["id"])
        time.sleep(0.001 * 1.05**attempt)
        state = client.finish(client.call("job.cancel", id=job))["state"]
        points = client.series("job.metrics", job)
        # The first metric of every action counts its work.
        if state == "cancelled" and points and next(iter(points[-1]["metrics"].values())) > 0:
            return job
    raise AssertionError(f"{command} did no work")


def make(home: Home, folder: Path) -> None:
    for name, text in {**CORPORA, "maze.txt": "# from 0,0 to 1,2\n010\n000\n"}.items():
        home.write(name, text)

    ended = [home.json(*command.split(), status=None)["id"] for command in ENDED]
    expected: dict[str, Any] = {"jobs": {}, "models": {}}
    for job in [*ended, *(stop_early(home, command) for command in STOPPED)]:
        record = home.json("show", job)
        for path in filter(Path.is_file, Path(record.pop("folder")).rglob("*")):
            is_binary = path.name == "checkpoint" or path.suffix == ".safetensors"
            pack(path, folder / path.relative_to(home.state), is_binary)
        expected["jobs"][job] = record["state"]
    for name, train, use in MODELS:
        home.run(*train.split(), "--output", name)
        pack(home.folder / name, folder / "models" / name, True)
        expected["models"][name] = {"use": use, "result": use_model(home, use, home.folder / name)}
    (folder / "expected.json").write_text(json.dumps(expected) + "\n")


def main() -> None:
    folder, home = FIXTURES / sys.argv[1], Home()
    try:
        folder.mkdir()
        make(home, folder)
    finally:
        home.close()


if __name__ == "__main__":
    main()
