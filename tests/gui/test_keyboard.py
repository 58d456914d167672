"""Every page, by keyboard alone."""

from support.home import eventually

CONTROLS = {"push button", "check box", "combo box", "slider", "spin button", "text"}
OF_THE_DESKTOP = {"Minimize", "Maximize", "Close"}


def job_ids(home):
    return [job["id"] for job in home.json("jobs")["jobs"]]


def is_usable(window, node):
    """AT-SPI does not pass a parent's insensitivity on."""
    while node.getRoleName() != "frame":
        if not node.getState().contains(window.screen.atspi.STATE_SENSITIVE):
            return False
        node = node.parent
    return True


def faults_of(window, stops):
    """What has the focus but no name, and the controls that never had it."""
    named = [(stop.getRoleName(), stop.name) for stop in stops]
    reached = {name for _, name in named} | OF_THE_DESKTOP
    return [(role, name) for role, name in named if not name or name.startswith("Gtk")] + [
        (role, name) for role, name, node in window.nodes()
        if role in CONTROLS and name not in reached and is_usable(window, node)
    ]


def test_tab_goes_round_every_page_and_reaches_each_control(home, workbench):
    window = workbench("--page", "maze")
    rows = window.find("Maze", "list item").parent
    *titles, _jobs = [row.name for row in rows if row.getRoleName() == "list item"]
    faults = {}
    for number, title in enumerate(titles, 1):
        window.keys("ctrl+Return")
        eventually(lambda: len(job_ids(home)) == number)
        home.json("wait", job_ids(home)[0])
        stops = window.tab_stops("More Options")
        window.keys("Return")
        stops += window.tab_stops(title)

        # The run's end, or its trace, may have woken a control that Tab had passed.
        for _ in range(3):
            if not (found := faults_of(window, stops)):
                break
            stops += window.tab_stops(title)
        else:
            faults[title] = found
        window.keys("alt+Down")
    assert faults == {}

    # Tab stays within one row of a list, and the arrows choose the row.
    assert [stop.name for stop in window.tab_stops("Jobs")] == [
        "Open", "Rerun", "Remove", "Main Menu", "Jobs",
    ]
    newest, second, *older = job_ids(home)
    window.keys("Tab", "Down")
    row = window.find(f"{second}, {titles[-2]}, Done", "list item")
    eventually(lambda: window.has_focus(row))
    window.keys("Tab", "Tab", "Tab", "Return")
    eventually(lambda: job_ids(home) == [newest, *older])
