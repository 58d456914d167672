"""The Experiments page."""

import time

from support.dialogs import choose_file, export_shown
from support.home import eventually
from support.pictures import Picture, read_rows

SWEEP = "ponder sweep --vary size=4..6 -- queens count\n"


def test_a_sweep_is_built_from_forms(workbench, home):
    window = workbench("--page", "lab", home.write("queens.sweep", SWEEP))
    window.fill("Values of option 1", "8..4:0")
    window.press("Run")
    window.says("step")
    window.fill("Values of option 1", "5..8")
    window.press("Add an Option")
    window.press("Remove option 2")
    window.press("Run")
    window.says("4 runs have ended")
    window.says("^92$")
    window.keys("ctrl+s")
    eventually(lambda: (home.folder / "queens.sweep").read_text() == SWEEP.replace("4..6", "5..8"))
    window.quit()


def test_the_table_and_the_chart_fill_in_as_runs_end(workbench, home):
    job = home.detach("sweep", "--threads", 1, "--vary", "size=6,8,27", "--", "queens", "count")
    window = workbench("--job", job)
    window.says("^2 rows$")
    points = read_rows(export_shown(window, "Chart", home.folder / "points.csv"))
    assert [row[:2] for row in points[1:]] == [["6", "4"], ["8", "92"]]
    assert home.json("show", job)["state"] == "running"
    window.press("Cancel")
    home.await_state(job, "cancelled")
    window.says("^Cancelled")
    window.says("^92$")


def test_a_row_opens_as_a_run(workbench, home):
    home.run("sweep", "--vary", "algorithm=dfs,bfs", "--", "maze", "solve", "--example", "small")
    window = workbench("--job", 1)
    window.click(*window.centre(window.find("bfs", "label")))
    window.press("Open as a Run")
    window.says("Path found")
    params = home.json("show", 2)["params"]
    assert (params["algorithm"], params["example"], params["trace"]) == ("bfs", "small", True)


def test_each_kind_of_chart_and_a_third_option(workbench, home):
    runs = [
        f"2,{method},{depth},{seed},done,{scale * 10**depth + seed},0.1,5\n"
        for method, scale in (("quick", 2), ("slow", 8)) for depth in (2, 4) for seed in (1, 3)
    ]
    heading = "size,method,depth,seed,state,nodes,cpu_seconds,peak_memory_mib\n"
    others = "2,slow,4,5,out_of_time,7,9,5\n1,slow,2,1,done,3,0.1,5\n"
    window = workbench(home.write("results.csv", heading + "".join(runs) + others))
    window.says("^results.csv · 10 rows")
    window.choose("Values of size", 1)
    lines = Picture(export_shown(window, "Chart", home.folder / "lines.svg"))
    assert "Means, with 95% intervals · size = 2 · 1 unfinished run is left out" in lines.words
    decades = [lines.find(tick).y for tick in ("100", "1k", "10k")]
    assert abs(decades[0] - 2 * decades[1] + decades[2]) < 2, "a logarithmic axis"

    window.press("Log Y")
    window.choose("Kind of chart", 1)
    bars = Picture(export_shown(window, "Chart", home.folder / "bars.svg"))
    assert {"0", "quick", "slow"} <= set(bars.words) and "100" not in bars.words

    window.choose("Kind of chart", 2)
    heat = Picture(export_shown(window, "Chart", home.folder / "heat.svg"))
    assert abs(heat.find("802").y - heat.find("slow").y) < 2
    assert abs(heat.find("802").x - heat.find("2").x) < 2


def test_a_table_from_elsewhere_is_charted_and_exported(workbench, home):
    table = 'n;"time; s";note\r\n1;0,5;\r\n1;1,5;"two\r\n""lines"""\r\n;;\r\n2;4;<b>\r\n'
    window = workbench("--page", "lab")
    window.press("Open")
    choose_file(window, home.write("theirs.csv", table), "Open a File")
    window.says("<b>")
    points = read_rows(export_shown(window, "Chart", home.folder / "points.csv"))
    assert points[0] == ["n", "time; s", "interval", "runs"]
    assert (points[1][:2], points[1][2][:5]) == (["1", "1"], "6.353")  # t of 12.706, times 0.5
    assert points[2] == ["2", "4", "", "1"]

    window.press("Open")
    choose_file(window, home.write("torn.csv", "a,b\n1,2\n3\n"), "Open a File")
    window.says("torn.csv:3")
    window.says("^theirs.csv · 3 rows")


def test_an_action_is_found_by_typing_its_name(workbench):
    window = workbench("--page", "lab")
    window.click(*window.centre(window.find("What each run does", "combo box")))
    time.sleep(0.5)
    window.keys("shift+Tab", *"hmm", "space", "d")
    time.sleep(1)
    window.keys("Tab", "Return")
    assert "-- hmm decode" in window.problem()
