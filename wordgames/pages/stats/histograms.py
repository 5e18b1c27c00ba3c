"""Lays out a spread's bars, for the picture and for the table of its figures."""

from collections.abc import Callable
from typing import NamedTuple

from accounts.summaries import Measure
from wordgames.core.spread import Spread

# In the units of the picture's viewBox.
_PITCH, _MARGIN, _FLOOR, _TALLEST, _SHORTEST = 25, 10, 100, 76, 3


class Bar(NamedTuple):
    x: int
    y: int
    height: int
    players: int
    least: str
    most: str
    tick: str
    own: bool
    beaten: bool


def bars_of(
    spread: Spread, measure: Measure, lower_is_better: bool, value_at: Callable[[int], int]
) -> list[Bar]:
    bars = []
    for index, count in enumerate(spread.counts):
        height = count and max(_TALLEST * count // max(spread.counts), _SHORTEST)
        least = value_at(index * spread.width)
        bars.append(
            Bar(
                x=_MARGIN + index * _PITCH,
                y=_FLOOR - height,
                height=height,
                players=count,
                least=measure.exact(least),
                most=measure.exact(value_at((index + 1) * spread.width) - 1),
                tick="" if index % 2 else measure.short(least),
                own=index == spread.own,
                beaten=index > spread.own if lower_is_better else index < spread.own,
            )
        )
    return bars
