"""The Experiments page."""

import csv
import time
from xml.etree import ElementTree

from support.home import eventually

SWEEP = "ponder sweep --vary size=4..6 -- queens count\n"


def test_a_sweep_is_built_from_forms(workbench, home):
    window = workbench("--page", "lab", home.write("queens.sweep", SWEEP))
    window.fill("Values of option 1", "5..8")
    window.press("Add an Option")
    window.press("Remove option 2")
    window.press("Run")
    window.says("4 runs have ended")
    window.says("^92$")
    window.keys("ctrl+s")
    eventually(lambda: (home.folder / "queens.sweep").read_text() == SWEEP.replace("4..6", "5..8"))
    window.quit()


def test_a_row_opens_as_a_run(workbench, home):
    home.run("sweep", "--vary", "algorithm=dfs,bfs", "--", "maze", "solve", "--example", "small")
    window = workbench("--job", 1)
    x, y = window.centre(window.find("bfs", "label"))
    window.screen.tool(
        "xdotool", "mousemove", "--window", window.window, x, y, "click", "--repeat", 2, 1
    )
    window.says("Path found")
    params = home.json("show", 2)["params"]
    assert (params["algorithm"], params["example"], params["trace"]) == ("bfs", "small", True)


def export(window, path):
    window.press("Export")
    window.find("Save")
    time.sleep(1)
    window.keys("ctrl+a")
    window.screen.tool("xdotool", "type", f"{path}\n")
    eventually(path.exists)
    window.screen.tool("xdotool", "windowfocus", "--sync", window.window)


def test_a_table_from_elsewhere_is_charted_and_exported(workbench, home):
    table = 'n;"time; s";note\r\n1;0,5;\r\n1;1,5;"two\r\n""lines"""\r\n;;\r\n2;4;<b>\r\n'
    window = workbench("--page", "lab", home.write("theirs.csv", table))
    window.says("<b>")
    export(window, home.folder / "points.csv")
    points = list(csv.reader((home.folder / "points.csv").read_text().splitlines()))
    assert points[0] == ["n", "time; s", "interval", "runs"]
    assert (points[1][:2], points[1][2][:5], points[2]) == (["1", "1"], "6.353", ["2", "4", "", "1"])
    export(window, home.folder / "chart.svg")
    assert ElementTree.parse(home.folder / "chart.svg").getroot().tag.endswith("svg")
