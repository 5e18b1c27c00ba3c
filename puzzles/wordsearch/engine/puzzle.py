"""A finished word search."""

from dataclasses import dataclass

from puzzles.grid import Placed
from wordgames.core.phrases import Complaint

USUAL_SIZE = 12
MIN_SIZE = 4
MAX_SIZE = 50
MAX_WORDS = 100
LONGEST_WORD = 30  # in grid letters
LONGEST_MESSAGE = 200  # in grid letters
LONGEST_ENTRY = 60  # a word as it is listed, with its spaces and hyphens
LONGEST_TITLE = 60
OUTSIDE = " "  # a cell that a shape leaves out


class CannotMake(Complaint):
    """These words make no puzzle. The message says why, and what would work."""


@dataclass(frozen=True)
class Puzzle:
    rows: tuple[str, ...]  # capitals
    words: tuple[Placed, ...]  # in alphabetical order

    @property
    def size(self) -> int:
        return len(self.rows)
