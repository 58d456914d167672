"""The Graph page, and through it the editing that it shares with CSP and MDP."""

from support.diagram import enter

PAIR = "start A  # here\ngoal B\nA -> B 5  # the toll road\n\n# at A 0 0\n# at B 1 0\n"


def statements(window):
    return [line for line in window.problem().splitlines() if line and not line.startswith("# at")]


def locate_pair(window):
    """Two nodes a unit apart stand 210 pixels apart, about the middle."""
    x, y = window.centre(window.find("Diagram", "image"))
    return (x - 105, y - 11), (x + 105, y - 11)


def test_romania_steps_with_its_frontier(workbench):
    window = workbench("--page", "graph")
    window.press("Run")
    window.press("Last Step")
    window.says("^Arad → Sibiu → Rimnicu → Pitesti → Bucharest$")
    window.press("First Step")
    window.press("Step Forward")
    window.says("Expand Arad: g 0, h 366, f 366")
    assert {"Sibiu", "140", "253", "393", "Zerind", "449"} <= set(window.labels())


def test_editing_by_pointer_keeps_comments(home, workbench):
    window = workbench("--page", "graph", home.write("pair.txt", PAIR))
    a, b = locate_pair(window)
    window.drag(b, (b[0], b[1] + 50), b := (b[0], b[1] + 105))
    assert window.problem() == PAIR.replace("B 1 0", "B 1 0.5")

    window.click(*window.centre(window.find("Connect")))
    window.drag(a, (a[0], a[1] - 50), new := (a[0] + 90, a[1] - 120))
    enter(window, "Name", "Mill")
    window.drag(new, (new[0], new[1] + 50), b)
    enter(window, "In the file", "Mill -> B -2")
    window.says("negative cost")
    enter(window, "In the file", "Mill -> B 2")
    window.click(*window.centre(window.find("Erase")))
    window.click((a[0] + b[0]) // 2, (a[1] + b[1]) // 2)
    assert statements(window) == [
        "start A  # here", "goal B", "# the toll road", "A -> Mill 1", "Mill -> B 2",
    ]
    window.press("Undo")
    window.press("Run")
    window.says("^A → Mill → B$")


def test_editing_by_keys_and_as_text(home, workbench):
    window = workbench("--page", "graph", home.write("pair.txt", PAIR))
    window.click(*window.centre(window.find("Goal")))
    window.click(*(place + 80 for place in locate_pair(window)[0]))
    window.keys("Down", "Right", "space", "n")
    window.find("Name", "text")
    window.keys("Z", "Return")
    window.keys("Left", "Left", "e", "Delete")
    assert statements(window) == ["start A  # here", "# the toll road", "B -> Z 1"]

    window.press("Text")
    window.fill("The file’s text", "start P\rgoal Q\rP Q")
    window.says("Text:3:1: expected")
    window.keys("Left", "minus", "greater", "ctrl+Return")
    window.says("^P → Q$")
