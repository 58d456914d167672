"""Inputs and options that are past a documented limit."""

import os
from typing import Any, NamedTuple

from support.home import Home
from support.rpc import Connection, request

BILLION = 10**9


class Excess(NamedTuple):
    command: str
    what: str
    limit: str  # as the message has it
    contents: str | int = ""  # of the file, or its size in MiB

    def words(self, home: Home) -> list[object]:
        path = home.write("input.txt", self.contents if isinstance(self.contents, str) else "")
        if isinstance(self.contents, int):
            os.truncate(path, self.contents << 20)
        return [*self.command.split(), *([path] if self.contents else [])]


EXCESSES = [
    Excess("queens solve --size 2000000000", "", "100,000,000"),
    Excess("maze generate --rows 2000000000", "", "8,192"),
    Excess("cube scramble --size 2000000000", "", "32"),
    Excess("tictactoe move --size 2000000000", "", "32"),
    Excess("cube evaluate --untrained --depth 1..2000000000", "", "100"),
    Excess("network train --example xor --hidden 60000,60000", "", "50,000,000"),
    Excess("sweep --vary size=1..2000000000 --json -- queens solve", "", "1,000,000"),
    Excess("maze solve", "height", "8,192", f"type octile\nheight {BILLION}\nwidth 9\nmap\n.\n"),
    Excess("maze solve", "row", "8192", "0" * 10**6),
    Excess("maze solve", "drawn row", "8192", "%" * 10**6 + "\n%P.%\n"),
    Excess("cards solve", "columns", "32", f"{BILLION} 1 1\n1r\n"),
    Excess("sudoku solve", "size", "64", f"2 {BILLION}\nr g\n"),
    Excess("queens solve", "row", "8192", "0" * 10**6),
    Excess("gridworld solve", "row", "4096", "0," * 10**6),
    Excess("tictactoe status", "row", "32", "." * 10**6),
    Excess("csp solve", "range", "100,000", f"var A : 1..{BILLION}"),
    Excess("csp solve", "values", "20,000,000",
           "var " + " ".join(f"v{n}" for n in range(10**4)) + " : 1..99999"),
    Excess("csp solve", "pairs", "2,000,000",
           "var {0} : 1 2\nalldiff {0}".format(" ".join(f"v{n}" for n in range(10**5)))),
    Excess("graph solve", "name", "200", "x" * 10**6 + " -> B"),
    Excess("mdp solve", "name", "200", "x" * 10**6 + " go end 1 1"),
    Excess("tree solve", "depth", "64", "[" * 10**5),
    Excess("cube solve", "depth", "16", "(" * 10**5),
    Excess("cube solve", "repeats", "100,000", "(((R U)999)999)999"),
    Excess("hmm show --model", "depth", "48", '{"states": ' + "[" * 10**5),
    Excess("network train", "row", "65535", "0," * 10**6),
    Excess("2048 move", "file", "16 MiB", 900),
    Excess("cards solve", "file", "16 MiB", 900),
    Excess("tictactoe status", "file", "16 MiB", 900),
    Excess("tree solve", "file", "64 MiB", 900),
    Excess("sudoku solve", "file", "128 MiB", 900),
    Excess("maze solve", "file", "1024 MiB", 1025),
]


def submit(client: Connection, module: str, action: str, params: Any) -> tuple[str, int]:
    """The message with which a job is refused or fails, and the MiB that its worker took."""
    reply = client.exchange(
        request("job.submit", 0, module=module, action=action, params=params, watch=True)
    )
    ending = client.finish(reply["result"]) if "result" in reply else reply
    return (ending["error"] or {}).get("message", ""), ending.get("peak_memory_mib", 0)
