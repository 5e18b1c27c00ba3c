"""Rules 2 beyond the English dailies, which test_guarantees.py sweeps."""

import pytest

from puzzles.grid import DIRECTIONS, RIGHT
from puzzles.letters import grid_letters
from puzzles.wordsearch.engine.difficulty import NEVER_LEFTWARDS, Difficulty
from puzzles.wordsearch.engine.interlocking import interlock_picks, interlock_recipe
from puzzles.wordsearch.engine.puzzle import CannotMake
from puzzles.wordsearch.engine.recipe import Recipe
from puzzles.wordsearch.engine.word_picks import pick_entries, words_in
from tests.puzzles.wordsearch.checker import faults, figures, made_faults
from tests.puzzles.wordsearch.shipped import THEMES, UNWANTED

BIRDS = THEMES["animals/birds"]


def placed_in(puzzle):
    return [(grid_letters(word).lower(), cells) for word, cells in puzzle.words]


def assert_well_set(puzzle, directions):
    got = figures(puzzle.rows, placed_in(puzzle))
    assert got.crossed >= 0.5 and got.crossings >= 2 and got.quarters == 4, got
    assert got.one_way <= (0.65 if len(directions) == 2 else 0.4), got
    assert len(directions) < 8 or got.false_starts >= 2, got


@pytest.mark.parametrize("level", Difficulty)
def test_every_spanish_theme_is_sound_and_well_set(vocabulary, level):
    for path, theme in vocabulary.themes.items():
        picks = pick_entries(theme, path, "es", UNWANTED)
        puzzle = interlock_picks(theme, picks, path, level, "es", UNWANTED)
        others = {grid_letters(word).lower() for word in (*words_in(theme, "es"), *UNWANTED)}
        assert faults(puzzle.rows, placed_in(puzzle), level, others) == [], path
        assert puzzle.size == max(12, *(len(cells) for _, cells in puzzle.words)), path
        assert_well_set(puzzle, level.directions)


@pytest.mark.parametrize("size", [None, 15, 30])
@pytest.mark.parametrize("directions", [Difficulty.EASY.directions, NEVER_LEFTWARDS, DIRECTIONS])
def test_a_makers_ordinary_list_is_well_set(directions, size):
    for path, theme in THEMES.items():
        recipe = Recipe(tuple(pick_entries(theme, path, "en", UNWANTED)), directions, size)
        assert_well_set(interlock_recipe(recipe, path, UNWANTED), directions)


@pytest.mark.parametrize(
    ("words", "directions"),
    [("abc def ghi jkl mno", DIRECTIONS), ("robin heron raven", (RIGHT,)), ("owl", DIRECTIONS)],
)
def test_a_list_that_cannot_interlock_still_gives_a_puzzle(words, directions):
    puzzle = interlock_recipe(Recipe(tuple(words.split()), directions), "x", UNWANTED)
    assert (puzzle.size, [word for word, _ in puzzle.words]) == (12, sorted(words.split()))
    assert made_faults(puzzle.rows, puzzle.words, directions, "", UNWANTED) == []


def test_a_theme_that_cannot_interlock_still_gives_a_puzzle():
    puzzle = interlock_picks(BIRDS, ["hawk", "dove"], "x", Difficulty.HARD, "en", UNWANTED)
    assert (puzzle.size, faults(puzzle.rows, puzzle.words, "hard", UNWANTED)) == (12, [])


def test_an_unwanted_opening_is_no_false_start():
    words, unwanted = ("robin", "heron", "raven", "wren"), frozenset({"rob", "her"})
    puzzle = interlock_recipe(Recipe(words, DIRECTIONS), "x", unwanted)
    assert made_faults(puzzle.rows, puzzle.words, DIRECTIONS, "", unwanted) == []
    assert figures(puzzle.rows, puzzle.words).false_starts == 2


def test_a_size_too_small_for_a_theme_is_refused():
    words = [word for word in BIRDS.words if len(word) <= 5]
    with pytest.raises(CannotMake, match="don’t fit a 5×5 grid"):
        interlock_picks(BIRDS, words, "x", Difficulty.HARD, "en", UNWANTED, 5)
