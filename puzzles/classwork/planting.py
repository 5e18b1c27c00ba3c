"""Spreads a list's words over WordFren boards, four to a board."""

from collections.abc import Sequence
from dataclasses import replace

from puzzles.wordfren.engine.generate import TARGETS, generate
from puzzles.wordfren.engine.goals import Goal
from puzzles.wordfren.engine.puzzle import UNTIMED_WORDS, Puzzle
from puzzles.wordfren.engine.rules import under
from puzzles.wordfren.engine.world_boards import winning_order
from wordgames.core.vocabulary import Vocabulary

MOST_BOARDS, _TRIES = 10, 12
MOST_PLANTED = MOST_BOARDS * TARGETS


def boards(
    words: Sequence[str], seed: str, vocabulary: Vocabulary, version: int, timed: bool
) -> list[Puzzle]:
    """On each, every planted word can be cleared. Words that no try could plant are on none."""
    count = -(-len(words) // TARGETS)
    made = (
        _board(words[n::count], f"{seed}:{n}", vocabulary, version, timed) for n in range(count)
    )
    return [board for board in made if board]


def _board(
    words: Sequence[str], seed: str, vocabulary: Vocabulary, version: int, timed: bool
) -> Puzzle | None:
    for attempt in range(_TRIES):
        board = replace(generate(f"{seed}:{attempt}", vocabulary, words), goal=Goal.WORDS.value)
        if not timed:
            board = replace(board, round_ms=None, most_words=UNTIMED_WORDS)
        board = under(board, version)
        planted = {word for word, _cells in board.planted}
        if planted == set(words) and winning_order(board, vocabulary, len(words)):
            return board
    return None
