"""The CSP page."""


def test_domains_shrink_step_by_step(workbench):
    window = workbench("--page", "csp")
    window.press("Run")
    window.press("Last Step")
    window.says("^Solution found")
    window.press("First Step")
    window.press("Step Forward")
    window.says("Assign SA = red")
    assert window.labels().count("green blue") == 5


def test_a_variable_is_erased_from_its_lists_and_another_added(home, workbench):
    text = "var A B C : 1..3  # all\nalldiff C A B\nA < B\nB < C\n"
    text += "# at A 0 0\n# at B 1 1\n# at C 2 0\n"
    window = workbench("--page", "csp", home.write("three.txt", text))
    x, y, _, _ = window.bounds(window.find("Diagram", "image"))
    window.click(x + 30, y + 30)
    window.keys("Down", "Delete", "n")
    window.find("Name", "text")
    window.keys("Escape")
    edited = "var B C : 1..3  # all\nalldiff C B\nB < C\nvar A : 1..3\nB != A\n"
    assert window.problem().startswith(edited)

    window.choose("Action", 2)
    window.press("Run")
    window.press("Last Step")
    window.says("Arc consistent, with 2 values pruned")
    assert {"1 2", "2 3", "1 2 3"} <= set(window.labels())
