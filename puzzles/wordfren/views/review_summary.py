"""The parts of a review that sum a round up, laid out for their templates."""

from collections.abc import Sequence, Set
from itertools import accumulate
from typing import Any

from puzzles.grid import Placed
from puzzles.wordfren.engine.board import Board
from puzzles.wordfren.engine.replay import Step
from puzzles.wordfren.engine.review import Missed, Split
from puzzles.wordfren.engine.score_histogram import Spread
from puzzles.wordfren.views.replay_frames import Drawing, Frame, route_of
from wordgames.lexicon.blocks import masked

# In the units of the chart's viewBox.
_PITCH, _MARGIN, _FLOOR, _TALLEST, _SHORTEST = 25, 10, 120, 96, 3


def planted(
    letters: str, words: Sequence[Placed], steps: Sequence[Step], blocked: Set[str]
) -> dict[str, Any]:
    """Lays out the planted words. One counts as found anywhere on the board, even by a cascade."""
    clears = [
        (index > 0, move, clear.word)
        for move, step in enumerate(steps, 1)
        for index, clear in enumerate(step.outcome.clears)
    ]
    rows, paths = [], []
    for word, cells in words:
        cascade, move, _ = min((one for one in clears if one[2] == word), default=(False, 0, ""))
        path = () if word in blocked else cells
        paths.append(("played" if move else "best", path))
        shown = masked(word, blocked)
        rows.append({"word": shown, "move": move, "cascade": cascade, "route": route_of(path)})
    found = sum(bool(row["move"]) for row in rows)
    return {"words": rows, "found": found, "drawing": Drawing(letters, paths)}


def missed(words: Sequence[Missed], frames: Sequence[Frame]) -> list[dict[str, Any]]:
    """Draws each missed word on the board that first held it."""
    rows = []
    for one in words:
        letters = frames[one.move - 1].drawing.letters
        path = Board.starting(letters).first_path(one.word) or ()
        drawing = Drawing(letters, [("best", path)])
        rows.append(one._asdict() | {"drawing": drawing, "route": route_of(path)})
    return rows


def shares(split: Split) -> list[dict[str, Any]]:
    """Lays the points' sources along a bar. Combos and the bonus show only if they scored."""
    parts = zip(split._fields, split, accumulate(split), strict=True)
    return [
        {"name": name, "points": points, "start": end - points}
        for name, points, end in parts
        if points or name in ("words", "cascades")
    ]


def bars(spread: Spread) -> list[dict[str, Any]]:
    laid_out = []
    for index, count in enumerate(spread.counts):
        height = count and max(_TALLEST * count // max(spread.counts), _SHORTEST)
        least = index * spread.width
        laid_out.append(
            {
                "x": _MARGIN + index * _PITCH,
                "y": _FLOOR - height,
                "height": height,
                "count": count,
                "least": least,
                "most": least + spread.width - 1,
                "tick": "" if index % 2 else f"{least / 1000:g}k" if least >= 1000 else str(least),
                "own": index == spread.own,
            }
        )
    return laid_out
