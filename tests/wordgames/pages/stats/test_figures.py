"""Streaks and chart scales, with no database."""

import random
from datetime import date, timedelta

import pytest

from wordgames.pages.stats.streaks import Streak, streak_of
from wordgames.web import charts

TODAY = date(2028, 3, 1)  # Yesterday was a leap day.


@pytest.mark.parametrize(
    ("ago", "expected"),
    [
        ([], Streak(0, 0, 0, False)),
        ([0, 0], Streak(1, 1, 1, True)),
        ([0, 2, 1], Streak(3, 3, 3, True)),
        ([1, 2], Streak(2, 2, 2, False)),
        ([2, 3], Streak(2, 0, 2, False)),
        ([0, 2, 3, 4], Streak(4, 1, 3, True)),
    ],
)
def test_a_streak_lives_until_a_whole_day_is_missed(ago, expected):
    assert streak_of([TODAY - timedelta(days) for days in ago], TODAY) == expected


@pytest.mark.parametrize(
    ("number", "text"),
    [
        (0, "0"),
        (999_999, "999k"),
        (10**6, "1M"),
        (45_690_000, "45.6M"),
        (10**12 - 1, "999B"),
        (10**15 - 1, "999T"),
        (10**60 - 1, "9e59"),
    ],
)
def test_a_short_number_never_rounds_up(number, text):
    assert charts.short(number) == text


def test_each_power_of_ten_is_an_equal_step():
    values = [10, 100, 5000]
    chart = charts.chart_of(values, charts.power_axis(values))
    assert [label for _, label in chart.lines] == ["10", "100", "1,000", "10k"]
    assert [dot.y for dot in chart.dots] == ["100.00%", "66.67%", "10.03%"]


@pytest.mark.parametrize(
    ("axis_of", "digits"), [(charts.power_axis, 60), (charts.time_axis, 7), (charts.rating_axis, 4)]
)
def test_every_dot_is_inside_the_chart_and_in_order(axis_of, digits):
    chance = random.Random(7)
    for _ in range(300):
        count = chance.randint(1, 4)
        values = sorted(chance.randrange(10 ** chance.randint(0, digits)) for _ in range(count))
        axis = axis_of(values)
        heights = [0, *map(axis.height_of, values), 1]
        assert heights == sorted(heights)
        assert 2 <= len(axis.lines) <= charts.MOST_STEPS + 1
