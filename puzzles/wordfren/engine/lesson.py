"""The lesson's board: four easy words, of which the third sets off a cascade."""

from dataclasses import replace

from puzzles.grid import Placed
from puzzles.wordfren.engine import RULES_VERSION
from puzzles.wordfren.engine.board import CELLS
from puzzles.wordfren.engine.board_checks import passes_checks
from puzzles.wordfren.engine.generate import generate
from puzzles.wordfren.engine.grade import grade_of, marks
from puzzles.wordfren.engine.puzzle import Puzzle
from puzzles.wordfren.engine.referee import Referee
from puzzles.wordfren.engine.state import State
from puzzles.wordfren.engine.word_lists import lists_of
from wordgames.core.chance import Chance, Weights
from wordgames.core.vocabulary import Vocabulary

LESSON_MS = 20_000
# Each lies below or beside those before it, so that no fall moves a word still to come.
SCRIPT = (
    Placed("play", ((2, 2), (2, 3), (3, 4), (3, 5))),
    Placed("fun", ((5, 0), (5, 1), (5, 2))),
    Placed("win", ((7, 5), (7, 6), (7, 7))),
    Placed("joy", ((7, 0), (7, 1), (7, 2))),
)
CASCADE = Placed("star", ((7, 3), (7, 4), (6, 5), (6, 6)))  # in line once WIN has gone
_CLEARS = (["play"], ["fun"], ["win", "star"], ["joy"])
# Few fills pass the checks, and most falls set off a cascade that the script doesn't have.
_FILLS = 3000
_REFILL_SEEDS = 20


def lesson_board(vocabulary: Vocabulary, version: int = RULES_VERSION) -> Puzzle:
    """Makes the lesson's board, or an unscripted one if the lists have lost one of its words."""
    lists, chance = lists_of(vocabulary), Chance.from_text("wordfren:lesson")
    weights = Weights(lists.gentle_table)
    fixed = {
        cell: letter
        for word, cells in (*SCRIPT, CASCADE)
        for cell, letter in zip(cells, word, strict=True)
    }
    for _ in range(_FILLS):
        letters = "".join(fixed.get(cell) or chance.weighted(weights) for cell in CELLS)
        if not passes_checks(letters, lists):
            continue
        grade = grade_of(marks(letters, lists))
        for seed in range(_REFILL_SEEDS):
            puzzle = Puzzle(letters, SCRIPT, grade, seed, lists.gentle_table, round_ms=LESSON_MS)
            puzzle = replace(puzzle, rules_version=version)
            if _follows_script(puzzle, vocabulary):
                return puzzle
    plain = generate("wordfren:lesson", vocabulary)
    return replace(plain, planted=(), round_ms=LESSON_MS, rules_version=version)


def is_coaching(puzzle: Puzzle, state: State) -> bool:
    """Whether a word of the script is still to be played, and still can be."""
    return any(
        word not in state.cleared and state.board.first_path(word) for word, _ in puzzle.planted
    )


def _follows_script(puzzle: Puzzle, vocabulary: Vocabulary) -> bool:
    """Whether the script plays as written. It types the words, so tracing them works too."""
    referee, state = Referee(puzzle, vocabulary), State.opening(puzzle)
    for (word, cells), expected in zip(SCRIPT, _CLEARS, strict=True):
        state, outcome = referee.play_word(state, word, 0)
        if [clear.word for clear in outcome.clears] != expected or outcome.clears[0].cells != cells:
            return False
    return True
