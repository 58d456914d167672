"""Exporting jobs with no display, and reading what was exported."""

import csv
import re
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from support.home import Home

SVG = "{http://www.w3.org/2000/svg}"
NUMBER = r"(-?[\d.]+)"
CROSS = re.compile(rf"M {NUMBER} {NUMBER} L {NUMBER} {NUMBER} M \1 \4 L \3 \2 *$")


class Text(NamedTuple):
    text: str
    x: float
    y: float


def try_export(home: Home, job: object, name: str, *words: object) -> tuple[int, str]:
    """The exit status and the message. A home has no display."""
    child = home.start("--job", job, "--export", name, *words, program="ponder-workbench")
    message = child.communicate(timeout=120)[1]
    return child.returncode, message


def export(home: Home, job: object, name: str, *words: object) -> Path:
    assert try_export(home, job, name, *words) == (0, "")
    return home.folder / name


def read_rows(path: Path) -> list[list[str]]:
    with path.open(encoding="utf-8", newline="") as stream:
        return list(csv.reader(stream))


def place(element: ElementTree.Element, x: float, y: float) -> tuple[float, float]:
    terms = re.findall(r"[-\d.]+(?:e-?\d+)?", element.get("transform", "1 0 0 1 0 0"))
    xx, yx, xy, yy, x0, y0 = map(float, terms)
    return xx * x + xy * y + x0, yx * x + yy * y + y0


class Picture:
    """An SVG file. Each text has its anchor across, and its middle down."""

    def __init__(self, path: Path) -> None:
        self.root = ElementTree.parse(path).getroot()
        self.texts = [
            Text(element.text or "", *place(
                element, float(element.attrib["x"]),
                float(element.attrib["y"]) - 0.35 * float(element.attrib["font-size"]),
            ))
            for element in self.root.iter(f"{SVG}text")
        ]
        self.words = [text.text for text in self.texts]

    def find(self, words: str) -> Text:
        return self.texts[self.words.index(words)]

    def faults(self) -> list[tuple[float, float]]:
        """The middles of the marks of a fault: crosses with round ends."""
        found = []
        for element in self.root.iter(f"{SVG}path"):
            cross = CROSS.match(element.get("d", ""))
            if cross and re.search(r"linecap(:|=.)round", ElementTree.tostring(element, "unicode")):
                left, low, right, high = map(float, cross.groups())
                found.append(place(element, (left + right) / 2, (low + high) / 2))
        return found

    def nearest(self, spot: tuple[float, float], among: list[str]) -> str:
        """Of the texts `among`."""
        return min(
            (text for text in self.texts if text.text in among),
            key=lambda text: abs(text.x - spot[0]) + abs(text.y - spot[1]),
        ).text

    def faulty_cells(self) -> set[tuple[int, int]]:
        """By the numbers in the margins of a board, which must number every row and column."""
        zeros = [text for text in self.texts if text.text == "0"]
        rows = [text for text in self.texts if text.x == zeros[0].x and text.text.isdigit()]
        columns = [text for text in self.texts if text.y == zeros[1].y and text.text.isdigit()]
        return {
            (int(min(rows, key=lambda row: abs(row.y - y)).text),
             int(min(columns, key=lambda column: abs(column.x - x)).text))
            for x, y in self.faults()
        }
