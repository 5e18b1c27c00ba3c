"""Where one value falls among many, as the bars of a chart."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate

BARS = 12


@dataclass(frozen=True)
class Spread:
    width: int  # of a bar; the last bar has no top
    counts: list[int]  # with the player's own
    own: int  # the bar that holds it
    others: int
    beaten: int
    median: int

    @property
    def percent(self) -> int:
        return 100 * self.beaten // self.others


def place(
    others: Mapping[int, int],
    value: int,
    widths: Sequence[int],
    grain: int = 1,
    lower_is_better: bool = False,
) -> Spread | None:
    """Places a value among `others`: counts by value, rounded down to the grain.

    The bars take the first of `widths` that fits. A tie beats nobody.
    """
    total = sum(others.values())
    if not total:
        return None
    values = sorted(others)
    so_far = list(zip(values, accumulate(others[each] for each in values), strict=True))

    def reached_by(percent: int) -> int:
        return next(each for each, count in so_far if 100 * count >= percent * total)

    # The top hundredth may share the last bar, or one outlier would flatten the rest.
    top = max(reached_by(99), value)
    width = next((each for each in widths if each * BARS > top), widths[-1])
    counts = [0] * BARS
    for each, count in [*others.items(), (value, 1)]:
        counts[min(each // width, BARS - 1)] += count
    beaten = sum(
        count
        for each, count in others.items()
        if (each > value if lower_is_better else each + grain <= value)
    )
    return Spread(width, counts, min(value // width, BARS - 1), total, beaten, reached_by(50))
