from datetime import date

import pytest

from puzzles.wordsearch.engine.puzzle import CannotMake
from puzzles.wordsearch.engine.word_picks import daily_seed, daily_theme, pick_words
from tests.puzzles.wordsearch.shipped import THEMES
from wordgames.core.days import days_from

BIRDS = THEMES["animals/birds"].words
SEEDS = [str(number) for number in range(60)]


@pytest.mark.parametrize("count", [1, 2, 12, 61])
def test_any_run_of_as_many_days_as_themes_shows_them_all(count):
    paths = [f"theme/{number}" for number in range(count)]
    shown = [daily_theme(day, paths, "") for day in days_from(date(2026, 12, 1), 200)]
    for start in range(200 - count):
        assert set(shown[start : start + count]) == set(paths)


def test_the_salt_changes_both_the_seed_and_the_order_of_themes():
    days = days_from(date(2026, 1, 1), 12)
    assert daily_seed(days[0], "pepper") == "2026-01-01pepper"
    plain, salted = ([daily_theme(day, THEMES, salt) for day in days] for salt in ("", "pepper"))
    assert plain != salted


def test_the_order_of_a_list_does_not_matter():
    assert pick_words(BIRDS[::-1], "x") == pick_words(BIRDS, "x")
    day = date(2026, 1, 1)
    assert daily_theme(day, reversed(THEMES), "") == daily_theme(day, THEMES, "")


def test_a_puzzle_takes_ten_eleven_or_twelve_words():
    assert {len(pick_words(BIRDS, seed)) for seed in SEEDS} == {10, 11, 12}


@pytest.mark.parametrize("pair", [{"rain", "rainbow"}, {"star", "rats"}, {"trap", "apartment"}])
def test_a_word_is_never_picked_with_one_that_holds_it(pair):
    picks = [set(pick_words([*BIRDS[:11], *pair], seed)) for seed in SEEDS]
    assert not any(pair <= pick for pick in picks)
    assert pair <= set().union(*picks)


def test_an_unwanted_word_gives_its_place_to_one_other():
    before = pick_words(BIRDS, "x")
    after = pick_words(BIRDS, "x", {before[0]})
    assert set(before) - set(after) == {before[0]}
    assert len(after) == len(before)


def test_a_theme_with_too_few_words_says_so():
    with pytest.raises(CannotMake, match="only 9 words"):
        pick_words(BIRDS[:9], "x")


def test_an_empty_catalogue_says_so():
    with pytest.raises(CannotMake, match="no themes"):
        daily_theme(date(2026, 1, 1), [], "")
