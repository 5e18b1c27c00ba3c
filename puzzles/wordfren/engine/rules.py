"""The versions of WordFren's rules, as the parts in which they differ.

A puzzle keeps its version for ever. To change a rule, add a version and raise `RULES_VERSION`.
"""

from collections.abc import Callable
from dataclasses import dataclass

from puzzles.wordfren.engine.board import Board
from puzzles.wordfren.engine.falling import clear_and_refill
from puzzles.wordfren.engine.state import State


@dataclass(frozen=True)
class Rules:
    refill: Callable[..., Board]  # called as `clear_and_refill` is
    # The state after a typed word that has no path, and its time. With None, that costs nothing.
    miss: Callable[[State, int], State] | None = None


RULES = {1: Rules(clear_and_refill)}
