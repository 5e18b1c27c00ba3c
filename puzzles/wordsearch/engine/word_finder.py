"""Finds given words in any grid, in all eight directions.

Every line is laid end to end, and each letter has one long integer with a bit for each place it
holds. A word is a few shifts and ANDs, so a grid of one letter costs what any other does.
"""

import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from puzzles.grid import Cell
from puzzles.letters import grid_letters
from puzzles.wordsearch.engine.puzzle import OUTSIDE

Cells = tuple[Cell, ...]
SHORTEST_NEAR_MISS = 4  # Nearly any grid has a shorter word with one letter changed.
_NOWHERE = (-1, -1)


class NearMiss(NamedTuple):
    cells: Cells
    cell: Cell  # the one that differs
    has: str
    needs: str


def plain(letters: str) -> str:
    """Strips the accents of Greek letters, since capitals are written with or without them."""
    return "".join(unicodedata.normalize("NFD", c)[0] if "Ά" <= c <= "ώ" else c for c in letters)


class Finder:
    def __init__(self, rows: Sequence[str]) -> None:
        lines: dict[tuple[int, int], list[Cell]] = defaultdict(list)
        width = max(map(len, rows))
        self._rows = [plain(row).ljust(width) for row in rows]
        for row in range(len(rows)):
            for column in range(width):
                for line in enumerate((row, column, row - column, row + column)):
                    lines[line].append((row, column))
        forwards = [cell for line in sorted(lines) for cell in (*lines[line], _NOWHERE)]
        self.cells = forwards + forwards[::-1]
        self.text = "".join(
            OUTSIDE if row < 0 else self._rows[row][column] for row, column in self.cells
        )
        self._forwards = (1 << len(forwards)) - 1
        self._bits: dict[str, int] = defaultdict(int)
        for at, letter in enumerate(self.text):
            if letter != OUTSIDE:
                self._bits[letter] |= 1 << at
        self._any = sum(self._bits.values())

    def count(self, word: str) -> int:
        return self._starts(self._spelled(word)).bit_count()

    def places(self, word: str) -> Iterator[Cells]:
        """The cells of each reading. A palindrome's two readings are one."""
        letters = self._spelled(word)
        return self._each(self._starts(letters), len(letters))

    def near_miss(self, word: str) -> NearMiss | None:
        """A place that would spell the word if one letter were changed."""
        letters = self._spelled(word)
        if len(letters) < SHORTEST_NEAR_MISS:
            return None
        exact = close = self._any
        for at, letter in enumerate(letters):
            same = self._bits.get(letter, 0) >> at
            exact, close = exact & same, close & same | exact & self._any >> at
        for cells in self._each(close & ~exact, len(letters)):
            for (row, column), needs in zip(cells, letters, strict=True):
                if self._rows[row][column] != needs:
                    return NearMiss(cells, (row, column), self._rows[row][column], needs)
        return None

    def _spelled(self, word: str) -> str:
        parts = word.split("ß") if "ß" in self._bits else [word]
        return plain("ß".join(map(grid_letters, parts)))

    def _starts(self, letters: str) -> int:
        if len(letters) < 2:
            return 0
        starts = self._forwards if letters == letters[::-1] else self._any
        for at, letter in enumerate(letters):
            starts &= self._bits.get(letter, 0) >> at
        return starts

    def _each(self, starts: int, length: int) -> Iterator[Cells]:
        bits, at = f"{starts:b}"[::-1], -1
        while (at := bits.find("1", at + 1)) >= 0:
            yield tuple(self.cells[at : at + length])
