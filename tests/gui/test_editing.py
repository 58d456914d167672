"""What the frame promises of every page's problem, tried by keyboard alone."""

import pytest

from support.home import eventually

ROLES = {"push button", "image", "text"}

# The control to Tab to, and the keys that then make an edit.
EDITS = {
    "maze": [("Maze", "Down Right Right space")],
    "graph": [("Diagram", "Down Right Delete")],
    "cards": [("Edit", "space"), ("Card Table", "Down Delete")],
    "cube": [("Cube and net", "r")],
    "tiles": [("Tiles", "space Right x")],
    "queens": [("Chessboard", "Down space Right Down space")],
    "sudoku": [("Grid", "Down 1")],
    "csp": [("Diagram", "Down Right Delete")],
    "tictactoe": [("Board", "Down space")],
    "2048": [("Edit", "space"), ("Board", "Down plus")],
    "tree": [("Game tree", "Down plus")],
    "gridworld": [("Wall", "space"), ("Grid World", "Right space")],
    "mdp": [("Diagram", "Down n Return")],
    "hmm": [("Roll", "space")],
    "authors": [("Storyteller", "space"), ("Remove", "space")],
    "network": [("Data", "space"), ("The table", "ctrl+End BackSpace Return 0 comma 0 comma a")],
    "lab": [("Remove option 2", "space")],
}


def tab_to(window, name):
    targets = eventually(lambda: [
        node for role, its_name, node in window.nodes() if its_name == name and role in ROLES
    ])
    eventually(lambda: window.keys("Tab") or any(map(window.has_focus, targets)))


@pytest.mark.parametrize("page", EDITS)
def test_an_edit_is_undone_outlives_a_bad_paste_and_goes_into_the_command(home, workbench, page):
    window = workbench("--page", page)
    before = window.problem()
    for name, keys in EDITS[page]:
        tab_to(window, name)
        window.keys(*keys.split())
    window.find("Undo")
    window.keys("alt+Down", "alt+Up")
    edited = eventually(lambda: (text := window.problem()) != before and text)

    eventually(lambda: window.keys("ctrl+z") or window.problem() == before)
    eventually(lambda: window.keys("ctrl+shift+z") or window.problem() == edited)

    window.set_clipboard('"?? ~\n(((\n')
    window.keys("ctrl+v")
    if page != "authors":  # there any text is a line to classify
        window.says("^Pasted text")
    assert window.problem() == edited

    window.set_clipboard("")
    window.keys("ctrl+shift+c")
    done = home.shell(eventually(window.clipboard))
    assert done.returncode in (0, 1) and done.stdout, done.stderr
