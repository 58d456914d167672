import random
import subprocess

import pytest

from support.home import BUILD, Home
from support.screen import Screen, Workbench


@pytest.fixture
def home():
    opened = Home()
    yield opened
    opened.close()


@pytest.fixture
def probe():
    """A home whose programs have the probe module."""
    opened = Home(BUILD / "tests/probe")
    yield opened
    opened.close()


@pytest.fixture
def dice(request):
    """Random numbers that are the same in each run of one test."""
    return random.Random(request.node.name)


@pytest.fixture(scope="session")
def locales(tmp_path_factory):
    """A folder for LOCPATH, with German and Persian."""
    folder = tmp_path_factory.mktemp("locales")
    for name in ("de_DE", "fa_IR"):
        command = ["localedef", "-i", name, "-f", "UTF-8", folder / f"{name}.UTF-8"]
        subprocess.run(command, check=True)
    return folder


@pytest.fixture(scope="session")
def screen():
    opened = Screen()
    yield opened
    opened.close()


@pytest.fixture
def workbench(screen, home):
    """Opens a window: workbench("--page", "maze")."""
    return lambda *words, **how: Workbench(screen, home, *words, **how)


def pytest_unconfigure(config):
    reporter = config.pluginmanager.get_plugin("terminalreporter")
    if reporter is not None and not hasattr(config, "workerinput"):
        passed, failed, broken = (
            {report.nodeid for report in reporter.stats.get(key, [])}
            for key in ("passed", "failed", "error")
        )
        print(f"{len(passed - broken)} passed, {len(failed | broken)} failed")
