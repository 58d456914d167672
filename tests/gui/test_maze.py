"""The Maze page."""

import time

from support.home import eventually
from support.mazes import Maze

OPEN = "# from 0,0 to 2,3\n0000\n0000\n0000\n"


def locate(window, rows, columns, board="Maze"):
    """Where each cell is on the screen."""
    corners = (0, 0), (rows - 1, columns - 1)
    (x, y), (far_x, far_y) = (window.cell(board, (rows, columns), cell) for cell in corners)
    return {
        (r, c): (x + (far_x - x) * c // (columns - 1), y + (far_y - y) * r // (rows - 1))
        for r in range(rows) for c in range(columns)
    }


def test_painting_dragging_and_stepping(home, workbench):
    window = workbench("--page", "maze", home.write("open.txt", OPEN))
    at = locate(window, 3, 4)
    window.drag(at[0, 1], at[2, 1])
    window.click(*at[2, 1])
    window.drag(at[2, 3], at[0, 3])
    assert window.problem() == "# from 0,0 to 0,3\n0100\n0100\n0000\n"

    window.press("Run")
    window.press("Last Step")
    window.says("Path found: 7 steps")
    window.says(r"Step 10 of 10: .*Take \(0, 3\): g 7, h 0, f 7")
    window.press("First Step")
    window.press("Step Forward")
    window.says(r"Step 2 of 10: Expand \(1, 0\): g 1, h 4, f 5.* Push \(0, 0\), \(2, 0\)")
    window.press("Step Back")
    window.says(r"Step 1 of 10: Expand \(0, 0\)")


def test_terrain_and_two_algorithms_on_one_timeline(home, workbench):
    path = home.write("row.txt", "# from 0,1 to 0,3\n0000\n1111\n")
    window = workbench("--page", "maze", path)
    window.press("Terrain")
    at = locate(window, 2, 4)
    window.drag(at[0, 2], at[1, 2])
    window.choose("Compare with", 4)
    window.press("Run")
    window.says(r"A\*.\nCost 6 · 3 expanded")
    window.says("Dijkstra.\nCost 6 · 3 expanded")
    window.says("Left · .*\nRight · ")
    window.press("First Step")
    window.press("Step Forward")
    window.says(r"Left · Step 2 of 4: .*g 1, h 3, f 4.*\nRight · Step 2 of 4: .*g 1, the lowest g")
    window.keys("ctrl+s")
    eventually(lambda: path.read_text().endswith("0050\n1111\n"))
    window.quit()


def test_a_map_is_saved_as_a_map(home, workbench):
    text = Maze([".GT.", "S.@W"]).map()
    path = home.write("bay.map", text)
    window = workbench("--page", "maze", path)
    window.click(*window.cell("Maze", (2, 4), (0, 3)))
    window.keys("ctrl+s")
    eventually(lambda: path.read_text() == text.replace(".GT.", ".GT@"))


def test_a_generated_map_of_1024_is_solved_zoomed_and_panned(home, workbench):
    path = home.write("open.txt", OPEN)
    window = workbench("--page", "maze", path)
    window.click(*window.centre(window.find("Generate")))
    time.sleep(1)  # AT-SPI does not show what is in a popover
    window.keys("ctrl+a", *"1024", "Tab", "ctrl+a", *"1024")
    window.keys("Tab", "Tab", "space", "Tab", "Tab", "space")  # Rooms, and Make a Maze
    window.says("^• ")
    window.keys("ctrl+Return")
    window.says(r"Path found: \d,\d+ steps")

    # The start goes where the pointer is, which tells what the view has there.
    def start_after_a_click():
        before = path.stat().st_ino
        window.drag((x, y), (x + 8, y + 8))  # across enough cells to meet an open one
        window.keys("ctrl+s")
        eventually(lambda: path.stat().st_ino != before)
        return [int(number) for number in path.read_text().split()[2].split(",")]

    x, y = window.centre(window.find("Maze", "image"))
    window.press("Start")
    window.screen.tool("xdotool", "mousemove", "--window", window.window, x, y, "click",
                       "--repeat", 8, 4)
    row, column = start_after_a_click()
    assert abs(row - 512) < 20 and abs(column - 512) < 20
    window.screen.tool("xdotool", "mousedown", 3, "sleep", 0.2, "mousemove_relative", "--", -200, 0,
                       "sleep", 0.2, "mouseup", 3)
    panned = start_after_a_click()
    assert abs(panned[0] - row) < 12 and 25 < panned[1] - column < 70
