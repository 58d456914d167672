"""The window's file chooser, and Export by way of it."""

import time
from pathlib import Path

from support.home import eventually
from support.screen import Workbench


def choose_file(window: Workbench, path: Path, title: str) -> None:
    """Types a path into the chooser with that title, once it has opened."""
    tool = window.screen.tool
    chooser = tool("xdotool", "search", "--sync", "--onlyvisible", "--name", f"^{title}$").split()[0]
    tool("xdotool", "windowfocus", "--sync", chooser, "sleep", 0.5)
    window.keys("ctrl+a" if title == "Save As" else "ctrl+l")
    tool("xdotool", "type", "--delay", 2, str(path))
    time.sleep(0.5)
    window.keys("Return")
    eventually(lambda: chooser not in tool("xdotool", "search", "--onlyvisible", "--name", ".").split())
    tool("xdotool", "windowfocus", "--sync", window.window)


def export_shown(window: Workbench, what: str, path: Path) -> Path:
    """`what` is a row of the Export menu. The format is the path's."""
    window.keys("ctrl+e")
    window.press(f"{what} as {path.suffix[1:].upper()}")
    choose_file(window, path, "Save As")
    eventually(path.exists)
    return path
