"""The Cards page."""

import time

from support.home import eventually

DEAL = "3 2 2\n2r 1g\n2g 1r\n#\n"


def spots(window):
    """A point in each of three columns, below its cards."""
    x, y, width, height = window.bounds(window.find("Card Table", "image"))
    return [(x + width * share // 100, y + height * 9 // 10) for share in (20, 50, 80)]


def test_playing_by_hand_with_a_hint(home, workbench):
    window = workbench("--page", "cards", home.write("deal.txt", DEAL))
    first, second, third = spots(window)
    window.says("2 of 4 in place")
    window.drag(first, second)
    window.says("1g cannot go on 1r")
    window.drag(first, second, third)
    window.says("1 move played")
    window.press("Hint")
    window.says("Move 1r to column 1. The goal is 1 move away")
    window.keys("2", "1")
    window.says("Sorted in 2 moves")
    window.press("Take Back")
    window.says("3 of 4 in place")
    assert window.problem() == DEAL


def test_editing_and_dealing(home, workbench):
    window = workbench("--page", "cards", home.write("deal.txt", DEAL))
    window.press("Edit")
    window.says("Drag any card")
    first, second, _ = spots(window)
    window.click(*first)
    window.click(*second)
    window.fill("Add a Card", "12B")
    window.keys("Return")
    window.click(*first)
    window.keys("Delete")
    assert window.problem() == "3 3 2\n#\n2g 1r 1g\n12b\n"
    window.keys("Down", "Right", "space", "Down", "space")
    assert window.problem() == "3 3 2\n#\n1r 2g 1g\n12b\n"
    window.press("Remove Column")
    eventually(lambda: window.problem() == "2 3 2\n12b\n1r 2g 1g\n")
    window.press("Add Column")
    eventually(lambda: window.problem() == "3 3 2\n12b\n1r 2g 1g\n#\n")
    window.keys(*["ctrl+z"] * 6)
    assert window.problem() == DEAL

    window.click(*window.centre(window.find("New Deal")))
    time.sleep(0.5)
    window.keys("shift+Tab", "Return")
    window.says("of 12 in place")


def test_a_solution_plays_and_a_game_goes_on_from_any_step(home, workbench):
    window = workbench("--page", "cards", home.write("deal.txt", DEAL))
    window.press("Run")
    window.says("Solved in 2 moves")
    window.says("Step 3 of 3: Move 2 of 2 .* The cards are sorted")
    window.says("4 of 4 in place")
    window.press("Step Back")
    window.says("3 of 4 in place")
    window.press("Hint")
    window.says("The goal is 1 move away")

    window.click(*window.centre(window.find("Step through the search too", "check box")))
    window.press("Run")
    window.says("Step 6 of 6")
    window.press("First Step")
    window.says("Step 1 of 6: Expand the position with the lowest f: g 0, h 2, f 2")
    window.quit()


def test_a_generated_deal_opens_from_its_job(home, workbench):
    record = home.json("cards", "generate", "--columns", 4, "--colours", 2, "--cards", 5)
    window = workbench("--job", record["id"])
    window.says("of 10 in place")
    assert window.problem() == home.run("wait", record["id"]).stdout
