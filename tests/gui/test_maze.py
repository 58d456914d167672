"""The Maze page."""

OPEN = "# from 0,0 to 2,3\n0000\n0000\n0000\n"


def test_painting_dragging_and_stepping(home, workbench):
    window = workbench("--page", "maze", home.write("open.txt", OPEN))
    (x, y), (far_x, far_y) = (window.cell("Maze", (3, 4), cell) for cell in ((0, 0), (2, 3)))
    at = {(r, c): (x + (far_x - x) * c // 3, y + (far_y - y) * r // 2) for r in range(3) for c in range(4)}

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
