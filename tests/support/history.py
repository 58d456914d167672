"""Job folders written straight to disk, by the format that docs/architecture.md gives."""

import hashlib
import json
from pathlib import Path
from typing import Any

from support.home import Home


def checksum(text: str) -> str:
    return hashlib.md5(text.encode()).hexdigest()


def store(home: Home, record: dict[str, Any]) -> Path:
    """Writes a record as a client gets it, and gives the job's folder."""
    head = {key: value for key, value in record.items() if key not in ("result", "folder")}
    result = json.dumps(record["result"])
    line = json.dumps({**head, "result_md5": checksum(result)})[:-1] + ","
    text = f'{line}"record_md5":"{checksum(line)}",\n"result":{result}}}\n'
    return home.write(f"state/ponder/jobs/{record['id']}/record.json", text).parent


def lengthen(home: Home, count: int) -> None:
    """Gives a new home that many jobs, and leaves its daemon stopped."""
    record = home.json("maze", "solve", "--example", "small")
    home.stop_daemon()
    for job in range(2, count + 1):
        store(home, {**record, "id": job})
