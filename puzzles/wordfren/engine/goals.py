"""What a world's board asks for, and how far a round has got."""

from enum import StrEnum

from puzzles.wordfren.engine.puzzle import Puzzle
from puzzles.wordfren.engine.state import State


class Goal(StrEnum):
    SCORE = "score"
    WORDS = "words"  # find the planted words, in a few moves with no clock
    MARKED = "marked"  # clear the marked tiles
    TEN = "ten"  # score in ten words, with no clock


COUNTED = (Goal.WORDS, Goal.MARKED)  # The others go by points.


def reached(puzzle: Puzzle, state: State) -> int:
    """Returns the number that the board's stars are given for."""
    if puzzle.goal == Goal.WORDS:
        return sum(word in state.cleared for word, _cells in puzzle.planted)
    if puzzle.goal == Goal.MARKED:
        return len(set(puzzle.marked).difference(state.board.ids))
    return state.total


def is_over(puzzle: Puzzle, state: State) -> bool:
    """Whether a hunt for words has none left to trace, which ends it."""
    left = (word for word, _cells in puzzle.planted if word not in state.cleared)
    return puzzle.goal == Goal.WORDS and not any(map(state.board.first_path, left))
