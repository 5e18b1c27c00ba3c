from datetime import date

import pytest

from puzzles.wordsearch.engine.difficulty import Difficulty
from puzzles.wordsearch.engine.generate import plan_day
from puzzles.wordsearch.engine.themed import hide_picks
from puzzles.wordsearch.engine.word_picks import pick_entries
from tests.puzzles.wordsearch.checker import faults, picking_faults
from tests.puzzles.wordsearch.shipped import THEMES, UNWANTED
from tests.support.sweeps import STEP
from wordgames.core.days import days_from

pytestmark = pytest.mark.slow

OTHERS = {path: UNWANTED | set(theme.words) for path, theme in THEMES.items()}


def assert_every_guarantee(theme, seed):
    picks = pick_entries(theme, seed, "en", UNWANTED)
    puzzles = {level: hide_picks(theme, picks, seed, level, "en", UNWANTED) for level in Difficulty}
    for level, puzzle in puzzles.items():
        assert faults(puzzle.rows, puzzle.words, level, OTHERS[theme.path]) == [], (seed, level)
        assert puzzle.size == 12, (seed, level)
    easy, medium, hard = ([word for word, _ in puzzle.words] for puzzle in puzzles.values())
    assert easy == medium == hard
    assert picking_faults(easy, set(theme.words) - UNWANTED) == [], seed
    assert len({puzzle.rows for puzzle in puzzles.values()}) == 3


def test_ten_years_of_dailies_keep_every_guarantee():
    for day in list(days_from(date(2025, 1, 1), 3653))[::STEP]:
        assert_every_guarantee(*plan_day(day, THEMES, ""))


@pytest.mark.parametrize("path", THEMES)
def test_a_themes_own_puzzle_keeps_every_guarantee(path):
    assert_every_guarantee(THEMES[path], path)


WREN = ("wren", ((0, 0), (0, 1), (0, 2), (0, 3)))
WISP = ("wisp", ((0, 0), (1, 0), (2, 0), (3, 0)))


def grid(*changes):
    rows = [list(row) for row in ("WRENX", "IXXXX", "SXXXX", "PXXXX", "XXXXX")]
    for row, column, letter in changes:
        rows[row][column] = letter
    return ["".join(row) for row in rows]


def test_the_checker_passes_a_sound_puzzle():
    assert faults(grid(), [WREN, WISP], "easy", {"moss", "ren"}) == []


@pytest.mark.parametrize(
    ("rows", "difficulty", "fault"),
    [
        (grid((0, 3, "X")), "easy", "wren is missing"),
        (grid((1, 1, "R"), (2, 2, "E"), (3, 3, "N")), "easy", "wren can be read astray"),
        (
            grid((4, 4, "M"), (3, 3, "O"), (2, 2, "S"), (1, 1, "S")),
            "easy",
            "moss can be read astray",
        ),
        (grid((4, 4, "x")), "easy", "the grid is not a square of capitals"),
        (grid(), "medium", "a promised direction is missing"),
    ],
)
def test_the_checker_catches_a_broken_grid(rows, difficulty, fault):
    assert faults(rows, [WREN, WISP], difficulty, {"moss"}) == [fault]


def test_the_checker_catches_a_backwards_word_on_easy():
    backwards = ("nerw", WREN[1][::-1])
    assert "nerw runs the wrong way" in faults(grid(), [backwards, WISP], "easy")


def test_the_checker_catches_bad_picks():
    assert picking_faults(["rats", "stars", "wren"], {"rats", "stars"}) == [
        "wren is not of the theme",
        "there are 3 words",
        "rats lies inside stars",
    ]
