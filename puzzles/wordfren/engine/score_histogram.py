"""Where a round's points fall among other rounds', real or simulated."""

from collections import Counter
from collections.abc import Mapping

from puzzles.wordfren.engine import simulated_crowd
from puzzles.wordfren.engine.puzzle import Puzzle
from wordgames.core.spread import BARS, Spread, place

__all__ = ["BARS", "GRAIN", "Spread", "simulated_scores", "spread"]

GRAIN = 10  # Scores are counted to this many points.
_WIDTHS = (50, 100, 250, 500, 1000, 1500, 2000, 2500, 4000, 5000, 10_000, 25_000)


def spread(others: Mapping[int, int], points: int) -> Spread | None:
    """Places a score among `others`: counts of rounds by points, rounded down to the grain."""
    return place(others, points, _WIDTHS, GRAIN)


def simulated_scores(puzzle: Puzzle) -> Counter[int]:
    """Counts the simulated crowd's rounds by points, scaled to this board's par."""
    shares = simulated_crowd.TIMED if puzzle.round_ms else simulated_crowd.UNTIMED
    return Counter(puzzle.par * share // 100 // GRAIN * GRAIN for share in shares)
