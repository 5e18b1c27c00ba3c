"""Stored puzzles and the play on them."""

from puzzles.models.wordfren import Move, Round, WordFrenPuzzle
from puzzles.models.wordsearch import Find, Hint, Solve, WordSearch

__all__ = ["Find", "Hint", "Move", "Round", "Solve", "WordFrenPuzzle", "WordSearch"]
