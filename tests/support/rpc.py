"""A client of the daemon's socket that shares no code with the programs."""

import itertools
import json
import socket
from pathlib import Path
from typing import Any

LIVE = {"queued", "running", "paused"}


def request(method: str, number: Any = None, /, **params: Any) -> dict[str, Any]:
    """With no number, a notification."""
    message = {"jsonrpc": "2.0", "method": method, "params": params}
    return message if number is None else {**message, "id": number}


class Connection:
    def __init__(self, path: Path) -> None:
        self.socket = socket.socket(socket.AF_UNIX)
        self.socket.settimeout(120)
        self.socket.connect(str(path))
        self.stream = self.socket.makefile("rb")
        self.numbers = itertools.count(1)
        self.news: list[Any] = []

    def send(self, message: Any) -> None:
        line = message if isinstance(message, bytes) else json.dumps(message).encode()
        self.socket.sendall(line + b"\n")

    def read(self) -> Any:
        """The next message, or None once the daemon has hung up."""
        line = self.stream.readline()
        return json.loads(line) if line else None

    def exchange(self, message: Any) -> Any:
        """The whole reply. Notifications that come before it are kept in `news`."""
        self.send(message)
        while "method" in (reply := self.read()):
            self.news.append(reply)
        return reply

    def call(self, method: str, /, **params: Any) -> Any:
        reply = self.exchange(request(method, next(self.numbers), **params))
        assert "result" in reply, reply
        return reply["result"]

    def error(self, method: str, /, **params: Any) -> Any:
        return self.exchange(request(method, next(self.numbers), **params))["error"]

    def submit(self, module: str, action: str, params: Any, **how: Any) -> Any:
        how = {"watch": True, **how}
        return self.call("job.submit", module=module, action=action, params=params, **how)

    def hear(self, method: str, job: int) -> Any:
        """The parameters of the next such notification. Those before it are passed over."""
        while True:
            message = self.news.pop(0) if self.news else self.read()
            if message["method"] == method and message["params"]["id"] == job:
                return message["params"]

    def finish(self, record: Any) -> Any:
        """The last record of a job that is watched."""
        while record["state"] in LIVE:
            record = self.hear("job.state", record["id"])
        return record

    def series(self, method: str, job: int) -> list[Any]:
        """All of `job.trace` or `job.metrics`."""
        items: list[Any] = []
        while page := self.call(method, id=job, **{"from": len(items)})["items"]:
            items += page
        return items

    def close(self) -> None:
        self.stream.close()
        self.socket.close()
