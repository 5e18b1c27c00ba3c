"""Lays out a chart's dots and grid lines in percentages, so that its text never scales."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from wordgames.web.calendars import brief
from wordgames.web.tags import duration

MOST_STEPS = 5  # between grid lines
TOP_RATING = 10_000


class Axis(NamedTuple):
    lines: list[tuple[float, str]]  # each one's height from 0 to 1, and its label
    height_of: Callable[[int], float]


class Dot(NamedTuple):
    x: str
    y: str


@dataclass(frozen=True)
class Chart:
    lines: list[tuple[str, str]]  # y and label
    dots: list[Dot]

    @property
    def joins(self) -> list[tuple[Dot, Dot]]:
        return list(pairwise(self.dots))


def chart_of(values: Sequence[int], axis: Axis) -> Chart:
    dots = [
        Dot(f"{(place + 0.5) / len(values):.2%}", f"{1 - axis.height_of(value):.2%}")
        for place, value in enumerate(values)
    ]
    return Chart([(f"{1 - height:.2%}", label) for height, label in axis.lines], dots)


def rating_axis(values: Sequence[int]) -> Axis:
    """Returns an axis over the whole range of ratings, so that par is in the middle."""
    return _even_axis(TOP_RATING // 4, max(TOP_RATING, *values), short)


def time_axis(values: Sequence[int]) -> Axis:
    longest = max(1, *values)
    steps = (15, 30, 60, 120, 300, 600, 1800, 3600 * math.ceil(longest / 3600 / MOST_STEPS))
    return _even_axis(next(s for s in steps if s * MOST_STEPS >= longest), longest, duration)


def count_axis(values: Sequence[int]) -> Axis:
    """Returns an axis from 0 in round steps, none of which is a fraction."""
    most = max(4, *values)
    steps = (first * 10**power for power in range(len(str(most))) for first in (1, 2, 5))
    return _even_axis(next(s for s in steps if s * MOST_STEPS >= most), most, short)


def power_axis(values: Sequence[int]) -> Axis:
    """Returns a logarithmic axis: on an even one, a lucky roll would flatten all the others."""
    low, high = len(str(min(values))) - 1, len(str(max(values)))
    step = math.ceil((high - low) / MOST_STEPS)
    span = math.ceil((high - low) / step) * step
    lines = [(power / span, short(10 ** (low + power))) for power in range(0, span + 1, step)]
    return Axis(lines, lambda value: (math.log10(max(value, 1)) - low) / span)


def short(number: int) -> str:
    """Writes a number in five characters: 9,950, 12.3k, 4.5M, 120B, 7e21. It never rounds up."""
    digits = str(number)
    if len(digits) <= 6:
        return brief(number)
    if len(digits) > 15:
        return f"{digits[0]}e{len(digits) - 1}"
    group = (len(digits) - 1) // 3
    tenths = number * 10 // 1000**group
    return f"{tenths / 10 if tenths < 1000 else tenths // 10:g}{'MBT'[group - 2]}"


def _even_axis(step: int, most: int, label: Callable[[int], str]) -> Axis:
    top = math.ceil(most / step) * step
    lines = [(value / top, label(value)) for value in range(0, top + 1, step)]
    return Axis(lines, lambda value: value / top)
