"""The 8×8 board: which tile lies where."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from puzzles.grid import DOWN, RIGHT, Cell, all_cells, full_lines, neighbours

SIZE = 8
TILES = SIZE * SIZE
SHORTEST_WORD = 3
CELLS = all_cells(SIZE)
NEIGHBOURS = {cell: neighbours(cell, SIZE) for cell in CELLS}
ROWS_AND_COLUMNS = full_lines(SIZE, RIGHT) + full_lines(SIZE, DOWN)
# The same lines, as slices of anything that is in reading order.
LINES = [slice(start, start + SIZE) for start in range(0, TILES, SIZE)] + [
    slice(column, None, SIZE) for column in range(SIZE)
]


@dataclass(frozen=True)
class Board:
    """The tiles' letters and ids, in reading order. Starting ids are 0 to 63; refills count on."""

    letters: str
    ids: tuple[int, ...]

    @classmethod
    def starting(cls, letters: str) -> Self:
        return cls(letters, tuple(range(TILES)))

    def spell(self, cells: Sequence[Cell]) -> str:
        return "".join([self.letters[row * SIZE + column] for row, column in cells])

    def ids_at(self, cells: Sequence[Cell]) -> tuple[int, ...]:
        return tuple(self.ids[row * SIZE + column] for row, column in cells)

    def cell_of(self, tile_id: int) -> Cell | None:
        return CELLS[self.ids.index(tile_id)] if tile_id in self.ids else None

    @property
    def has_starting_tiles(self) -> bool:
        return min(self.ids) < TILES

    def first_path(self, word: str) -> tuple[Cell, ...] | None:
        """Finds the path that spells the word and comes first in reading order."""
        return next(self.paths(word), None)

    def paths(self, word: str) -> Iterator[tuple[Cell, ...]]:
        # Without this, a long word that nearly fits a board of like letters takes for ever.
        if all(word.count(letter) <= self.letters.count(letter) for letter in set(word)):
            yield from self._paths(word, ())

    def _paths(self, rest: str, path: tuple[Cell, ...]) -> Iterator[tuple[Cell, ...]]:
        if not rest:
            yield path
            return
        for cell in NEIGHBOURS[path[-1]] if path else CELLS:
            if self.spell([cell]) == rest[0] and cell not in path:
                yield from self._paths(rest[1:], (*path, cell))


def rows_of(letters: str) -> list[str]:
    return [letters[line] for line in LINES[:SIZE]]


def lines_of(letters: str) -> list[str]:
    """The text of each of ROWS_AND_COLUMNS."""
    return [letters[line] for line in LINES]
