"""The Tiles page."""

from support.home import eventually


def test_sliding_swapping_and_solving(home, workbench):
    window = workbench("--page", "tiles", home.write("board.txt", "1 2 3\n4 5 0\n"))

    def at(row, column):
        return window.cell("Tiles", (2, 3), (row, column))

    window.click(*at(0, 0))
    window.click(*at(1, 1))
    assert window.problem() == "1 2 3\n4 _ 5\n"
    window.press("Run")
    window.says("Solved in 1 move")
    window.press("Last Step")
    window.says("slides tile 5 into the gap")
    window.photograph("tiles")

    window.drag(at(0, 0), at(0, 1))
    assert window.problem() == "2 1 3\n4 5 _\n"
    window.press("Run")
    window.says("only half of all boards")

    window.fill("Goal", "0,2,1/3,4,5")
    window.press("Shuffle")
    window.press("Run")
    window.says("Solved in")
    assert eventually(lambda: home.json("jobs")["jobs"][0]["params"]["goal"]) == "0,2,1/3,4,5"


def test_a_job_opens_with_its_board(home, workbench):
    window = workbench("--job", home.json("tiles", "solve", "--board", "0 1/3 2")["id"])
    window.says("Solved in 2 moves")
    assert window.problem() == "_ 1\n3 2\n"
