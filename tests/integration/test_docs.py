"""The commands and the links in the docs."""

import re
import shutil

import pytest

from support.home import BUILD, ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]

# The reader's own files, and the bundled ones that stand in for them.
FILES = {
    "hafez.txt": "authors/cook.txt",
    "masnavi/book.txt": "authors/lawyer.txt",
    "deal.txt": "cards/shuffled.txt",
    "problem.txt": "csp/timetable.txt",
    "cubes.txt": "cube/short.txt",
    "graph.txt": "graph/inconsistent.txt",
    "grid.csv": "gridworld/textbook.csv",
    "rolls.txt": "hmm/casino.txt",
    "maze.txt": "maze/rooms.txt",
    "hills.txt": "maze/hills.txt",
    "arena.map": "maze/harbour.map",
    "arena.map.scen": "maze/harbour.map.scen",
    "process.txt": "mdp/robot.txt",
    "data.csv": "network/rings.csv",
    "new.csv": "network/rings.csv",
    "board.txt": "queens/diagonal.txt",
    "puzzle.txt": "sudoku/five.txt",
}

# Cuts long jobs short, for which exit 3 is then right. A sweep's limit is that of each run.
HURRIED = f"""#!/usr/bin/env bash
case "$1 $2" in
  "tictactoe play") printf %s\\\\n {{0..2}},{{0..2}} | {BUILD}/ponder "$@"; exit;;
  daemon* | --* | "sweep --merge" | "sweep --example") exec {BUILD}/ponder "$@";;
esac
for word; do [[ $word == --detach ]] || words+=("$word"); done
{BUILD}/ponder "${{words[@]}}" --time-limit 3 || (($? == 3))
"""


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.M | re.S)


def commands(page):
    """Less those that build, test, or need a cluster; and the teachers', which have a test."""
    lines = re.split(r"(?<![\\|,])\n", "".join(blocks(page, "sh")))
    found = [re.sub(r"^\./run (?=[\w-])", "ponder ", line) for line in lines]
    wanted = [line for line in found if re.search(r"(^|\| )ponderd? |ponder sweep|socat", line)]
    return [line for line in wanted if "--slurm" not in line and page.name != "teachers.md"]


@pytest.mark.parametrize("page", filter(commands, PAGES), ids=lambda page: page.name)
def test_commands_run(home, page):
    for name, example in FILES.items():
        shutil.copy(ROOT / "data/examples" / example, home.write(name, ""))
    home.write("tree.txt", "[[1, 2], [3, 4]]\n")
    home.write("bin/ponder", HURRIED).chmod(0o755)
    home.env["PATH"] = f"{home.folder}/bin:{home.env['PATH']}"
    for command in commands(page):
        done = home.shell(command)
        assert done.returncode == 0, (command, done.stderr)


def test_the_python_client_follows_a_job(home):
    script = home.write("follow.py", blocks(ROOT / "docs/protocol.md", "python")[0])
    done = home.shell(f"/usr/bin/python3 {script}")
    assert done.returncode == 0, done.stderr
    assert "count" in done.stdout.splitlines()[0]
    assert done.stdout.splitlines()[-1] == "done 2279184"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(), flags=re.S)
    for path, anchor in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        headings = re.findall(r"^#+ (.*)", target.read_text(), re.M) if anchor else [""]
        assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]
