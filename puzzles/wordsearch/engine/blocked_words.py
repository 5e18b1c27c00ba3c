"""Finds and masks the blocked words in a grid."""

from collections.abc import Iterable, Iterator

from puzzles.grid import Cell, Placed
from puzzles.letters import is_blocked, names_any
from puzzles.wordsearch.engine.line_scanner import Reader, lines_of
from puzzles.wordsearch.engine.puzzle import OUTSIDE, Puzzle


def shows_any(puzzle: Puzzle, words: frozenset[str]) -> bool:
    """Whether one of these words is listed, or can be read anywhere but inside a listed word."""
    listed = any(names_any(placed.word, words) for placed in puzzle.words)
    return listed or any(_strays(puzzle, words, puzzle.words))


def masked_puzzle(puzzle: Puzzle, blocked: frozenset[str]) -> Puzzle:
    """The puzzle with blocked words as dots, their cells empty unless another word uses them."""
    kept = [placed for placed in puzzle.words if not is_blocked(placed.word, blocked)]
    gaps = {cell for _, cells in puzzle.words for cell in cells}
    gaps = gaps.union(*_strays(puzzle, blocked, kept)).difference(*(cells for _, cells in kept))
    rows = tuple(
        "".join(OUTSIDE if (row, column) in gaps else one for column, one in enumerate(letters))
        for row, letters in enumerate(puzzle.rows)
    )
    words = (one if one in kept else Placed("•" * len(one.word), ()) for one in puzzle.words)
    return Puzzle(rows, tuple(words))


def _strays(puzzle: Puzzle, words: frozenset[str], listed: Iterable[Placed]) -> Iterator[set[Cell]]:
    """The cells of each reading of these words that is not inside a listed one."""
    homes = [set(cells) for _, cells in listed]
    for run in Reader((), words).readings("".join(puzzle.rows), lines_of(puzzle.size).all):
        cells = {divmod(cell, puzzle.size) for cell in run}
        if not any(cells <= home for home in homes):
            yield cells
