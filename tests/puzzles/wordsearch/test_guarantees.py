from datetime import date
from statistics import fmean

import pytest

from puzzles.wordsearch.engine.difficulty import Difficulty
from puzzles.wordsearch.engine.generate import plan_day
from puzzles.wordsearch.engine.rules import RULES
from puzzles.wordsearch.engine.word_picks import pick_entries
from tests.puzzles.wordsearch.checker import faults, figures, picking_faults
from tests.puzzles.wordsearch.shipped import THEMES, UNWANTED
from tests.support.sweeps import STEP
from wordgames.core.days import days_from

pytestmark = pytest.mark.slow

OTHERS = {path: UNWANTED | set(theme.words) for path, theme in THEMES.items()}


def assert_every_guarantee(version, theme, seed):
    make = RULES[version].from_theme
    picks = pick_entries(theme, seed, "en", UNWANTED)
    puzzles = {level: make(theme, picks, seed, level, "en", UNWANTED) for level in Difficulty}
    for level, puzzle in puzzles.items():
        assert faults(puzzle.rows, puzzle.words, level, OTHERS[theme.path]) == [], (seed, level)
        assert puzzle.size == 12, (seed, level)
    easy, medium, hard = ([word for word, _ in puzzle.words] for puzzle in puzzles.values())
    assert easy == medium == hard
    assert picking_faults(easy, set(theme.words) - UNWANTED) == [], seed
    assert len({puzzle.rows for puzzle in puzzles.values()}) == 3
    return puzzles


def ten_years(version):
    for day in list(days_from(date(2025, 1, 1), 3653))[::STEP]:
        yield assert_every_guarantee(version, *plan_day(day, THEMES, "", RULES[version].theme_on))


def test_ten_years_of_rules_1_keep_every_guarantee():
    assert len(list(ten_years(1))) >= 3653 // STEP


def test_ten_years_of_rules_2_keep_every_guarantee_and_are_well_set():
    """Run it with -s to see the figures."""
    days = list(ten_years(2))
    for level in Difficulty:
        grids = [figures(day[level].rows, day[level].words) for day in days]
        crossed, crossings, one_way, quarters, false_starts = zip(*grids, strict=True)
        print(
            f"{level}: {len(grids)} grids; words crossed {min(crossed):.0%} at least, "
            f"{fmean(crossed):.0%} on average; crossings {min(crossings)} at least; "
            f"one direction {max(one_way):.0%} at most; quarters {min(quarters)}; "
            f"false starts {min(false_starts)} at least, {fmean(false_starts):.1f} on average"
        )
        assert min(crossed) >= 0.5 and min(crossings) >= 2 and min(quarters) == 4
        assert max(one_way) <= (0.65 if level == "easy" else 0.4)
        assert level != "hard" or min(false_starts) >= 3


@pytest.mark.parametrize("version", RULES)
@pytest.mark.parametrize("path", THEMES)
def test_a_themes_own_puzzle_keeps_every_guarantee(path, version):
    assert_every_guarantee(version, THEMES[path], path)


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


def test_the_checker_measures_how_a_grid_is_set():
    assert figures(grid(), [WREN, WISP]) == (1, 1, 0.5, 3, 0)
    assert figures(grid((4, 4, "W"), (3, 4, "I"), (2, 4, "S")), [WISP]) == (0, 0, 1, 2, 1)


def test_the_checker_catches_bad_picks():
    assert picking_faults(["rats", "stars", "wren"], {"rats", "stars"}) == [
        "wren is not of the theme",
        "there are 3 words",
        "rats lies inside stars",
    ]
