"""The real programs, run in a private home with a daemon of its own."""

import json
import os
import pty
import re
import shutil
import signal
import subprocess
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from support.rpc import Connection

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("PONDER_BUILD", ROOT / "build/sanitized")).resolve()

T = TypeVar("T")


def eventually(probe: Callable[[], T | None], seconds: float = 60) -> T:
    """The first true value of `probe`."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        if value := probe():
            return value
        time.sleep(0.02)
    raise AssertionError(f"still not so after {seconds} s")


def is_alive(pid: int) -> bool:
    try:
        return Path(f"/proc/{pid}/stat").read_text().rsplit(") ", 1)[1][0] != "Z"
    except OSError:
        return False


def refuse_constant(name: str) -> None:
    raise ValueError(f"{name} is not JSON")


class Home:
    """`programs` is the folder of `ponder` and `ponderd`."""

    def __init__(self, programs: Path = BUILD) -> None:
        self.programs = programs
        self.folder = Path(tempfile.mkdtemp(prefix="ponder-test-"))
        self.socket = self.folder / "run/ponder/socket"
        self.state = self.folder / "state/ponder"
        self.children: list[subprocess.Popen[str]] = []
        self.connections: list[Connection] = []
        (self.folder / "run").mkdir(mode=0o700)
        report = f"log_path={self.folder}/sanitizer"
        self.env = {
            "PATH": f"{programs}:{os.environ['PATH']}",
            "HOME": str(self.folder),
            "LANG": "C.UTF-8",
            "XDG_RUNTIME_DIR": str(self.folder / "run"),
            "XDG_STATE_HOME": str(self.folder / "state"),
            "G_DEBUG": "fatal-criticals",
            "G_SLICE": "always-malloc",
            "ASAN_OPTIONS": f"{report}:allocator_may_return_null=1",
            "UBSAN_OPTIONS": f"{report}:halt_on_error=1:print_stacktrace=1",
            "LSAN_OPTIONS": f"suppressions={ROOT}/tests/support/leaks.txt:print_suppressions=0",
        }

    def write(self, name: str, contents: str | bytes) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        return path

    def start(self, *words: object, program: str = "ponder", **how: Any) -> subprocess.Popen[str]:
        """A program that is not waited for."""
        pipes = {name: subprocess.PIPE for name in ("stdin", "stdout", "stderr")}
        how = {"cwd": self.folder, "env": self.env, **pipes, **how}
        command = [str(self.programs / program), *map(str, words)]
        child = subprocess.Popen(command, encoding="utf-8", **how)
        self.children.append(child)
        return child

    def run(
        self, *words: object, status: int | None = 0, stdin: str = "", seconds: float = 300
    ) -> subprocess.CompletedProcess[str]:
        """`ponder WORDS…`, which must exit with `status` unless that is None."""
        child = self.start(*words)
        out, err = child.communicate(stdin, timeout=seconds)
        self.children.remove(child)
        assert status in (None, child.returncode), (words, child.returncode, out[-999:], err)
        return subprocess.CompletedProcess(child.args, child.returncode, out, err)

    def json(self, *words: object, **how: Any) -> Any:
        return json.loads(self.run(*words, "--json", **how).stdout, parse_constant=refuse_constant)

    def result(self, *words: object, **how: Any) -> Any:
        return self.json(*words, **how)["result"]

    def refusal(self, *words: object, **how: Any) -> str:
        """The message of a command that must exit 2."""
        return self.run(*words, status=2, **how).stderr

    def detach(self, *words: object) -> int:
        return int(self.run(*words, "--detach").stdout)

    def shell(self, script: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            ["bash", "-c", script], cwd=self.folder, env=self.env, input="", capture_output=True,
            encoding="utf-8", timeout=300, check=False,
        )

    def on_a_terminal(self, *words: object, status: int = 0, **variables: str) -> str:
        """All that a command writes to a terminal."""
        ours, theirs = pty.openpty()
        env = {**self.env, "TERM": "xterm", **variables}
        child = self.start(*words, stdout=theirs, stderr=theirs, env=env)
        os.close(theirs)
        shown = b""
        with open(ours, "rb", buffering=0) as terminal, suppress(OSError):
            while piece := terminal.read(4096):
                shown += piece
        assert child.wait() == status, shown
        return shown.decode()

    def connect(self) -> Connection:
        self.run("daemon", "start")
        self.connections.append(Connection(self.socket))
        return self.connections[-1]

    def await_state(self, job: int, state: str) -> Any:
        """The job's record, once it is in that state."""
        def look() -> Any:
            record = self.json("show", job)
            return record["state"] == state and record

        return eventually(look)

    def stop_daemon(self, kill: bool = False) -> None:
        if pid := self.json("daemon", "status", status=None).get("pid"):
            os.kill(pid, signal.SIGKILL if kill else signal.SIGTERM)
            eventually(lambda: not is_alive(pid))

    def close(self) -> None:
        """Fails if any program, a worker included, left a sanitizer's report or a critical."""
        for child in self.children:
            with child, suppress(ProcessLookupError):
                child.kill()
        for connection in self.connections:
            connection.close()
        self.stop_daemon()
        files = [*self.folder.glob("sanitizer.*"), *self.state.glob("daemon.log")]
        reports = "".join(path.read_text(errors="replace") for path in files)
        shutil.rmtree(self.folder)
        assert not re.search("SUMMARY|runtime error|CRITICAL", reports), reports
