"""The one table that a run of the benchmarks ends with: each figure that has a target."""

from dataclasses import dataclass, field


@dataclass
class Scores:
    module: str = ""
    rows: list[list[str]] = field(default_factory=list)
    peak_mib: float = 0
    is_peak_used: bool = False

    def note_memory(self, mib: float) -> None:
        """A row shows the most that any of our processes took since the rows before it."""
        self.peak_mib = mib if self.is_peak_used else max(self.peak_mib, mib)
        self.is_peak_used = False

    def add(self, what: str, ours: str, baseline: str, ratio: float | None, wanted: float) -> None:
        """`ratio` is greater the better we do."""
        verdict = "no peer" if ratio is None else "met" if ratio >= wanted else "**missed**"
        self.rows.append([
            self.module, what, ours, baseline, "" if ratio is None else f"{ratio:.2f}",
            f"{wanted:g}" if wanted else "", verdict if wanted else "",
            f"{self.peak_mib:.0f}" if self.peak_mib else "",
        ])
        self.is_peak_used = True


HEADINGS = ["Module", "What", "Ponder", "Peer or baseline", "Ratio", "Wanted", "Target", "Peak MiB"]
SCORES = Scores()


def amount(value: float, unit: str) -> str:
    return (f"{value:,.0f}" if value >= 100 else f"{value:.3g}") + f" {unit}".rstrip()


def at_most(what: str, ours: float, limit: float, unit: str = "s") -> None:
    SCORES.add(what, amount(ours, unit), f"at most {amount(limit, unit)}", limit / ours, 1)


def at_least(what: str, ours: float, floor: float, unit: str = "") -> None:
    SCORES.add(what, amount(ours, unit), f"at least {amount(floor, unit)}", ours / floor, 1)


def beside(
    what: str, ours: float, peer: str, theirs: float | None, wanted: float = 0, unit: str = "s"
) -> None:
    """Times in seconds, or with any other unit rates. We want to be `wanted` times as fast."""
    if theirs is None:
        SCORES.add(what, amount(ours, unit), peer, None, wanted)
    else:
        ratio = theirs / ours if unit == "s" else ours / theirs
        SCORES.add(what, amount(ours, unit), f"{peer}: {amount(theirs, unit)}", ratio, wanted)
