"""What every page gets from the frame, tried on the Maze page."""

from support.home import eventually

RING = "# from 0,0 to 2,2\n000\n010\n000\n"


def test_editing_undoing_and_saving(home, workbench):
    path = home.write("ring.txt", RING)
    window = workbench("--page", "maze", path)
    window.click(*window.cell("Maze", (3, 3), (0, 1)))
    edited = RING.replace("000", "010", 1)
    assert window.problem() == edited
    window.says("• ring.txt")
    window.keys("ctrl+z")
    assert window.problem() == RING
    window.keys("ctrl+shift+z", "ctrl+s")
    eventually(lambda: path.read_text() == edited)
