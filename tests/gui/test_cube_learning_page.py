"""The Cube page's cards for learning."""

from support.cubes import SOLVED, solved, turned
from support.home import eventually

SMALL = ["--hidden", 96, "--batch", 64, "--threads", 1, "--learning-rate", 0.02, "--walk-length", 5]


def test_advice_follows_the_cube_and_the_library(home, workbench):
    window = workbench("--page", "cube", home.write("cube.txt", turned(SOLVED, "R U F")))
    window.says("There is none for this size yet")
    home.run("cube", "train", *SMALL, "--iterations", 1)
    best = home.result("cube", "train", *SMALL, "--iterations", 250)
    window.says(f"Best: {best['score']:.3f}, 16,000 samples")
    window.says("It puts this cube [23].* moves from solved")
    window.photograph("advice")

    window.press("Solve by Network")
    window.says("It found a solution of 3 moves")
    window.says("^0 of 3 made")
    window.press(next(name for _, name, _ in window.nodes() if name.startswith("Turn F', with")))
    assert eventually(lambda: window.problem().strip() == turned(SOLVED, "R U"))

    window.press("Run")
    window.says("Solved in 2 moves")
    window.photograph("making-way")


def test_making_data_and_training_on_it(home, workbench):
    window = workbench("--page", "cube", home.write("cube.txt", turned(solved(2), "R")), dark=True)
    window.choose("Action", 2)
    window.fill("Depths", "1..3")
    window.press("Run")
    window.says("Made 600 rows")
    window.says("learn from the 600 rows just made")

    window.choose("Action", 3)
    window.fill("Hidden layers", "48")
    window.fill("Seconds", "1")
    window.press("Run")
    window.says("The model scores")
    window.says("Percent solved alone in this run")
    window.says("The best model")
    window.photograph("trained-dark")
    params = home.json("jobs")["jobs"][0]["params"]
    assert params["size"] == 2 and params["file"] is not None

    window.choose("Action", 5)
    window.fill("Depths", "1..2")
    window.fill("Beam", "4")
    window.press("Run")
    window.says("Solved 100.0% of the scrambles")
    window.says("Percent solved with a beam of 4")
    window.resize(1024, 700)
    window.photograph("evaluated-small")
