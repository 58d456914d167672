"""The HMM page."""

import json

from pytest import approx

from support.home import eventually

COIN = {
    "states": ["fair", "bent"], "symbols": ["H", "T"], "start": [0.5, 0.5],
    "transition": [[0.9, 0.1], [0.1, 0.9]], "emission": [[0.5, 0.5], [0.9, 0.1]],
}
CASINO_END = '"end":[0.25,0.25,0.25]'


def save(window, path, is_ready):
    """Saves until the file is as awaited, since a button acts a moment after it is pressed."""
    return eventually(lambda: window.keys("ctrl+s") or is_ready(path.read_text()))


def test_a_run_steps_through_the_trellis(home, workbench):
    window = workbench("--job", home.json("hmm", "decode", "--example", "casino", "--trace")["id"])
    window.says("Best path 2: probability 0.005, tied")
    window.says("at position 1 the path is in D2")
    window.photograph("hmm-decoded")
    window.press("First Step")
    window.press("Step Forward")
    window.says(r"δ\(1, D2\) = 0.3333 to start there × 0.2 to show 3 = 0.06667")
    window.quit()


def test_a_model_is_opened_edited_rolled_and_saved_for_the_command_line(home, workbench):
    path = home.write("coin.json", json.dumps(COIN))
    window = workbench("--page", "hmm", path)
    window.press("Tables")
    window.fill("From fair to fair", "1/4")
    window.photograph("hmm-tables")
    window.press("Roll")
    assert save(window, path, lambda text: json.loads(text).get("observations"))
    model = home.result("hmm", "show", "--model", path)["model"]
    assert model == {**COIN, "transition": [[0.25, 0.75], [0.1, 0.9]]}
    assert home.result("hmm", "decode", path)["sequences"][0]["length"] == 8

    window.fill("Symbols", "heads, tails, edge")
    window.keys("Return")
    assert save(window, path, lambda text: "edge" in text)
    assert home.result("hmm", "decode", path)["sequences"][0]["length"] == 8


def test_observations_are_typed_and_a_learnt_model_is_saved_with_them(home, workbench):
    path = home.write("rolls.txt", "1 1 2  # mine\n")
    window = workbench("--page", "hmm", path)
    window.fill("Sequences", "1 1 7")
    window.says("1:5: “7” is not one of")
    window.keys("BackSpace", "3", "ctrl+Return")
    window.press("Last Step")
    window.says("Best path 1: probability 0.0015")

    window.choose("Action", 2)
    window.press("Run")
    window.says("Learnt a model")
    window.photograph("hmm-trained")
    window.press("Use the Learnt Model")
    assert save(window, path, lambda text: "# model" in text and CASINO_END not in text)
    assert path.read_text().endswith("}\n1 1 3\n")
    trained = home.result("hmm", "train", "-", stdin="113")
    saved = home.result("hmm", "posterior", path)
    assert saved["log_likelihood"] == approx(trained["log_likelihood"])

    window.press("Undo")
    assert save(window, path, lambda text: CASINO_END in text)
