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


def test_a_bad_file_or_option_is_named_and_changes_nothing(home, workbench):
    window = workbench("--page", "maze", home.write("bad.txt", "000\n0x0\n"))
    window.says(r"bad\.txt:2:2: .*“x”")
    window.set_clipboard(RING)
    window.keys("ctrl+v")
    eventually(lambda: window.problem() == RING)
    window.set_clipboard("<b>0</b> 1\n0\n0 0")
    window.keys("ctrl+v")
    window.says(r"Pasted text:\d")
    assert window.problem() == RING

    window.fill("Order of moves", "NNNN")
    window.keys("ctrl+Return")
    window.says("--order: ")
    assert home.json("jobs")["jobs"] == []


def test_keys_run_and_step_and_runs_are_compared(home, workbench):
    window = workbench("--page", "maze", home.write("ring.txt", RING))
    window.keys("ctrl+Return")
    window.says("Step 8 of 8")
    window.keys("Left", "Left", "Right")
    window.says("Step 7 of 8")
    window.press("First Step")
    window.says(r"Step 1 of 8: Expand \(0, 0\)")

    window.choose("Algorithm", 0)
    window.press("Run")
    window.says("^\u2068Depth first")
    assert "\u2068A*\u2069" in window.labels()
    assert [job["params"]["algorithm"] for job in home.json("jobs")["jobs"]] == ["dfs", "astar"]
    window.quit()


def test_the_copied_command_repeats_the_run(home, workbench):
    window = workbench("--page", "maze", home.write("it's a $ring.txt", RING))
    window.fill("Order of moves", "wsen")
    for is_edited in (False, True):
        if is_edited:
            window.click(*window.cell("Maze", (3, 3), (1, 0)))
        window.press("Run")
        window.says("Path found")
        window.set_clipboard("")
        window.press("Copy as Command")
        command = eventually(window.clipboard)
        assert ("<<" in command) == is_edited
        job = home.json("jobs")["jobs"][0]["id"]
        assert home.shell(command).stdout in home.run("wait", job).stdout.split("\n\n", 1)[1:]


def test_closing_asks_about_edits_and_the_page_is_remembered(home, workbench):
    path = home.write("ring.txt", RING)
    window = workbench("--page", "maze", path)
    window.click(*window.cell("Maze", (3, 3), (1, 1)))
    window.open_page("Jobs")
    window.keys("ctrl+q")
    window.says("“ring.txt” has edits")
    window.press("Keep Editing", 0)  # the dialog has a second set of buttons, for narrow screens
    eventually(lambda: not any("has edits" in label for label in window.labels()))
    window.press("Close")
    window.press("Save and Close", 0)
    assert window.process.wait(60) == 0
    assert path.read_text() == RING.replace("010", "000")

    window = workbench()
    window.find("Maze", "image")
    window.open_page("Grid World")
    window.find("Grid World", "image")
    window.quit()

    window = workbench()
    window.press("Wall")
    window.click(*window.centre(window.find("Grid World", "image")))
    window.keys("ctrl+q")
    window.press("Discard", 0)
    assert window.process.wait(60) == 0


def test_a_file_finds_its_page_and_the_shortcuts_are_listed(home, workbench):
    window = workbench(home.write("grid.csv", "0,-,0\n0,0,-1.5\n"))
    window.find("Grid World", "image")
    window.keys("ctrl+question")
    window.says("Step forward")


def test_the_window_outlives_its_daemon(home, workbench):
    window = workbench("--page", "maze", home.write("ring.txt", RING))
    window.click(*window.cell("Maze", (3, 3), (0, 1)))
    eventually(home.socket.exists)
    home.run("daemon", "stop")
    window.says("The daemon has gone away")
    window.press("Run")
    window.says("Path found")
    assert not any("gone away" in label for label in window.labels())
    assert home.result("show", 1)["path"][1] == [1, 0]

    pid = home.json("daemon", "status")["pid"]
    home.stop_daemon(kill=True)
    eventually(lambda: home.json("daemon", "status", status=None)["pid"] not in (None, pid))
    window.keys("ctrl+z")
    window.quit()


def test_bad_arguments_need_no_display(home):
    done = home.shell("ponder-workbench --page mase")
    assert done.returncode == 2 and "“maze”" in done.stderr


def test_a_page_is_reached_and_edited_by_keyboard(home, workbench):
    window = workbench("--page", "maze", home.write("ring.txt", RING))
    board = window.find("Maze", "image")
    eventually(lambda: window.keys("Tab") or window.has_focus(board))
    window.keys("Right", "space")
    assert window.problem() == RING.replace("000", "010", 1)


def test_edits_that_another_problem_replaced_are_not_lost(home, workbench):
    path = home.write("ring.txt", RING)
    window = workbench("--page", "maze", path)
    window.click(*window.cell("Maze", (3, 3), (1, 1)))
    home.run("maze", "solve", "--example", "small")
    window.open_page("Jobs")
    window.says("^Done")
    window.press("Open")
    window.says("Job 1 · small")
    path.write_text("changed elsewhere")

    window.keys("ctrl+q")
    window.says("“ring.txt” has edits")
    window.press("Save and Close", 0)
    window.says("has changed since")
    assert path.read_text() == "changed elsewhere"
    window.press("Overwrite", 0)
    assert window.process.wait(60) == 0
    assert path.read_text() == RING.replace("010", "000")


def test_names_that_look_like_markup_stay_text(home, workbench):
    name = "<b>a & b.txt"
    window = workbench("--page", "maze", home.write(name, RING))
    window.says(name)
    window.press("Run")
    window.says("Path found")
    window.set_clipboard("00000\n0<i>&\n")
    window.keys("ctrl+v")
    window.says("2:2: .*<")
    window.open_page("Jobs")
    window.find("Rerun")
    window.says(name)
    assert "markup" not in window.log.read_text()


def test_a_page_that_is_come_back_to_has_all_its_buttons(workbench, home):
    def usable():
        sensitive = window.screen.atspi.STATE_SENSITIVE
        return sorted(
            name for role, name, node in window.nodes()
            if role == "push button" and node.getState().contains(sensitive)
        )

    window = workbench("--page", "maze")
    window.find("Run")
    at_first = usable()
    window.open_page("Graph")
    window.find("Diagram", "image")
    window.open_page("Maze")
    window.find("Maze", "image")
    assert usable() == at_first
    window.press("Run")
    window.says("Path found")
