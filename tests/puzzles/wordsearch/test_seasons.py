from datetime import date

import pytest

from puzzles.wordsearch.engine.puzzle import CannotMake
from puzzles.wordsearch.engine.seasons import CALENDAR, seasonal_theme
from puzzles.wordsearch.engine.word_picks import daily_theme
from tests.puzzles.wordsearch.shipped import THEMES
from wordgames.core.days import days_from

DAYS = days_from(date(2025, 1, 1), 3653)


def test_the_calendars_days_have_their_themes_whatever_the_salt():
    assert set(CALENDAR.values()) <= set(THEMES)
    for salt in ("", "pepper"):
        assert seasonal_theme(date(2028, 10, 31), THEMES, salt) == "seasons/halloween"
        assert seasonal_theme(date(2031, 1, 1), THEMES, salt) == "seasons/new-year"


def test_a_seasonal_theme_is_dealt_only_in_its_season():
    months = {}
    for day in DAYS:
        months.setdefault(seasonal_theme(day, THEMES, ""), set()).add(day.month)
    seasons = ("new-year", "spring", "halloween", "christmas", "winter")
    assert [months[f"seasons/{name}"] for name in seasons] == [{1}, {3, 5}, {10}, {12}, {12, 2}]


@pytest.mark.parametrize("missing", [set(), {"seasons/halloween", "school/math"}])
def test_the_other_themes_go_round_and_none_returns_early(missing):
    paths = set(THEMES) - missing
    others = paths - set(CALENDAR.values())
    ordinary = [day for day in DAYS if CALENDAR.get((day.month, day.day)) not in paths]
    shown = [seasonal_theme(day, paths, "") for day in ordinary]
    assert set(shown[: len(others)]) == others
    assert shown[len(others) :] == shown[: -len(others)]


def test_a_site_with_only_seasonal_themes_still_has_a_daily():
    assert seasonal_theme(date(2026, 7, 1), ["seasons/winter"], "") == "seasons/winter"
    with pytest.raises(CannotMake, match="no themes"):
        seasonal_theme(date(2026, 7, 1), [], "")


def test_new_years_theme_leaves_the_days_of_rules_1_alone():
    older = set(THEMES) - {"seasons/new-year"}
    assert all(daily_theme(day, THEMES, "") == daily_theme(day, older, "") for day in DAYS[:70])
