"""Export, in the window."""

import re

from support.dialogs import choose_file, export_shown
from support.pictures import Picture, read_rows


def test_the_step_on_screen_is_exported_on_white(workbench, home):
    record = home.json("graph", "solve", "--example", "romania", "--trace")
    window = workbench("--job", record["id"], dark=True)
    window.says("Step .* of")
    window.press("First Step")
    first = export_shown(window, "Picture", home.folder / "first.svg")
    window.says("Exported first.svg")
    window.press("Last Step")
    last = export_shown(window, "Picture", home.folder / "last.svg")
    assert "f 418" in Picture(last).words and "f 418" not in Picture(first).words
    assert set(re.findall(r'<text[^>]*fill="(#\w+)"[^>]*>Arad<', last.read_text())) == {"#241f31"}
    rows = read_rows(export_shown(window, "Picture", home.folder / "path.csv"))
    assert [node for _, node in rows[1:]] == record["result"]["path"]


def test_two_searches_and_a_chart(workbench, home):
    window = workbench("--page", "maze")
    window.choose("Compare with", 2)
    window.press("Run")
    window.press("Last Step")
    words = Picture(export_shown(window, "Picture", home.folder / "two.svg")).words
    assert words.count("S") == 2 and sum(word.startswith("Cost ") for word in words) == 2
    assert read_rows(export_shown(window, "Frontier", home.folder / "f.csv"))[0] == [
        "expanded", "frontier"
    ]

    window.press("Export")
    window.photograph("export-menu")
    window.press("Picture as PNG")
    choose_file(window, home.folder / "maze.gif", "Save As")
    window.says("must end in .svg")
    assert not (home.folder / "maze.gif").exists()


def test_the_authors_page_exports_its_line_and_its_matrix(workbench, home):
    window = workbench("--page", "authors")
    window.press("Run")
    window.says("tested on the other")
    line = Picture(export_shown(window, "The line", home.folder / "line.svg"))
    assert {"king", "fog"} <= set(line.words)
    rows = read_rows(export_shown(window, "Confusion matrix", home.folder / "matrix.csv"))
    assert rows[0][1:] == [row[0] for row in rows[1:]] and "Lawyer" in rows[0]
