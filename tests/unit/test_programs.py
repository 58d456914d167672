"""Each case of each C program in this folder."""

import subprocess
from pathlib import Path

import pytest

from support.home import BUILD


def cases():
    for source in sorted(Path(__file__).parent.rglob("*.c")):
        program = BUILD / f"tests/unit-{source.stem}"
        listing = subprocess.check_output([program, "-l"], text=True).splitlines()
        yield from (pytest.param(program, line, id=line) for line in listing if line[:1] == "/")


@pytest.mark.parametrize("program, case", cases())
def test_case(home, program, case):
    done = subprocess.run(
        [program, "-p", case], env=home.env, cwd=home.folder, capture_output=True, text=True
    )
    assert done.returncode == 0 and "\nok 1 " in done.stdout, done.stdout + done.stderr
