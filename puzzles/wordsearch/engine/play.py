"""Judging a find, choosing a hint, and counting a player's time."""

from collections.abc import Collection

from puzzles.grid import Cell, Placed, inside, line, spell
from puzzles.letters import grid_letters
from puzzles.wordsearch.engine.puzzle import OUTSIDE, Puzzle
from wordgames.core.phrases import Complaint

# A longer gap between two moves is taken to be a break.
LONGEST_THINK_MS = 5 * 60 * 1000
LONGEST_SOLVE_MS = 24 * 60 * 60 * 1000


class NotALine(Complaint):
    """The two ends mark no straight run of cells. The message says why."""


def between(start: Cell, end: Cell, size: int) -> tuple[Cell, ...]:
    """The cells from one end to the other."""
    if not (inside(start, size) and inside(end, size)):
        raise NotALine(
            "That is off the grid, which has %(size)s rows and %(size)s columns.", size=size
        )
    down, across = end[0] - start[0], end[1] - start[1]
    steps = max(abs(down), abs(across))
    if not steps:
        raise NotALine("Choose two different letters: a word’s first and its last.")
    if down and across and abs(down) != abs(across):
        raise NotALine("Words run in a straight line: across, down or diagonally.")
    return line(start, (down // steps, across // steps), steps + 1)


def judge(puzzle: Puzzle, start: Cell, end: Cell) -> Placed | None:
    """The listed word between two ends, whichever came first, with its cells in spelling order."""
    cells = between(start, end, puzzle.size)
    if OUTSIDE in spell(puzzle.rows, cells):
        raise NotALine("That line leaves the shape. Words stay inside it.")
    ways = (cells, cells[::-1])
    for placed in puzzle.words:
        if placed.cells in ways:
            return placed
    # Where one listed word lies inside another, as RAIN does in RAINBOW, either copy counts.
    for way in ways:
        for word, _ in puzzle.words:
            if grid_letters(word) == spell(puzzle.rows, way):
                return Placed(word, way)
    return None


def next_hint(puzzle: Puzzle, settled: Collection[str], hinted: Collection[str]) -> str | None:
    """The first word still wanted that has had no hint. Once all have, the first of them again."""
    wanted = [word for word, _ in puzzle.words if word not in settled]
    return min(wanted, key=lambda word: word in hinted, default=None)


def time_played(so_far: int, claimed: int | None, passed: int) -> int:
    """The clock after a move, in milliseconds.

    `claimed` is the page's own clock, which stops while nobody is playing. Times aren't ranked, so
    it is believed, except backwards. A plain form has no clock, so the time `passed` since the
    last move counts instead.
    """
    if claimed is None:
        claimed = so_far + min(passed, LONGEST_THINK_MS)
    return min(max(so_far, claimed), LONGEST_SOLVE_MS)
