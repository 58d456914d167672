"""The Jobs page, and live jobs in the window."""

from support.home import eventually

SWEEPS = 10**11


def long_job(home):
    return home.detach("gridworld", "solve", "--example", "textbook", "--iterations", SWEEPS)


def test_a_detached_job_is_listed_and_steered(home, workbench):
    window = workbench("--page", "jobs")
    window.says("No Jobs Yet")
    job = long_job(home)
    window.says(r"Sweep [\d,]+")
    for button, state in [("Pause", "paused"), ("Resume", "running"), ("Cancel", "cancelled")]:
        window.press(button)
        home.await_state(job, state)
    window.photograph("jobs")
    window.press("Rerun")
    window.says("^Running")
    window.press("Remove")
    if home.json("show", job, status=None).get("wall_seconds", 0) > 10:
        window.press("Remove Job", 0)
    eventually(lambda: [listed["id"] for listed in home.json("jobs")["jobs"]] == [job + 1])

    eventually(lambda: "Cancelled" not in window.labels())
    window.press("Open")
    window.says(f"Job {job + 1} · textbook")
    window.keys("Escape")
    window.says("^Cancelled")
    window.quit()


def test_a_run_outlives_the_window_and_is_found_again(home, workbench):
    job = long_job(home)
    window = workbench("--job", job)
    window.press("Pause")
    window.says("^Paused")
    window.quit()
    assert home.json("show", job)["state"] == "paused"

    window = workbench()
    window.press("Resume")
    window.says("^Running")
    window.find("Residual", "image")
    window.press("Cancel")
    home.await_state(job, "cancelled")


def test_the_end_of_a_background_job_is_announced(home, screen, workbench):
    window = workbench("--page", "jobs")
    job = long_job(home)
    window.says("^Running")
    with screen.overhear("member='Notify'") as heard:
        home.run("cancel", job)
        assert any(f"Job {job}: Cancelled" in line for line in heard)
