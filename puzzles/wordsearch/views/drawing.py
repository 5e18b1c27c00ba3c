"""The grid's shape and the marks on it, as SVG in which a cell is one unit."""

import re
from collections.abc import Sequence
from math import atan2, degrees, hypot
from typing import Any

from puzzles.grid import Cell
from puzzles.wordsearch.engine.puzzle import OUTSIDE
from puzzles.wordsearch.progress import Entry

HUES = 12
# Round, pointed and square ends, for a word that runs from (0, 0) to (length, 0). With the style
# sheet's four kinds of border, each of twelve words has a shape of its own.
OUTLINES = (
    "M0 -.39H{length}a.39 .39 0 0 1 0 .78H0a.39 .39 0 0 1 0 -.78z",
    "M-.2 -.39H{length}h.2l.28 .39l-.28 .39H-.2l-.28 -.39z",
    "M-.26 -.39H{length}h.26q.14 0 .14 .14v.5q0 .14 -.14 .14"
    "H-.26q-.14 0 -.14 -.14v-.5q0 -.14 .14 -.14z",
)


def look(entry: Entry) -> str:
    """Returns a word's CSS classes. Each further twelve pair the same shapes with other hues."""
    lap, place = divmod(entry.number, HUES)
    return f"ws-{place} ws-lap-{lap}" if lap else f"ws-{place}"


def mark(entry: Entry, start: Cell, end: Cell) -> dict[str, Any]:
    down, across = end[0] - start[0], end[1] - start[1]
    outline = OUTLINES[entry.number % len(OUTLINES)]
    turn = degrees(atan2(down, across))
    # Diagonals lie closer together than rows do, so their marks are slimmer.
    girth = 0.88 if down and across else 1
    return {
        "entry": entry,
        "look": look(entry),
        "ends": f"{start[0]},{start[1]} {end[0]},{end[1]}",
        "transform": f"translate({start[1]} {start[0]}) rotate({turn:.0f}) scale(1 {girth})",
        "outline": outline.format(length=f"{hypot(down, across):.2f}"),
    }


def silhouette(rows: Sequence[str]) -> str:
    """Returns an SVG path that covers the cells of a shape, or nothing for a full square."""
    if not any(OUTSIDE in row for row in rows):
        return ""
    return "".join(
        f"M{run.start() - 0.4:.1f} {number - 0.4:.1f}H{run.end() - 0.6:.1f}v.8"
        f"H{run.start() - 0.4:.1f}z"
        for number, row in enumerate(rows)
        for run in re.finditer(f"[^{OUTSIDE}]+", row)
    )
