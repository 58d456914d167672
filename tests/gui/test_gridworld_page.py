"""The Grid World page."""

BOOK = "0,0,0,1\n0,-,0,-1\n0,0,0,0\n"


def cell(window, row, column, size=(3, 4)):
    return window.cell("Grid World", size, (row, column))


def test_painting_walls_and_rewards(home, workbench):
    window = workbench("--page", "gridworld", home.write("book.csv", BOOK))
    window.press("Wall")
    window.drag(cell(window, 2, 0), cell(window, 2, 1))
    window.click(*cell(window, 1, 1))
    window.press("Reward")
    window.click(*cell(window, 0, 0))
    assert window.problem() == "10,0,0,1\n0,0,0,-1\n-,-,0,0\n"


def test_q_values_follow_the_sweeps(home, workbench):
    job = home.json("gridworld", "solve", "--example", "textbook", "--trace")["id"]
    window = workbench("--job", job)
    window.says("Converged in")
    window.click(*cell(window, 0, 2))
    window.says("East: Q = 0.84777, the best")
    window.photograph("gridworld-q-values")
    window.press("First Step")
    window.says("East: Q = 0.72, the best")
    window.says(r"0 \+ 0.9 × \(0.8.×.1 \+ 0.1.×.0 \+ 0.1.×.0\)")
    window.press("Step Forward")
    window.says(r"Sweep 1 .* 0.72, at \(0, 2\)")
    window.quit()
