"""Every page, in each language, in the smallest window."""

import pytest

from support.home import eventually
from support.screen import translated


@pytest.mark.parametrize("locale, dark", [
    ("C.UTF-8", True), ("de_DE.UTF-8", False), ("fa_IR.UTF-8", False),
])
def test_a_page_fits_and_runs_its_example(home, workbench, locales, locale, dark):
    pages = home.json("modules")["modules"]
    home.env.update(LOCPATH=str(locales), LANG=locale)
    window = workbench("--page", "maze", dark=dark)
    window.resize(1024, 700)
    too_large = {}
    for number, page in enumerate(pages, 1):
        window.keys("ctrl+Return")
        eventually(lambda: len(home.json("jobs")["jobs"]) == number)
        record = home.json("wait", home.json("jobs")["jobs"][0]["id"])
        assert record["module"] == page["name"]
        window.photograph(f"{page['name']}-{window.language}")
        size = window.screen.tool("xdotool", "getwindowgeometry", window.window).split()[-1]
        if size != "1024x700":
            too_large[page["name"]] = size
        window.keys("Down")
        window.resize(1024, 700)
    assert too_large == {}

    menu = window.find(translated("Main Menu", window.language))
    assert (window.centre(menu)[0] > 512) == locale.startswith("fa")
