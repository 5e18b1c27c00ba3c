import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzles.letters import grid_letters
from puzzles.wordsearch.engine.alphabet import Alphabet
from puzzles.wordsearch.engine.difficulty import Difficulty
from puzzles.wordsearch.engine.generate import fill, make_puzzle
from puzzles.wordsearch.engine.layout import Layout
from puzzles.wordsearch.engine.line_scanner import Reader
from puzzles.wordsearch.engine.puzzle import CannotMake
from tests.puzzles.wordsearch.checker import faults, sightings
from tests.puzzles.wordsearch.shipped import THEMES, UNWANTED
from wordgames.core.chance import Chance

EASY, MEDIUM, HARD = Difficulty
ALL_WORDS = sorted({word for theme in THEMES.values() for word in theme.words})


def test_the_cell_after_a_stray_w_r_e_is_never_n():
    layout = Layout(5)
    layout.write("WREN", range(4))
    layout.write("AWRE", range(10, 14))
    alphabet = Alphabet({"N": 3, "X": 1})

    def last_cells(reader):
        return {fill(layout, alphabet, reader, Chance(seed))[14] for seed in range(50)}

    assert last_cells(Reader([], frozenset())) == {"N", "X"}
    assert last_cells(Reader(["wren"], frozenset())) == {"X"}


def test_fill_that_would_spell_moss_backwards_on_a_diagonal_is_changed():
    def rows(blocked):
        alphabet = Alphabet({"M": 1, "O": 1, "S": 2})
        words = ["wren", "lark"]
        return make_puzzle(words, "152", EASY, unwanted=blocked, alphabet=alphabet, size=5).rows

    free, mended = rows(frozenset()), rows(frozenset({"moss"}))
    assert free[4][3] + free[3][2] + free[2][1] + free[1][0] == "MOSS"
    assert mended == ("OSSWS", "MLARK", "OSSES", "MSONO", "SSMMS")
    assert sightings(mended, ["moss"]) == {}


def test_a_layout_whose_own_words_spell_an_unwanted_one_is_refused():
    layout = Layout(6)
    layout.write("AMO", range(3))
    layout.write("SSA", range(3, 6))
    assert fill(layout, Alphabet({"X": 1}), Reader([], frozenset({"moss"})), Chance(1)) is None


def test_an_unwanted_word_may_lie_inside_a_listed_one():
    puzzle = make_puzzle(["mossy", "wren"], "x", HARD, unwanted=frozenset({"moss", "ner"}))
    assert [word for word, _ in puzzle.words] == ["mossy", "wren"]


def test_an_unwanted_word_that_starts_inside_a_listed_one_is_still_caught():
    layout = Layout(5)
    layout.write("MOSS", range(4))
    reader = Reader([], frozenset({"moss", "mossy"}))
    alphabet = Alphabet({"Y": 3, "X": 1})
    assert {fill(layout, alphabet, reader, Chance(seed))[4] for seed in range(30)} == {"X"}


def test_twelve_long_words_still_fit_the_usual_grid_on_easy():
    words = sorted(ALL_WORDS, key=len)[-12:]
    assert sum(map(len, words)) >= 108
    assert make_puzzle(words, "x", EASY).size == 12


def test_the_grid_grows_for_a_word_that_is_too_long():
    assert make_puzzle(["counterclockwise", "wren"], "x", HARD).size == 16


@pytest.mark.parametrize("size", [None, 50])
def test_a_hundred_words_keep_every_guarantee(size):
    words = Chance(1).shuffled(ALL_WORDS)[:100]
    puzzle = make_puzzle(words, "x", HARD, unwanted=UNWANTED, size=size)
    assert [word for word, _ in puzzle.words] == sorted(words)
    assert puzzle.size == 50 if size else 12 < puzzle.size < 40
    assert faults(puzzle.rows, puzzle.words, HARD, UNWANTED) == []


def test_a_grid_drops_accents_and_spaces_but_keeps_ñ():
    words = ["araña", "león", "pingüino", "estrella de mar", "йод"]
    letters = ["ARAÑA", "LEON", "PINGUINO", "ESTRELLADEMAR", "ЙОД"]
    assert [grid_letters(word) for word in words] == letters


def test_another_alphabet_fills_the_grid():
    alphabet = Alphabet(dict.fromkeys("ДОМКТСЛН", 1))
    puzzle = make_puzzle(["дом", "кот", "слон"], "x", HARD, alphabet=alphabet)
    assert set("".join(puzzle.rows)) == set("ДОМКТСЛН")
    assert faults(puzzle.rows, puzzle.words, HARD) == []


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(
    words=st.sets(st.text("aest", min_size=4, max_size=9), min_size=2, max_size=10),
    difficulty=st.sampled_from(Difficulty),
)
def test_lists_of_look_alike_words_keep_every_guarantee(words, difficulty):
    puzzle = make_puzzle(words, "x", difficulty, unwanted=frozenset({"ass"}))
    assert {word for word, _ in puzzle.words} == words
    assert faults(puzzle.rows, puzzle.words, difficulty, {"ass"}) == []


@pytest.mark.parametrize(
    ("words", "size", "message"),
    [
        ([], None, "no words to hide"),
        (ALL_WORDS[:101], None, "up to 100 words, not 101"),
        (["a"], None, "“a” is too short"),
        (["león", "leon"], None, "“leon” and “león” are the same"),
        (["wren"], 51, "from 4 to 50, not 51"),
        (["albatross"], 8, "“ALBATROSS” has 9 letters, .* at 8×8. Use a size of 9"),
        (["abcd", "efgh", "ijkl", "mnop", "qrst"], 4, "don’t fit a 4×4 grid. .* fit 12×12"),
    ],
)
def test_a_list_that_makes_no_puzzle_says_why(words, size, message):
    with pytest.raises(CannotMake, match=message):
        make_puzzle(words, "x", MEDIUM, size=size)
