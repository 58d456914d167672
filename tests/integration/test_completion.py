"""Completion in the shells, and the man pages: both come from the actions' descriptions."""

import os
import pty
import shlex
import subprocess

import pytest

from support.home import BUILD, ROOT

COMPLETIONS = ROOT / "data/completions"


@pytest.mark.parametrize("line, offered", [
    ("ma", ["maze"]),
    ("swe", ["sweep"]),
    ("daemon st", ["start", "stop", "status"]),
    ("tiles ''", ["solve"]),
    ("tiles solve --he", ["--heuristic"]),
    ("tiles solve --no-", ["--no-history"]),
    ("tiles solve --heuristic m", ["misplaced", "manhattan"]),
    ("tiles solve --steps =", ["all", "moves"]),
    ("tiles solve --steps = m", ["moves"]),
    ("tiles solve --example h", ["hardest"]),
    ("tiles solve --output ''", []),
    ("tiles solve --trace ''", []),
    ("sweep --rep", ["--repeat"]),
    ("sweep --repeat 2 -- tiles solve --go", ["--goal"]),
    ("compare til", ["tiles"]),
    ("nonsense ''", []),
])
def test_bash(home, line, offered):
    done = home.shell(
        f"source {shlex.quote(str(COMPLETIONS / 'ponder.bash'))}; COMP_WORDS=(ponder {line});"
        'COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _ponder ponder; echo "${COMPREPLY[@]}"'
    )
    assert (done.stdout.split(), done.stderr) == (offered, "")
    assert not home.socket.exists()


def test_zsh(home):
    home.write("board.txt", "")
    home.write(".zshrc", f"fpath+=('{COMPLETIONS}'); autoload compinit; compinit -u\n")
    ours, theirs = pty.openpty()
    os.write(ours, b"ponder til\ts\t--heu\tman\t--steps=m\tboa\t\x01echo \x05>line; exit\n")
    subprocess.run(
        ["zsh", "-i"], stdin=theirs, stdout=theirs, stderr=theirs, cwd=home.folder, timeout=60,
        env={**home.env, "TERM": "xterm", "EDITOR": "emacs"}, start_new_session=True, check=True,
    )
    os.close(ours)
    os.close(theirs)
    line = (home.folder / "line").read_text()
    assert line == "ponder tiles solve --heuristic manhattan --steps=moves board.txt\n"


def test_man_pages_name_every_option(home):
    for module in home.json("modules")["modules"]:
        pages = "".join(
            (BUILD / "data" / name).read_text().replace("\\-", "-")
            for name in ("ponder.1", f"ponder-{module['name']}.1")
        )
        for action in module["actions"]:
            assert f".SH \\&{action['name'].upper()}\n" in pages
            for option in action["options"]:
                name = option["name"]
                assert name in ("file", "command") or f"--{name.replace('_', '-')}" in pages
