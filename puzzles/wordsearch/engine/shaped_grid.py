"""A shaped grid that knows every place where a word could go.

The grid is flat and has a border of OUTSIDE, so a walk along a line needs no test for the edge.
A set of cells is the bits of one integer, so a few shifts test all of a word's places at once.
"""

from collections.abc import Iterable
from functools import lru_cache

from puzzles.grid import Direction
from puzzles.wordsearch.engine.puzzle import OUTSIDE
from puzzles.wordsearch.engine.shapes import Shape, outline

EMPTY = "."


@lru_cache(maxsize=128)
def _blank(shape: Shape, size: int) -> tuple[str, int]:
    cells = "".join([EMPTY if inside else OUTSIDE for inside in outline(shape, size)])
    rows = [cells[start : start + size] for start in range(0, size**2, size)]
    text = "".join(OUTSIDE + row + OUTSIDE for row in [OUTSIDE * size, *rows, OUTSIDE * size])
    return text, int(text[::-1].replace(EMPTY, "1").replace(OUTSIDE, "0"), 2)


@lru_cache(maxsize=16)
def all_lines(width: int) -> list[slice]:
    """Every line of two cells or more inside the border."""
    size, corner = width - 2, width + 1
    top = [(corner + place, size - place) for place in range(size)]
    left = [(corner + place * width, size - place) for place in range(size)]
    lines = [(start, 1, size) for start, _ in left] + [(start, width, size) for start, _ in top]
    lines += [(start, width + 1, length) for start, length in top + left[1:]]
    lines += [(start, width - 1, size + 1 - length) for start, length in top]
    lines += [(start + size - 1, width - 1, length) for start, length in left[1:]]
    return [slice(at, at + step * (cells - 1) + 1, step) for at, step, cells in lines if cells > 1]


class Board:
    def __init__(self, shape: Shape, size: int) -> None:
        text, self.free = _blank(shape, size)
        self.width = size + 2
        self.letters = list(text)
        self.runs: dict[str, range] = {}
        self.cells_of: dict[str, int] = {}
        self._holding: dict[str, int] = {}
        self._along = dict.fromkeys((1, self.width - 1, self.width, self.width + 1), 0)

    def step(self, direction: Direction) -> int:
        return direction[0] * self.width + direction[1]

    def starts(self, word: str, step: int, barred: int = 0) -> tuple[int, int]:
        """Where the word could start, and those of the starts from which it would cross another."""
        free, holding = self.free, self._holding
        # Words may cross, but two that shared cells along one line would look like one word.
        shareable = ~(self._along[abs(step)] | barred)
        fits = clear = -1
        # Worked from the far end, so that every shift is to the right and by one step.
        for letter in word[::-1] if step > 0 else word:
            fits = fits >> abs(step) & (free | holding.get(letter, 0) & shareable)
            clear = clear >> abs(step) & free
        back = 0 if step > 0 else -step * (len(word) - 1)
        return fits << back, (fits ^ clear) << back

    def write(self, word: str, run: range) -> None:
        letters, holding, cells = self.letters, self._holding, 0
        for cell, letter in zip(run, word, strict=True):
            letters[cell] = letter
            bit = 1 << cell
            holding[letter] = holding.get(letter, 0) | bit
            cells |= bit
        self.runs[word], self.cells_of[word] = run, cells
        self._along[abs(run.step)] |= cells
        self.free &= ~cells

    def lift(self, word: str) -> range:
        run, freed = self.runs.pop(word), self.cells_of.pop(word)
        self._along[abs(run.step)] &= ~freed
        for others in self._along.values():
            freed &= ~others
        self.free |= freed
        for cell, letter in zip(run, word, strict=True):
            if freed >> cell & 1:
                self.letters[cell] = EMPTY
                self._holding[letter] ^= 1 << cell
        return run

    def inside_a_word(self, run: range) -> bool:
        axis, first, last = abs(run.step), run[0], run[-1]
        if not self._along[axis] >> first & 1:
            return False
        ends = 1 << first | 1 << last
        return ends in map(ends.__and__, self.cells_of.values())

    def stretches(self, cells: Iterable[int]) -> list[slice]:
        """The unbroken lines of two letters or more that pass through these cells."""
        letters, gaps = self.letters, EMPTY + OUTSIDE
        found = []
        for step in self._along:
            first = last = -1
            for cell in cells:
                if first <= cell <= last and (cell - first) % step == 0:
                    continue
                first = last = cell
                while letters[first - step] not in gaps:
                    first -= step
                while letters[last + step] not in gaps:
                    last += step
                if first < last:
                    found.append(slice(first, last + 1, step))
        return found

    def spare(self) -> list[int]:
        """The empty cells, in reading order."""
        return [cell for cell, letter in enumerate(self.letters) if letter == EMPTY]


def nth_cell(cells: int, place: int) -> int:
    """The cell at this place in the set, counting from 0 in reading order."""
    after = cells.bit_count() - place
    low, high = 0, cells.bit_length()
    while high - low > 1:
        middle = (low + high) // 2
        if (cells >> middle).bit_count() >= after:
            low = middle
        else:
            high = middle
    return low
