"""Stored puzzles and the play on them."""

from puzzles.models.wordsearch import Find, Hint, Solve, WordSearch

__all__ = ["Find", "Hint", "Solve", "WordSearch"]
