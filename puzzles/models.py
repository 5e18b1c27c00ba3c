"""The grid games' models, which share this app's label and so its migrations."""

from puzzles.wordfren.models import Move, Round, WordFrenPuzzle
from puzzles.wordsearch.models import Find, Hint, Solve, WordSearch

__all__ = ["Find", "Hint", "Move", "Round", "Solve", "WordFrenPuzzle", "WordSearch"]
