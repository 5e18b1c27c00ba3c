"""Finds and masks blocked words in a list, a title or a grid, matching by grid letters."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from puzzles.grid import Cell, Placed
from puzzles.wordsearch.engine.alphabet import grid_letters
from puzzles.wordsearch.engine.line_scanner import Reader, lines_of
from puzzles.wordsearch.engine.puzzle import OUTSIDE, Puzzle

_PART = re.compile(r"(?:[^\W_]|[\u0300-\u036f])+")  # letters and digits, with their accents


def names_any(entry: str, words: frozenset[str]) -> bool:
    """Whether a list's entry, or a word of it, is one of these, whatever its accents."""
    parts = [entry, *re.split(r"[ -]", entry)]
    return not _as_in_a_grid(words).isdisjoint(map(grid_letters, parts))


@lru_cache(maxsize=8)
def _as_in_a_grid(words: frozenset[str]) -> frozenset[str]:
    return frozenset(map(grid_letters, words))


def is_blocked(word: str, blocked: frozenset[str]) -> bool:
    """Whether a listed word, or a part of a phrase, has a blocked word's letters in a grid."""
    return any(names_any(part, blocked) for part in {word, *_PART.findall(word)})


def masked_text(text: str, blocked: frozenset[str]) -> str:
    """A title, a clue or a message, with dots in place of each blocked word."""
    return _PART.sub(
        lambda part: "•" * len(part[0]) if is_blocked(part[0], blocked) else part[0], text
    )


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
