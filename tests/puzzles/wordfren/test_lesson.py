import pytest

from puzzles.wordfren.engine.board_checks import passes_checks
from puzzles.wordfren.engine.lesson import SCRIPT, lesson_board
from puzzles.wordfren.engine.referee import Referee
from puzzles.wordfren.engine.state import State
from puzzles.wordfren.engine.word_lists import lists_of
from tests.support.wordfren import small_vocabulary


@pytest.mark.parametrize("typed", [False, True])
def test_the_lessons_words_play_in_order_with_one_cascade(vocabulary, typed):
    puzzle = lesson_board(vocabulary)
    assert (puzzle.planted, puzzle.round_ms) == (SCRIPT, 20_000)
    assert passes_checks(puzzle.letters, lists_of(vocabulary))
    referee, state = Referee(puzzle, vocabulary), State.opening(puzzle)
    for word, cells in SCRIPT:
        state, _ = referee.play_word(state, word, 0) if typed else referee.play(state, cells, 0)
    assert state.cleared == ("play", "fun", "win", "star", "joy")


def test_lists_without_the_scripts_words_give_a_board_with_no_script():
    puzzle = lesson_board(small_vocabulary(["rain", "note", "stone", "audio", "eerie"]))
    assert (puzzle.planted, puzzle.round_ms, len(puzzle.letters)) == ((), 20_000, 64)
