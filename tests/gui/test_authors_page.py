"""The Authors page, in the real window."""

import json

from support.home import eventually

SEA = [
    "باد بر دریا وزید", "کشتی در دریا رفت", "موج دریا بلند است", "ماهی در آب دریا", "دریا آرام شد",
]
GARDEN = [
    "گل در باغ رویید", "بلبل در باغ خواند", "درخت باغ سبز است", "باغ پر از گل شد", "بوی گل آمد",
]


def test_the_example_is_learnt_tried_and_compared(home, workbench):
    window = workbench("--page", "authors")
    window.photograph("authors-before")
    window.press("Run")
    window.says("Learnt 4 authors")
    window.says("king\u202f1 shall\u202f2 stir\u202f3")
    window.says("tested on the other 36 lines")
    window.photograph("authors")

    line = "heavy rain later"
    expected = home.result("authors", "classify", "--example", "voices", "--line", line)
    window.fill("Line", line)
    window.says(f"^{100 * expected['predictions'][0]['probabilities']['Forecaster']:.1f}%$")
    window.says("later\u202f4")

    bigram = home.result("authors", "validate", "--example", "voices", "--method", "bigram")
    wrong = next(s for s in bigram["samples"] if s["truth"] != s["author"])
    row, column = (bigram["authors"].index(wrong[key]) for key in ("truth", "author"))
    window.press("Bigram")
    cell = f"By {wrong['truth']}, given to {wrong['author']}: {bigram['confusion'][row][column]}"
    window.press(cell)
    window.find(wrong["text"])
    window.photograph("authors-cell")
    window.press(wrong["text"])
    window.says("(\u202f.)? ".join(wrong["text"].split()))
    window.resize(1024, 700)
    window.photograph("authors-small")
    window.quit()


def test_own_authors_are_added_renamed_and_removed(home, workbench):
    for number, line in enumerate(GARDEN):
        home.write(f"garden/{number}.txt", line)
    home.write("sea.txt", "\n".join(SEA))
    window = workbench("--page", "authors", "garden", dark=True)
    window.press("Run")
    window.says("One author is too few")

    window.press("garden")
    window.find("Remove")
    window.keys("ctrl+a", "R", "o", "s", "e", "Return")
    window.find("Rose")
    window.press("Rose")
    window.press("Remove")
    window.says("Drop a text file or a folder here")
    window.press("Undo")
    window.find("Rose")


def test_a_saved_list_and_a_line_in_persian(home, workbench):
    authors = [
        {"name": name, "path": str(home.write(f"{name}.txt", "\n".join(lines)))}
        for name, lines in (("دریا", SEA), ("باغ", GARDEN))
    ]
    saved = home.write("list.json", json.dumps({"format": 1, "authors": authors}))
    window = workbench(saved, dark=True)
    window.press("Run")
    window.says("tested on the other 2 lines")
    window.set_clipboard("موج دریا و بلبل باغ")
    window.keys("ctrl+v")
    window.says("دریا\u202f1 .* باغ\u202f2")
    window.photograph("authors-persian-dark")


def test_a_job_from_the_command_line_opens(home, workbench):
    record = home.json("authors", "evaluate", "--example", "voices", "--method", "backoff")
    window = workbench("--job", record["id"])
    window.says(f"{100 * record['result']['accuracy']:.1f}% right")
    assert eventually(lambda: "Tested on 24 labelled lines" in "".join(window.labels()))


def test_a_line_is_stepped_through_word_by_word(workbench):
    window = workbench("--page", "authors")
    window.press("Run")
    window.says("tested on the other")
    window.choose("Action", 1)
    window.press("Run")
    window.says("Most likely Storyteller")
    window.press("Last Step")
    for _ in range(5):
        window.press("Step Back")
    window.says("“shall” adds")
    window.says("shall\u202f2 stir the fog gently$")
    window.photograph("authors-steps")
