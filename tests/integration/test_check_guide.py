"""The guide for teachers, followed command by command."""

import re
from collections import Counter

from support.home import ROOT
from support.sweeps import read_table


def test_the_guide_for_teachers(home):
    guide = (ROOT / "docs/teachers.md").read_text()
    for commands, shown in re.findall(r"```sh\n(.*?)```\n(?:\n```text\n(.*?)```)?", guide, re.S):
        done = home.shell(commands)
        assert done.returncode == ("Verdict: wrong" in shown), (commands, done.stderr)
        assert shown in done.stdout
        assert "ponder:" not in done.stderr

    exercises = {path.read_text() for path in home.folder.glob("ex/*.txt")}
    assert len(exercises) == len(list(home.folder.glob("key/*.txt"))) == 30
    assert [row["verdict"] for row in read_table(home, "marks.csv")] == [
        "correct", "suboptimal", "wrong", "",
    ]
    own = Counter(row["verdict"] for row in read_table(home, "own-marks.csv"))
    assert own == {"correct": 28, "wrong": 1, "": 1}
    assert {row["state"] for row in read_table(home, "effort.csv")} == {"done"}
