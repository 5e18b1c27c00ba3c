"""The rules of a season's points and places, in plain Python."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping
from typing import Any

FOR_PLAYING, FOR_BEATING_ALL = 1, 4
COUNTED_DAYS = 5


def game_points(marks: Mapping[int, Any]) -> dict[int, int]:
    """Gives each player of one game on one day their points, from marks in which higher is better.

    A mark of None earns the point for playing, and is compared with nobody.
    """
    rising = sorted(mark for mark in marks.values() if mark is not None)
    others = max(len(rising) - 1, 1)

    def for_beating(mark: Any) -> int:
        return (2 * FOR_BEATING_ALL * bisect_left(rising, mark) + others) // (2 * others)

    return {
        who: FOR_PLAYING + (0 if mark is None else for_beating(mark)) for who, mark in marks.items()
    }


def counted_days(totals: list[int]) -> list[int]:
    """Returns the places in a week of its best days. Of equal ones, the earlier counts."""
    return sorted(range(len(totals)), key=lambda day: -totals[day])[:COUNTED_DAYS]


def season_total(totals: list[int]) -> int:
    return sum(sorted(totals)[-COUNTED_DAYS:])


def places(marks: Mapping[int, Any]) -> dict[int, int]:
    """Places the highest mark first. Equal ones share a place, as in 1, 1, 3."""
    rising = sorted(marks.values())
    return {who: len(rising) - bisect_right(rising, mark) + 1 for who, mark in marks.items()}
