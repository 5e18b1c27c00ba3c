"""A board as it is published: all that a round needs besides the words."""

from collections.abc import Mapping
from dataclasses import dataclass

from puzzles.engine.grid import Placed

PAR = 13_000


@dataclass(frozen=True)
class Puzzle:
    letters: str  # in reading order
    planted: tuple[Placed, ...]
    grade: str
    seed: int  # of the refills, which have a stream of their own
    weights: Mapping[str, int]
    par: int = PAR
