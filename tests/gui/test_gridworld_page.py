"""The Grid World page."""

from support.home import eventually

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


def slide(window, name, *keys):
    """Clicks the left end of a slider, which gives it the focus, and then presses keys."""
    x, y, _, height = window.bounds(window.find(name, "slider"))
    window.click(x + 3, y + height // 2)
    window.keys(*keys)


def test_sliders_solve_again_without_history(home, workbench):
    window = workbench("--page", "gridworld", home.write("corridor.csv", "0,0,1\n"))
    window.click(*cell(window, 0, 0, (1, 3)))
    slide(window, "Noise", "Home")
    window.says("V = 0.791")
    slide(window, "Living reward", "Home")
    window.says("V = -2.99")
    slide(window, "Discount", "End")
    window.says("not proved")
    window.says("V = -3")
    slide(window, "Living reward", "End")
    window.says(r"The value of \(0, 0\) is not finite")
    window.photograph("gridworld-endless")
    slide(window, "Noise", "End")
    window.press("Run")
    job, = eventually(lambda: home.json("jobs")["jobs"])
    assert home.json("wait", job["id"], status=None)["params"]["noise"] == [0, 0.375, 0.25, 0.375]
    window.quit()


def test_the_agent_walks_to_the_exit(home, workbench):
    window = workbench("--page", "gridworld", home.write("corridor.csv", "0,0,1\n"))
    window.fill("Noise", "1,0,0,0")
    window.press("Walk")
    window.says("averaged 0.791, and V is 0.791")
    window.quit()


def test_a_lake_brings_its_own_tools_and_rules(home, workbench):
    window = workbench("--page", "gridworld", home.write("lake.txt", "SFFF\nFHFH\nFFFG\n"))
    for tool, column in ("Hole", 1), ("Goal", 2), ("Start", 3):
        window.press(tool)
        window.click(*cell(window, 0, column))
    assert window.problem() == "FHGS\nFHFH\nFFFG\n"
    window.press("Run")
    job, = eventually(lambda: home.json("jobs")["jobs"])
    params = home.json("wait", job["id"])["params"]
    assert (params["noise"], params["living_reward"]) == ([1 / 3] * 3 + [0], 0)


def test_policy_iteration_is_stepped(home, workbench):
    words = "--example", "garden", "--algorithm", "policy-iteration", "--trace"
    window = workbench("--job", home.json("gridworld", "solve", *words)["id"], dark=True)
    window.says("so the policy is optimal")
    window.press("First Step")
    window.says("go north everywhere")
    window.press("Step Forward")
    window.says("Round 1 evaluates")
    window.press("Step Forward")
    window.says(r"Round 1 improves the policy: \d+ arrows turn")
    window.photograph("gridworld-policy-iteration")
    window.quit()


def test_q_learning_is_stepped_move_by_move(home, workbench):
    job = home.json(
        "gridworld", "solve", home.write("corridor.csv", "0,1\n"), "--algorithm", "q-learning",
        "--noise", "1,0,0,0", "--living-reward", -0.25, "--episodes", 300, "--trace",
    )["id"]
    window = workbench("--job", job)
    window.says("Learnt from 300 episodes")
    window.click(*cell(window, 0, 0, (1, 2)))
    window.says("East: Q = 0.65, the best")
    window.find("Distance from V*", "image")
    window.press("First Step")
    window.says("East: Q = 0, tied")
    window.press("Step Forward")
    first = home.connect().series("job.trace", job)[1]
    window.says(r"Episode 1: at \(0, 0\)")
    window.says(f". {first['action']}[a-z]+: Q = {first['after']:g}")
    window.quit()
