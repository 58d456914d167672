"""The Cube page."""

import time

from support.cubes import SOLVED, turned

COLOURS = str.maketrans("URFDLB", "WRGYOB")


def picture(window):
    """The squares of the solid cube and of the net, as gui/pages/cube/picture.c lays them out."""
    x, y, width, height = window.bounds(window.find("Cube and net", "image"))
    side = min((width - 24) / 2.04, height)
    middle = x + width / 2, y + height / 2

    def solid(across, down):
        return round(middle[0] - 0.52 * side - 6 + across * side), round(middle[1] + down * side)

    def net(column, row):
        cell = 1.04 * side / 12
        across, down = side / 2 + (column - 5.5) * cell, (row - 4) * cell
        return round(middle[0] + across), round(middle[1] + down)

    return solid, net


def test_turning_by_drag_key_and_text(home, workbench):
    window = workbench("--page", "cube", home.write("cube.txt", SOLVED))
    window.says("This cube is solved")
    solid, _ = picture(window)
    window.drag(solid(0.02, 0.3), solid(0.02, 0.2), solid(0.02, 0.0))
    assert window.problem().strip() == turned(SOLVED, "R")
    window.drag(solid(-0.48, -0.45), solid(-0.3, -0.4))
    window.keys("Home", "u", "shift+f", "2", "r")
    assert window.problem().strip() == turned(SOLVED, "R U F' 2R")

    window.fill("Moves", "R Q")
    window.keys("Return")
    window.says("“Q” is not a move")
    window.fill("Moves", "2R' F")
    window.keys("Return")
    window.press("Run")
    window.press("Last Step")
    window.says("Solved in 2 moves, the fewest possible")
    window.says("^2 of 2 made")
    window.press("Previous Move")
    window.says("^1 of 2 made")
    window.says("^Next is R': turn the right face anticlockwise")
    window.says("^Step .*: Move 1 of 2 is U'")
    window.click(*window.centre(window.find("Copy Moves")))
    window.says("Copied the moves")
    assert window.clipboard() == "U' R'"


def test_painting_marks_the_fault_until_it_is_mended(home, workbench):
    window = workbench("--page", "cube", home.write("cube.txt", SOLVED), dark=True)
    window.press("Paint")
    window.press("Green")
    _, net = picture(window)
    window.click(*net(4, 2))
    window.says("8 of W, 10 of G.*G-G at up-front does not exist")
    window.keys("Down", "w")
    window.says("An edge is flipped.*G-W at up-front")
    window.photograph("paint-dark")
    window.press("Undo")
    window.press("Undo")
    window.says("This cube is solved")


def test_scrambling_and_stepping_through_a_solution(workbench):
    window = workbench("--page", "cube")
    window.photograph("opening")
    window.press("Run")
    window.press("Last Step")
    window.says(r"Solved in \d+ moves")
    window.press("First Step")
    window.press("Step Forward")
    window.says(r"Step 2 of \d+: Move 1 of \d+ is")
    window.says(r"^1 of \d+ made")
    window.photograph("solution")

    window.click(*window.centre(window.find("Scramble")))
    time.sleep(0.5)
    window.photograph("scramble")
    window.keys("Up", "Tab", "Return")
    moves = window.says("^Scrambled by").removeprefix("Scrambled by ")
    assert len(moves.split()) == 6
    assert window.problem().strip() == turned(SOLVED, moves).translate(COLOURS)


def test_a_job_of_several_cubes_opens_with_their_solutions(home, workbench):
    cubes = home.write("cubes.txt", "R U\n" + "Rw U 2F D' 3R2 B L2 Uw F " * 3)
    job = home.json("cube", "solve", cubes, "--size", 5, "--trace")
    window = workbench("--job", job["id"])
    window.resize(1024, 700)
    window.says("Solved 2 cubes")
    window.says(r"^(\d{2,3}) of \1 made")
    window.press("Before the First Move")
    window.photograph("five-small")
    window.press("First Step")
    window.says("^0 of 2 made")
    window.quit()
