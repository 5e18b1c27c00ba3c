"""The versions of WordFren's rules, as the parts in which they differ.

A puzzle keeps its version for ever. To change a rule, add a version and raise `RULES_VERSION`.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

from puzzles.wordfren.engine.board import Board
from puzzles.wordfren.engine.falling import clear_and_refill
from puzzles.wordfren.engine.lively_refill import refill_lively
from puzzles.wordfren.engine.puzzle import PAR, UNTIMED_PAR, Puzzle
from puzzles.wordfren.engine.state import State

PAUSE_MS = 2000


@dataclass(frozen=True)
class Rules:
    refill: Callable[..., Board]  # called as `clear_and_refill` is
    # The state after a typed word that has no path, and its time. With None, that costs nothing.
    miss: Callable[[State, int], State] | None = None
    par: int = PAR
    untimed_par: int = UNTIMED_PAR


def charge_for_miss(state: State, ms: int) -> State:
    """One slip is free. Each further miss in a row ends the combo and pauses typing."""
    if not state.misses:
        return replace(state, misses=1)
    return replace(state, misses=state.misses + 1, level=0, paused_until=ms + PAUSE_MS)


RULES = {1: Rules(clear_and_refill), 2: Rules(refill_lively, charge_for_miss, 14_000, 11_500)}


def under(puzzle: Puzzle, version: int) -> Puzzle:
    """Returns the same starting board, to be played by this version and rated by its par."""
    rules = RULES[version]
    par = rules.par if puzzle.round_ms else rules.untimed_par
    return replace(puzzle, rules_version=version, par=par)
