"""The window's file chooser, and Export by way of it."""

import subprocess
import time
from pathlib import Path

from support.home import eventually
from support.screen import Workbench


def find_window(window: Workbench, title: str) -> list[str]:
    """xdotool fails where there is none, and also if any window goes as it looks."""
    search = ["xdotool", "search", "--onlyvisible", "--name", f"^{title}$"]
    return subprocess.run(
        search, env=window.screen.env, capture_output=True, text=True, check=False, timeout=60
    ).stdout.split()


def choose_file(window: Workbench, path: Path, title: str) -> None:
    """Types a path into the chooser with that title, once it has opened."""
    tool = window.screen.tool
    chooser = eventually(lambda: find_window(window, title))[0]
    tool("xdotool", "windowfocus", "--sync", chooser, "sleep", 0.5)
    window.keys("ctrl+a" if title == "Save As" else "ctrl+l")
    tool("xdotool", "type", "--delay", 2, str(path))
    time.sleep(0.5)
    window.keys("Return")
    eventually(lambda: not find_window(window, title))
    tool("xdotool", "windowfocus", "--sync", window.window)


def export_shown(window: Workbench, what: str, path: Path) -> Path:
    """`what` is a row of the Export menu. The format is the path's."""
    window.keys("ctrl+e")
    window.press(f"{what} as {path.suffix[1:].upper()}")
    choose_file(window, path, "Save As")
    eventually(path.exists)
    return path
