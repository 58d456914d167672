"""The MDP page."""

from support.diagram import enter


def test_values_and_q_by_sweep(home, workbench):
    words = ["mdp", "solve", "--example", "racing", "--discount", 1, "--iterations", 2, "--trace"]
    window = workbench("--job", home.json(*words)["id"])
    window.says("The values after 2 sweeps")
    window.says("Sweep 2 .* cool changes most, by 1.5")
    assert {"3.5", "3", "2.5", "-10"} <= set(window.labels())
    window.press("Step Back")
    window.says("Sweep 1 ")
    assert "3.5" not in window.labels()


def test_an_action_is_added_and_one_that_leaks_is_named(home, workbench):
    window = workbench("--page", "mdp", home.write("one.txt", "in go in 1/2 4\nin go out 1/2 4\n"))
    x, y, _, _ = window.bounds(window.find("Diagram", "image"))
    window.click(x + 30, y + 30)
    window.keys("Down", "n")
    enter(window, "Name", "home")
    assert "\nin go1 home 1 0\n" in window.problem()

    window.press("Text")
    window.fill("The file’s text", "in go out 1/2 4")
    window.says("probabilities of “go” in the state “in” add up to 0.5")
