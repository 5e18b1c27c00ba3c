"""A board as it is published: all that a round needs besides the words."""

from collections.abc import Mapping
from dataclasses import dataclass

from puzzles.grid import Placed
from puzzles.wordfren.engine.clock import ROUND_MS

PAR = 13_000
UNTIMED_WORDS = 20
UNTIMED_PAR = 9_500  # The good player's median in scripts/simulate.py, as PAR is with a clock.


@dataclass(frozen=True)
class Puzzle:
    letters: str  # in reading order
    planted: tuple[Placed, ...]
    grade: str
    seed: int  # of the refills, which have a stream of their own
    weights: Mapping[str, int]
    par: int = PAR
    round_ms: int | None = ROUND_MS  # With no clock there is no combo either.
    most_words: int | None = None
    rules_version: int = 1
    # Only a world's board has these.
    goal: str = "score"
    marked: tuple[int, ...] = ()  # the ids of the tiles to clear
    twist: str = ""
    golden: str = ""  # a letter
