"""Having answers checked, one or a whole class at a time."""

from collections.abc import Sequence
from typing import Any

from support.home import Home


class Marker:
    """Sends each answer as text over the protocol, as the window does."""

    def __init__(self, home: Home, module: str, file: str | None = None, **params: Any) -> None:
        self.client, self.module = home.connect(), module
        self.params = params if file is None else {"file": {"text": file}, **params}

    def run(self, action: str, **params: Any) -> Any:
        job = self.client.call(
            "job.submit", module=self.module, action=action, params={**self.params, **params},
            watch=True, history=False,
        )
        record = self.client.finish(job)
        assert record["state"] == "done", record
        return record["result"]

    def __call__(self, answer: str, verdict: str, **params: Any) -> Any:
        """The result, which must have that verdict."""
        result = self.run("check", answer={"text": answer}, **params)
        assert result["verdict"] == verdict, (answer, result)
        assert result["explanation"].endswith(".")
        return result


def joined(items: Sequence[object], separator: str = " ") -> str:
    return separator.join(map(str, items))


def tabled(rows: Sequence[Sequence[object]], separator: str = " ") -> str:
    return "".join(joined(row, separator) + "\n" for row in rows)
