"""The Networks page."""

from support.home import eventually

POINTS = "x,y,side\n0,0,low\n10,0,low\n0,10,high\n10,10,high\n"


def text_of(window, name):
    return window.find(name, "text").queryText().getText(0, -1)


def test_building_training_stepping_and_reading(home, workbench):
    window = workbench("--page", "network", home.write("points.csv", POINTS))
    window.press("Remove Layer")
    window.fill("Epochs", "60")
    window.press("Run")
    window.press("Last Step")
    window.says("100% of the training rows right")
    window.says("become the model")
    window.press("First Step")
    window.says("Step 1 of .*random weights")
    assert home.json("show", 1)["result"]["layers"] == [2, 16, 2]

    window.press("Weights")
    eventually(lambda: "Layer 2, softmax" in text_of(window, "The network’s weights"))

    window.choose("Action", 1)
    window.press("Run")
    window.press("Last Step")
    window.press("Step Back")
    window.says("Generation .* Diversity")
    window.quit()


def test_points_are_clicked_and_typed(home, workbench):
    window = workbench("--page", "network", home.write("points.csv", POINTS))
    x, y, width, height = window.bounds(window.find("The network and its data", "image"))
    window.click(x + width - 40, y + height // 2)
    across, up, side = window.problem().removeprefix(POINTS).split(",")
    assert 9 < float(across) < 11 and 3 < float(up) < 6 and side == "high\n"
    window.press("Undo")

    window.press("Data")
    eventually(lambda: text_of(window, "The table") == POINTS)
    window.fill("The table", "1,2")
    window.keys("Return", "3", "comma", "x")
    window.says("Data:2:3: column 2 mixes numbers and words")
    window.keys("BackSpace", "4")
    window.press("Run")
    window.says("Loss .* on the training rows")
    assert home.json("show", 1)["result"]["samples"] == 2
