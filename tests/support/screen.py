"""The real window on a private display, read through AT-SPI and driven with xdotool."""

import gettext
import importlib
import os
import re
import shutil
import signal
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import IO, Any

from support.home import BUILD, Home, eventually

X_SERVER = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0"]

# Each widget costs several round trips to the window, so the insides of these are not read.
LEAVES = {"label", "push button", "scroll bar", "slider", "combo box", "text", "image", "separator"}
FOCUS_EVENT = "object:state-changed:focused"


def translated(text: str, language: str) -> str:
    return gettext.translation("ponder", BUILD / "po", [language], fallback=True).gettext(text)


class Screen:
    """An X server and a session bus. AT-SPI lets a process use only one in its life."""

    def __init__(self) -> None:
        self.folder = tempfile.mkdtemp(prefix="ponder-screen-")
        self.env = {"PATH": os.environ["PATH"], "HOME": self.folder, "XDG_RUNTIME_DIR": self.folder}
        self.servers: list[subprocess.Popen[str]] = []
        self.env["DISPLAY"] = ":" + self.serve(*X_SERVER, "1280x820x24")
        self.env["DBUS_SESSION_BUS_ADDRESS"] = self.serve(
            "dbus-daemon", "--session", "--print-address"
        )
        reply = self.tool(
            "gdbus", "call", "--session", "--dest", "org.a11y.Bus", "--object-path",
            "/org/a11y/bus", "--method", "org.a11y.Bus.GetAddress",
        )
        os.environ["AT_SPI_BUS_ADDRESS"] = self.env["AT_SPI_BUS_ADDRESS"] = reply.split("'")[1]
        self.atspi: Any = importlib.import_module("pyatspi")
        self.atspi.setTimeout(30_000, 60_000)

    def serve(self, *command: str) -> str:
        """Starts a server, which prints its address."""
        server = subprocess.Popen(
            command, env=self.env, text=True, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        self.servers.append(server)
        assert server.stdout is not None
        return server.stdout.readline().strip()

    def tool(self, *command: object) -> str:
        return subprocess.check_output(list(map(str, command)), env=self.env, text=True, timeout=60)

    @contextmanager
    def overhear(self, rule: str) -> Iterator[IO[str]]:
        """The lines that describe matching messages on the session bus, for up to a minute."""
        command = ["timeout", "60", "dbus-monitor", "--session", rule]
        with subprocess.Popen(command, env=self.env, text=True, stdout=subprocess.PIPE) as monitor:
            try:
                assert monitor.stdout is not None
                next(line for line in monitor.stdout if "NameLost" in line)
                yield monitor.stdout
            finally:
                monitor.terminate()

    def close(self) -> None:
        for server in reversed(self.servers):
            with server:
                os.killpg(server.pid, signal.SIGTERM)
        shutil.rmtree(self.folder, ignore_errors=True)


class Workbench:
    """A running window. Set PONDER_SCREENSHOTS to a folder to keep what `photograph` sees."""

    def __init__(self, screen: Screen, home: Home, *words: object, dark: bool = False) -> None:
        self.screen = screen
        self.log = home.folder / "workbench.log"
        env = {
            **screen.env, **home.env, "GDK_BACKEND": "x11", "GSK_RENDERER": "cairo",
            "GDK_DEBUG": "gl-disable", "GSETTINGS_BACKEND": "memory",
            "ADW_DEBUG_COLOR_SCHEME": "prefer-dark" if dark else "prefer-light",
        }
        with self.log.open("a") as log:
            self.process = home.start(
                *words, program="ponder-workbench", env=env, stdout=log, stderr=log
            )
        self.language = home.env["LANG"][:2]
        self.find(translated("Main Menu", self.language))
        search = ["xdotool", "search", "--sync", "--onlyvisible", "--pid", self.process.pid]
        self.window = screen.tool(*search).split()[0]
        screen.tool("xdotool", "windowfocus", "--sync", self.window)

    def nodes(self) -> list[tuple[str, str, Any]]:
        """The role, the name and the node of every widget, less any that goes as it is read."""
        assert self.process.poll() is None, self.log.read_text()
        bus_error = importlib.import_module("gi.repository.GLib").Error
        gone = suppress(bus_error, IndexError, ValueError)  # one that has gone has -1 children
        found, waiting = [], []
        for program in self.screen.atspi.Registry.getDesktop(0):
            with gone:
                if program is not None and program.get_process_id() == self.process.pid:
                    waiting.append(program)
        while waiting:
            with gone:
                node = waiting.pop()
                found.append((role := node.getRoleName(), node.name, node))
                if role not in LEAVES:
                    waiting += [child for child in reversed(list(node)) if child is not None]
        return found

    def labels(self) -> list[str]:
        return [name for role, name, _ in eventually(self.nodes) if role == "label"]

    def says(self, pattern: str) -> str:
        """Waits for a label that matches, and gives its text."""
        return eventually(lambda: [text for text in self.labels() if re.search(pattern, text)])[0]

    def find(self, name: str, role: str = "button", index: int = -1) -> Any:
        """Waits for a usable widget whose role has `role` in it; of several, the last."""
        def look() -> list[Any]:
            usable = self.screen.atspi.STATE_SENSITIVE
            return [
                node for its_role, its_name, node in self.nodes()
                if its_name == name and role in its_role and node.getState().contains(usable)
            ]

        return eventually(look)[index]

    def has_focus(self, node: Any) -> bool:
        node.clearCache()
        return bool(node.getState().contains(self.screen.atspi.STATE_FOCUSED))

    def tab_stops(self, last: str) -> list[Any]:
        """Tabs from one list item to that named `last`, and gives each node that had the focus."""
        loop = importlib.import_module("gi.repository.GLib").MainContext.default()
        stops: list[Any] = []

        def note(event: Any) -> None:
            if event.detail1 and (stops or event.source.getRoleName() != "list item"):
                stops.append(event.source)

        def has_moved(count: int) -> bool:
            while loop.iteration(False):
                pass
            return len(stops) > count

        self.screen.atspi.Registry.registerEventListener(note, FOCUS_EVENT)
        try:
            while not stops or (stops[-1].getRoleName(), stops[-1].name) != ("list item", last):
                assert len(stops) < 100, [stop.name for stop in stops]
                moved = partial(has_moved, len(stops))
                self.screen.tool("xdotool", "key", "Tab")
                eventually(moved)
        finally:
            self.screen.atspi.Registry.deregisterEventListener(note, FOCUS_EVENT)
        return stops

    def press(self, name: str, index: int = -1) -> None:
        self.find(name, index=index).queryAction().doAction(0)

    def open_page(self, title: str) -> None:
        self.click(*self.centre(self.find(title, "list item")))

    def fill(self, name: str, text: str) -> None:
        """Replaces the text of an entry."""
        self.click(*self.centre(self.find(name, "text")))
        self.keys("ctrl+a", "BackSpace")
        self.screen.tool("xdotool", "type", "--", text)

    def choose(self, name: str, index: int) -> None:
        """Picks an item of a drop-down by its place."""
        self.click(*self.centre(self.find(name, "combo box")))
        time.sleep(0.5)
        self.keys("Home", *["Down"] * index, "Return")

    def bounds(self, node: Any) -> tuple[int, int, int, int]:
        x, y, width, height = node.queryComponent().getExtents(self.screen.atspi.WINDOW_COORDS)
        return x, y, width, height

    def centre(self, node: Any) -> tuple[int, int]:
        x, y, width, height = self.bounds(node)
        return x + width // 2, y + height // 2

    def cell(self, board: str, size: tuple[int, int], cell: tuple[int, int]) -> tuple[int, int]:
        """Where a cell of a board lies, as gui/draw/viewport.c fits one of that size."""
        node = self.find(board, "image")
        (x, y), (_, _, width, height) = self.centre(node), self.bounds(node)
        side = min((height - 68) // size[0], (width - 68) // size[1], 192)
        return (
            round(x + (cell[1] + 0.5 - size[1] / 2) * side),
            round(y + (cell[0] + 0.5 - size[0] / 2) * side),
        )

    def drag(self, *points: tuple[int, int]) -> None:
        moves = [["mousemove", "--window", self.window, x, y, "sleep", 0.05] for x, y in points]
        steps = [*moves[0], "mousedown", 1, *(word for move in moves[1:] for word in move)]
        self.screen.tool("xdotool", *steps, "mouseup", 1, "sleep", 0.1)

    def click(self, x: int, y: int) -> None:
        self.drag((x, y))

    def keys(self, *keys: str) -> None:
        self.screen.tool("xdotool", "key", "--delay", 60, *keys)

    def resize(self, width: int, height: int) -> None:
        self.screen.tool("xdotool", "windowsize", self.window, width, height, "sleep", 0.5)

    def clipboard(self) -> str:
        return self.screen.tool("xclip", "-selection", "clipboard", "-out")

    def set_clipboard(self, text: str) -> None:
        subprocess.run(
            ["xclip", "-selection", "clipboard"], env=self.screen.env, input=text, text=True,
            stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True,
        )

    def problem(self) -> str:
        """The text of the problem on screen, by way of Copy."""
        self.set_clipboard("")
        self.keys("ctrl+c")
        return eventually(self.clipboard)

    def photograph(self, name: str) -> None:
        if folder := os.environ.get("PONDER_SCREENSHOTS"):
            Path(folder).mkdir(parents=True, exist_ok=True)
            time.sleep(0.6)
            self.screen.tool("import", "-window", "root", Path(folder) / f"{name}.png")

    def quit(self) -> None:
        """Closes it as a user would, so that its leaks are counted.

        GTK 4.8 leaks in its file chooser and at each use of the X clipboard: quit after neither.
        """
        self.keys("ctrl+q")
        assert self.process.wait(60) == 0, self.log.read_text()
