"""Where one score falls among many, as the bars of a chart."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import accumulate

GRAIN = 10  # Scores are counted to this many points.
BARS = 12
_WIDTHS = (50, 100, 250, 500, 1000, 1500, 2000, 2500, 4000, 5000, 10_000, 25_000)


@dataclass(frozen=True)
class Spread:
    width: int  # of a bar, in points; the last bar has no top
    counts: list[int]  # with the player's own round
    own: int  # the bar that holds it
    others: int
    beaten: int
    median: int

    @property
    def percent(self) -> int:
        return 100 * self.beaten // self.others


def spread(others: Mapping[int, int], points: int) -> Spread | None:
    """Places a score among `others`: counts of rounds by points, rounded down to the grain."""
    total = sum(others.values())
    if not total:
        return None
    scores = sorted(others)
    so_far = list(zip(scores, accumulate(others[score] for score in scores), strict=True))

    def reached_by(percent: int) -> int:
        return next(score for score, count in so_far if 100 * count >= percent * total)

    # The top hundredth may share the last bar, or one outlier would flatten the rest.
    top = max(reached_by(99), points)
    width = next((each for each in _WIDTHS if each * BARS > top), _WIDTHS[-1])
    counts = [0] * BARS
    for score, count in [*others.items(), (points, 1)]:
        counts[min(score // width, BARS - 1)] += count
    beaten = sum(count for score, count in others.items() if score + GRAIN <= points)
    return Spread(width, counts, min(points // width, BARS - 1), total, beaten, reached_by(50))
