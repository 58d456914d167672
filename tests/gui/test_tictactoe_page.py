"""The Tic-Tac-Toe page."""

from support.home import eventually


def shows(window, rows, rule="win 3"):
    return eventually(lambda: window.problem() == "\n".join([rule, *rows.split("/"), ""]))


def test_a_game_against_the_computer(home, workbench):
    window = workbench("--page", "tictactoe", home.write("board.txt", "XX.\n.O.\n...\n"))
    window.says("^O to move")
    window.press("Continue")
    shows(window, "XXO/.O./...")
    window.click(*window.cell("Board", (3, 3), (1, 0)))
    window.says("^You lose")
    shows(window, "XXO/XO./O..")

    window.press("Take Back")
    shows(window, "XXO/.O./...")
    window.press("Heat Map")
    window.press("Hint")
    window.says("^Try 2,0")
    assert home.json("jobs")["jobs"] == []

    # The second has no move left to take back, and must not close the file.
    window.press("Take Back")
    window.press("Take Back")
    window.says("^O to move")
    shows(window, "XX./.O./...")


def test_two_persons_and_two_agents(workbench):
    window = workbench("--page", "tictactoe")
    window.choose("Player of O", 0)
    window.click(*window.cell("Board", (3, 3), (0, 0)))
    window.keys("Down", "Down", "space", "Up", "Right", "space", "Down", "space")
    window.keys("Up", "Right", "space")
    window.says("^X wins")
    shows(window, "XXX/OO./...")

    window.choose("Player of X", 2)
    window.choose("Player of O", 1)
    window.press("New Game")
    window.says("^Draw")


def test_a_search_opens_as_a_tree(home, workbench):
    job = home.json("tictactoe", "move", "--example", "fork", "--trace")["id"]
    window = workbench("--job", job)
    window.says("^X plays 1,0: a proved win in 3")
    window.find("Game tree", "image")
    window.press("Step Back")
    window.says("Max keeps win in 3 at the root")
    window.press("Tree")
    window.find("Board", "image")

    window.choose("Action", 1)
    window.press("Run")
    window.says("^X wins under best play")
    window.quit()
