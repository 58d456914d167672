"""Checks that includes run the way that docs/architecture.md says. Static libraries do not."""

import re
import sys
from pathlib import Path

BASE = ["common/base"]
COMMON = [*BASE, "common/protocol"]
SOLVING = [*COMMON, "daemon/algorithms", "daemon/job"]
WINDOW = [*COMMON, "gui/draw", "gui/widgets"]

# Besides its own folder. A * stands for the module's own name.
ALLOWED: dict[str, list[str]] = {
    "common/base": [],
    "common/protocol": BASE,
    "common/problems/*": COMMON,
    "daemon/algorithms": BASE,
    "daemon/job": SOLVING,
    "daemon/modules/*": [*SOLVING, "common/problems/*"],
    "daemon/pbrain": [*COMMON, "daemon/modules/tictactoe"],
    "daemon/worker": SOLVING,
    "daemon/service": COMMON,
    "daemon/cli": [*COMMON, "common/problems/lab"],
    "daemon": [*COMMON, "daemon/service", "daemon/worker"],
    "gui/draw": BASE,
    "gui/widgets": WINDOW,
    "gui/shell": WINDOW,
    "gui/pages/*": [*WINDOW, "gui/shell", "common/problems/*"],
    "gui": [*WINDOW, "gui/shell"],
}
GENERATED = {"config.h", "modules.h"}


def allowed_folders(folder: Path) -> list[str]:
    if len(folder.parts) > 3:  # A part of a module, which the rest of it knows by one header.
        return [str(folder), *allowed_folders(folder.parent)]
    rule = ALLOWED.get(str(folder)) or ALLOWED.get(f"{folder.parent}/*") or []
    return [str(folder), *(allowed.replace("*", folder.name) for allowed in rule)]


def faults(source: Path) -> list[str]:
    text = source.read_text(encoding="utf-8")
    found = [
        name for name in re.findall(r'^#include "(.+)"', text, re.MULTILINE)
        if name not in GENERATED and str(Path(name).parent) not in allowed_folders(source.parent)
    ]
    if source.parts[0] != "gui" or source.parts[1] == "draw":
        found += re.findall(r"^#include <(gtk/.*|adwaita\.h)>", text, re.MULTILINE)
    return [f"{source}: may not include {name}" for name in found]


def main() -> int:
    sources = [path for top in ("common", "daemon", "gui") for path in Path(top).rglob("*.[ch]")]
    found = [fault for source in sorted(sources) for fault in faults(source)]
    print(*found, sep="\n", end="\n" if found else "")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
