"""The 2048 page."""

from support.home import eventually

ROW = "2 2 4 .\n. . . .\n. . . .\n. . . .\n"
CROWDED = "2,4,2,0/8,32,16,8/64,128,32,16/1024,512,256,4"


def test_playing_by_hand_with_hints_and_undo(home, workbench):
    window = workbench("--page", "2048", home.write("board.txt", ROW))
    window.press("Hints")
    window.says("Hint: (Left|Right|Down)")
    window.keys("Up", "Left")
    score, top, *others = window.problem().splitlines()
    assert score == "score 4" and top.startswith("4 4")
    assert " ".join([top, *others]).count(".") == 13
    window.keys("ctrl+z")
    assert window.problem() == ROW


def test_typing_a_position_and_taking_either_side(workbench):
    window = workbench("--page", "2048")
    window.press("Edit")
    window.fill("Position", "2,3")
    window.keys("Return")
    window.says("3 is no tile")
    window.fill("Position", "0" + CROWDED[1:])
    window.keys("Return", "plus", "plus", "minus")
    window.press("Against Placer")
    window.says("Your move")
    window.keys("Right")
    window.says("Game over")
    assert window.problem().split()[:4] == ["4", "2", "4", "2"]

    window.keys("ctrl+z")
    window.press("As Placer")
    window.says("The player slid Up")
    window.press("Hints")
    window.says(r"Hint: a [24] at \(3, 3\)")
    window.keys(*["Down", "Right"] * 3, "4")
    eventually(lambda: window.problem().startswith("score"))


def test_a_game_is_scrubbed_and_taken_over_and_many_are_tallied(home, workbench):
    record = home.json("2048", "play", "--placer", "minimax", "--trace")
    window = workbench("--job", record["id"])
    window.says(f"The game ends with a score of {record['result']['best_score']:,}")
    window.press("First Step")
    window.press("Step Forward")
    window.says("Move 1: ")
    window.click(*window.centre(window.find("Board", "image")))
    window.keys("Right")
    window.says("Move 2: ")
    window.keys("w", "a", "s")
    window.says("arrow keys")
    assert window.problem().count(".") < 14

    window.fill("Games", "20")
    window.press("Run")
    window.says("Mean score [0-9,]+ in 20 games")


def test_training_from_a_terminal_is_found_after_a_restart(home, workbench):
    job = home.detach("2048", "train", "--network", "small", "--seconds", 3600, "--threads", 1)
    eventually(lambda: home.json("show", job)["state"] == "running")
    home.stop_daemon()
    home.run("resume", job)
    window = workbench("--page", "2048")
    window.says("Mean score [0-9]")
    window.press("Pause")
    eventually(lambda: home.json("show", job)["state"] == "paused")


def test_training_outlives_the_window_and_joins_the_library(home, workbench):
    window = workbench("--page", "2048", dark=True)
    window.says("None yet")
    window.choose("Action", 3)
    window.choose("Network", 1)
    window.press("Run")
    window.says("Mean score [0-9]")
    window.quit()

    window = workbench("--page", "2048", dark=True)
    window.says("Training goes on")
    window.press("Cancel")
    best = window.says("Best: [0-9,]+, after [0-9,]+ games")
    window.photograph("2048-training")

    window.click(*window.centre(window.find(best, "label")))
    window.press("Run")
    eventually(lambda: len(home.json("jobs")["jobs"]) == 2)
    played = home.json("jobs")["jobs"][0]
    assert (played["action"], played["params"]["player"]) == ("play", "ntuple")
    window.quit()
