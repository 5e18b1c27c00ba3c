"""A model of people who scan a grid, for a time to be compared with until others have played.

A solver takes the words one at a time. It sweeps the grid from wherever its eye is, glancing at
each cell. At each copy of the word's first letter, it tries each direction that the puzzle allows.
It may overlook the word and sweep again, more often if the word slants or runs backwards. The
paces are guesses, not measurements of people.
"""

from collections import Counter
from collections.abc import Sequence

from puzzles.grid import DOWN, RIGHT, Cell, spell
from puzzles.wordsearch.engine.puzzle import OUTSIDE, Puzzle
from wordgames.core.chance import Chance

SOLVERS = 200
GLANCE_MS, TRY_MS, MARK_MS = 80, 200, 2000  # at a pace of 100%
QUICKEST, PACE_RANGE = 30, 80  # A pace is the quickest, and two draws from the range.
# The percentage of sweeps that overlook a word.
OVERLOOKS_PLAIN, OVERLOOKS_AWKWARD = 10, 30


def simulated_seconds(puzzle: Puzzle, directions: int) -> Counter[int]:
    """Counts the solvers by their time on this grid, which is the same on every run."""
    letters = Counter("".join(puzzle.rows).replace(OUTSIDE, ""))
    glances = letters.total() * GLANCE_MS
    sweeps = [
        (glances + letters[spell(puzzle.rows, cells[:1])] * directions * TRY_MS, _overlooks(cells))
        for _word, cells in puzzle.words
    ]
    chance = Chance.from_text("".join(puzzle.rows))
    return Counter(_solve(sweeps, chance) for _ in range(SOLVERS))


def _overlooks(cells: Sequence[Cell]) -> int:
    step = cells[1][0] - cells[0][0], cells[1][1] - cells[0][1]
    return OVERLOOKS_PLAIN if step in (RIGHT, DOWN) else OVERLOOKS_AWKWARD


def _solve(sweeps: Sequence[tuple[int, int]], chance: Chance) -> int:
    ms = 0
    for sweep_ms, overlooks in sweeps:
        ms += chance.below(sweep_ms) + MARK_MS
        while chance.below(100) < overlooks:
            ms += sweep_ms
    pace = QUICKEST + chance.below(PACE_RANGE) + chance.below(PACE_RANGE)
    return ms * pace // 100_000
