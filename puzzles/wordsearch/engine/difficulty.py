"""The directions that each difficulty allows, and those it promises."""

from enum import StrEnum

from puzzles import grid
from puzzles.grid import DOWN, LEFT, RIGHT, UP, Direction

DIAGONALS = (grid.DOWN_RIGHT, grid.DOWN_LEFT, grid.UP_RIGHT, grid.UP_LEFT)
NEVER_LEFTWARDS = (RIGHT, DOWN, grid.DOWN_RIGHT, grid.UP_RIGHT)


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"

    @property
    def directions(self) -> tuple[Direction, ...]:
        return _DIRECTIONS[self]

    @property
    def promises(self) -> tuple[tuple[Direction, ...], ...]:
        """Groups of directions. A puzzle has a word in each group."""
        return _PROMISES[self]


_DIRECTIONS: dict[Difficulty, tuple[Direction, ...]] = {
    Difficulty.EASY: (RIGHT, DOWN),
    Difficulty.MEDIUM: (RIGHT, DOWN, *DIAGONALS),
    Difficulty.HARD: (RIGHT, DOWN, LEFT, UP, *DIAGONALS),
}
_PROMISES: dict[Difficulty, tuple[tuple[Direction, ...], ...]] = {
    Difficulty.EASY: ((RIGHT,), (DOWN,)),
    Difficulty.MEDIUM: (DIAGONALS,),
    Difficulty.HARD: (DIAGONALS, (LEFT, UP)),
}
