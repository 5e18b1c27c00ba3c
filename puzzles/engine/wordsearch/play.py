"""Judging a find, choosing a hint, applying blocks, and counting a player's time."""

import re
from collections.abc import Collection

from puzzles.engine.grid import Cell, Placed, inside, line, spell
from puzzles.engine.wordsearch.alphabet import grid_letters
from puzzles.engine.wordsearch.picking import names_any
from puzzles.engine.wordsearch.puzzle import OUTSIDE, Puzzle
from puzzles.engine.wordsearch.reading import Reader, lines_of
from wordgames.core.phrases import Complaint

# A longer gap between two moves is taken to be a break.
LONGEST_THINK_MS = 5 * 60 * 1000
LONGEST_SOLVE_MS = 24 * 60 * 60 * 1000
_PART = re.compile(r"(?:[^\W_]|[\u0300-\u036f])+")  # letters and digits, with their accents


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


def is_blocked(word: str, blocked: frozenset[str]) -> bool:
    """Whether a listed word, or a part of a phrase, has a blocked word's letters in a grid."""
    return any(names_any(part, blocked) for part in {word, *_PART.findall(word)})


def masked_text(text: str, blocked: frozenset[str]) -> str:
    """A title, a clue or a message, as it may be shown."""
    return _PART.sub(
        lambda part: "•" * len(part[0]) if is_blocked(part[0], blocked) else part[0], text
    )


def shows_any(puzzle: Puzzle, words: frozenset[str]) -> bool:
    """Whether one of these words is listed, or can be read anywhere but inside a listed word."""
    if any(names_any(placed.word, words) for placed in puzzle.words):
        return True
    size = puzzle.size
    homes = [{row * size + column for row, column in placed.cells} for placed in puzzle.words]
    readings = Reader((), words).readings("".join(puzzle.rows), lines_of(size).all)
    return any(not any(home.issuperset(run) for home in homes) for run in readings)


def time_played(so_far: int, claimed: int | None, passed: int) -> int:
    """The clock after a move, in milliseconds.

    `claimed` is the page's own clock, which stops while nobody is playing. Times aren't ranked, so
    it is believed, except backwards. A plain form has no clock, so the time `passed` since the
    last move counts instead.
    """
    if claimed is None:
        claimed = so_far + min(passed, LONGEST_THINK_MS)
    return min(max(so_far, claimed), LONGEST_SOLVE_MS)
