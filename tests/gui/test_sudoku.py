"""The Sudoku page."""

import time

from support.home import eventually
from support.sudoku import Puzzle

BLANK = "3 2\nr g b\n*# *#\n*# *#\n"


def test_playing_by_hand_and_stepping(home, workbench):
    window = workbench("--page", "sudoku", home.write("blank.txt", BLANK))
    window.click(*window.cell("Grid", (2, 2), (0, 0)))
    window.keys("2", "b")
    window.click(*window.cell("Grid", (2, 2), (0, 1)))
    window.press("1")
    window.press("g")
    window.says(r"\(0, 0\) has a greater number than its neighbour \(0, 1\)")

    window.click(*window.centre(window.find("Colours")))
    time.sleep(1)  # AT-SPI cannot see into the list. The fourth button from its end is "Raise b".
    window.keys(*["shift+Tab"] * 4, "space")
    window.keys("Escape")
    assert window.problem() == "3 2\nr b g\n2b 1g\n*# *#\n"

    window.press("Run")
    window.press("Last Step")
    window.says("^Solved$")
    window.press("First Step")
    window.press("Step Forward")
    window.says(r"Step 2 of 6: Choose the \w+ of \(1, 0\).*MRV")


def test_a_new_puzzle_has_one_solution(home, workbench):
    window = workbench("--page", "sudoku", home.write("blank.txt", BLANK))
    window.press("New Puzzle")
    text = eventually(lambda: (shown := window.problem()) != BLANK and shown)
    assert Puzzle.parse(text).count() == 1


def test_a_job_that_generated_opens_as_its_puzzle(home, workbench):
    record = home.json("sudoku", "generate", "--size", 3)
    window = workbench("--job", record["id"])
    eventually(lambda: window.problem() == record["result"]["puzzle"])
