import pytest

from puzzles.grid import DOWN, RIGHT, Placed, line
from puzzles.wordsearch.engine.blocked_words import shows_any
from puzzles.wordsearch.engine.play import NotALine, judge, next_hint, time_played
from puzzles.wordsearch.engine.puzzle import Puzzle

KAYAK = Placed("kayak", line((5, 0), RIGHT, 5))
MARS = Placed("mars", line((2, 0), RIGHT, 4))
STAR = Placed("star", line((0, 1), DOWN, 4))
PUZZLE = Puzzle(
    rows=("XSXXXM", "XTXXXO", "MARSXS", "XRXXXS", "XXXXXX", "KAYAKX"),
    words=(KAYAK, MARS, STAR),
)


def test_a_palindrome_is_the_same_find_from_either_end():
    assert judge(PUZZLE, (5, 0), (5, 4)) == judge(PUZZLE, (5, 4), (5, 0)) == KAYAK


def test_crossing_words_are_both_found():
    assert judge(PUZZLE, (2, 0), (2, 3)) == MARS
    assert judge(PUZZLE, (3, 1), (0, 1)) == STAR


@pytest.mark.parametrize("end", [(2, 2), (2, 4), (4, 2)])
def test_a_line_that_is_short_long_or_elsewhere_finds_nothing(end):
    assert judge(PUZZLE, (2, 0), end) is None


def test_a_listed_word_inside_another_counts_there_too():
    mar = Placed("mar", line((4, 0), RIGHT, 3))
    puzzle = Puzzle((*PUZZLE.rows[:4], "MARXXX", "KAYAKX"), (mar, MARS))
    assert judge(puzzle, (2, 2), (2, 0)) == Placed("mar", MARS.cells[:3])


@pytest.mark.parametrize(
    ("end", "message"),
    [
        ((0, 6), "off the grid"),
        ((-1, 0), "off the grid"),
        ((0, 0), "two different"),
        ((1, 2), "straight line"),
    ],
)
def test_two_ends_that_make_no_line_say_why(end, message):
    with pytest.raises(NotALine, match=message):
        judge(PUZZLE, (0, 0), end)


def test_hints_go_down_the_list_and_run_out():
    assert next_hint(PUZZLE, [], []) == "kayak"
    assert next_hint(PUZZLE, ["kayak"], ["mars"]) == "star"
    assert next_hint(PUZZLE, ["kayak"], ["mars", "star"]) == "mars"
    assert next_hint(PUZZLE, ["kayak", "mars", "star"], []) is None


@pytest.mark.parametrize(
    ("word", "shown"),
    [
        ("mars", True),
        ("moss", True),
        ("som", True),
        ("yak", False),
        ("rats", False),
        ("wren", False),
    ],
)
def test_a_puzzle_shows_its_list_and_its_fill_but_not_parts_of_listed_words(word, shown):
    assert shows_any(PUZZLE, frozenset({word})) is shown


@pytest.mark.parametrize(
    ("claimed", "passed", "result"),
    [
        (9_000, 8_000_000, 9_000),
        (1_000, 4_000, 5_000),
        (10**10, 0, 86_400_000),
        (None, 4_000, 9_000),
        (None, 8_000_000, 305_000),
    ],
)
def test_the_clock_counts_play_and_not_breaks(claimed, passed, result):
    assert time_played(5_000, claimed, passed) == result
