"""Ponder as a tarball installs it and as its package does, with the source gone."""

import os
import shutil
import subprocess

import pytest

from support.home import ROOT, Home, eventually
from support.screen import Workbench


def run(*command, **how):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **how)
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]
    return done.stdout.strip()


def install_both_ways(folder):
    """From the last commit, unoptimised so as to be quick. One build serves both."""
    run("git", "clone", ROOT, folder / "clone")
    run("meson", "setup", "build", cwd=folder / "clone")
    run("meson", "dist", "--no-tests", "--formats", "gztar", cwd=folder / "clone/build")
    run("tar", "-xf", *folder.glob("clone/build/meson-dist/*.tar.gz"), cwd=folder)
    source, = folder.glob("ponder-*")

    package = run(source / "data/packaging/deb", "-Doptimization=0")
    assert "libadwaita-1-0 (>=" in run("dpkg-deb", "--field", package, "Depends")
    run("dpkg-deb", "--extract", package, folder / "package")
    run("meson", "configure", "--prefix", folder / "my prefix", cwd=source / "build/package")
    run("meson", "install", cwd=source / "build/package")
    shutil.rmtree(source)
    shutil.rmtree(folder / "clone")
    return [folder / "my prefix", folder / "package/usr"]


def run_every_example(screen, home):
    for module in home.json("modules")["modules"]:
        action = module["actions"][0]
        name, example = module["name"], action["examples"][0]
        words = ["--example", example, "--output", "made", "--time-limit", 60]
        assert home.json(name, action["name"], *words)["state"] == "done"

        window = Workbench(screen, home, "--page", name)
        before = len(home.json("jobs")["jobs"])
        window.press("Run")
        job = eventually(lambda: home.json("jobs")["jobs"][:-before])[0]
        assert (job["module"], home.json("wait", job["id"])["state"]) == (name, "done")
        window.process.terminate()


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="a tarball is made from a git clone")
def test_installed_programs_run_every_modules_example(screen, tmp_path):
    for prefix in install_both_ways(tmp_path):
        for path in (
            "applications/org.ponder.Workbench.desktop", "systemd/user/ponderd.service",
            "icons/hicolor/scalable/apps/org.ponder.Workbench.svg", "zsh/site-functions/_ponder",
            "bash-completion/completions/ponder", "metainfo/org.ponder.Workbench.metainfo.xml",
        ):
            assert os.path.getsize(prefix / "share" / path) > 0
        assert list(prefix.glob("share/man/man1/ponder-maze.1*"))
        home = Home(prefix / "bin")
        try:
            run_every_example(screen, home)
        finally:
            home.close()
