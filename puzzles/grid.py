"""Cells, directions and straight lines on a grid of letters."""

from collections.abc import Sequence
from typing import NamedTuple

Cell = tuple[int, int]  # (row, column), from 0 at the top left
Direction = tuple[int, int]
Rows = Sequence[Sequence[str]]

RIGHT, DOWN, LEFT, UP = (0, 1), (1, 0), (0, -1), (-1, 0)
DOWN_RIGHT, DOWN_LEFT, UP_RIGHT, UP_LEFT = (1, 1), (1, -1), (-1, 1), (-1, -1)
FORWARDS = (RIGHT, DOWN, DOWN_RIGHT, DOWN_LEFT)  # one way along each of the four axes
DIRECTIONS = (*FORWARDS, LEFT, UP, UP_LEFT, UP_RIGHT)
ARROWS = {
    RIGHT: "→", DOWN: "↓", LEFT: "←", UP: "↑",
    DOWN_RIGHT: "↘", DOWN_LEFT: "↙", UP_RIGHT: "↗", UP_LEFT: "↖",
}  # fmt: skip


class Placed(NamedTuple):
    """A word and the cells that spell it, in order."""

    word: str
    cells: tuple[Cell, ...]


def line(start: Cell, direction: Direction, length: int) -> tuple[Cell, ...]:
    (row, column), (down, across) = start, direction
    return tuple((row + down * step, column + across * step) for step in range(length))


def arrow(cells: Sequence[Cell]) -> str:
    """Returns the arrow for the way that a straight line runs."""
    (row, column), (next_row, next_column) = cells[:2]
    return ARROWS[next_row - row, next_column - column]


def inside(cell: Cell, size: int) -> bool:
    return 0 <= cell[0] < size and 0 <= cell[1] < size


def touching(one: Cell, other: Cell) -> bool:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1])) == 1


def neighbours(cell: Cell, size: int) -> list[Cell]:
    """The cells around this one, in reading order."""
    around = ((cell[0] + down, cell[1] + across) for down, across in sorted(DIRECTIONS))
    return [other for other in around if inside(other, size)]


def all_cells(size: int) -> list[Cell]:
    """Every cell, in reading order."""
    return [(row, column) for row in range(size) for column in range(size)]


def full_lines(size: int, direction: Direction) -> list[tuple[Cell, ...]]:
    """Every line that runs from edge to edge in this direction."""
    return [
        tuple(cell for cell in line((row, column), direction, size) if inside(cell, size))
        for row, column in all_cells(size)
        if not inside((row - direction[0], column - direction[1]), size)
    ]


def spell(rows: Rows, cells: Sequence[Cell]) -> str:
    return "".join([rows[row][column] for row, column in cells])
