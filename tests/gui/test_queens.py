"""The Queens page."""

DIAGONAL = "1 0 0 0\n0 1 0 0\n0 0 1 0\n0 0 0 1\n"


def test_dragging_repairing_and_counting(home, workbench):
    window = workbench("--page", "queens", home.write("board.txt", DIAGONAL))
    window.drag(*(window.cell("Chessboard", (4, 4), square) for square in ((0, 0), (2, 0))))
    assert window.problem() == "0 0 0 0\n0 1 0 0\n1 0 1 0\n0 0 0 1\n"

    window.press("Run")
    window.press("Last Step")
    window.says(r"Solved in \d+ steps")
    window.says("No queen attacks another")
    window.press("First Step")
    window.says("Step 1 of .*given board. That leaves 5 conflicts")
    window.press("Step Forward")
    window.says("Step 2 of .*The queen of column")

    window.choose("Action", 1)
    window.press("Run")
    window.says("^2 solutions")


def test_a_job_opens_with_its_size(home, workbench):
    words = ["queens", "solve", "--size", 4, "--algorithm", "backtracking", "--trace"]
    window = workbench("--job", home.json(*words)["id"])
    window.says("Every column has a queen")
    window.press("Step Back")
    window.says("Place a queen in row")
    assert window.problem() == "size 4\n"
