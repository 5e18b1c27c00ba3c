"""What a maker asks for, and the puzzle that comes of it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

from puzzles.engine.grid import Cell, Direction, all_cells
from puzzles.engine.wordsearch.alphabet import for_language, grid_letters
from puzzles.engine.wordsearch.difficulty import Difficulty
from puzzles.engine.wordsearch.generate import make_puzzle
from puzzles.engine.wordsearch.puzzle import OUTSIDE, Puzzle
from puzzles.engine.wordsearch.shapes import Shape
from wordgames.core.phrases import Phrase

LONGEST_WORD = 30
LONGEST_MESSAGE = 200  # in grid letters


@dataclass(frozen=True)
class Recipe:
    words: tuple[str, ...]  # as they are listed
    directions: tuple[Direction, ...]
    size: int | None = None  # None is automatic
    language: str = "en"
    shape: Shape = Shape.SQUARE
    message: str = ""

    def to_json(self) -> dict[str, Any]:
        return {
            "words": list(self.words),
            "directions": [list(direction) for direction in self.directions],
            "size": self.size,
            "language": self.language,
            "shape": str(self.shape),
            "message": self.message,
        }

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> Self:
        return cls(
            words=tuple(stored["words"]),
            directions=tuple((down, across) for down, across in stored["directions"]),
            size=stored["size"],
            language=stored["language"],
            shape=Shape(stored["shape"]),
            message=stored["message"],
        )


def cook(recipe: Recipe, seed: str, unwanted: frozenset[str]) -> Puzzle:
    """The recipe's puzzle for this seed, or CannotMake."""
    level = next(one for one in Difficulty if set(recipe.directions) <= set(one.directions))
    alphabet = for_language(recipe.language)
    return make_puzzle(
        recipe.words, seed, level, unwanted=unwanted, alphabet=alphabet, size=recipe.size
    )


def notes(recipe: Recipe) -> list[Phrase]:
    """What the maker must be told about the puzzle."""
    return [
        Phrase("“%(word)s” is hidden as %(letters)s.", word=word, letters=grid_letters(word))
        for word in recipe.words
        if grid_letters(word) != word.upper()
    ]


def message_cells(puzzle: Puzzle, message: str) -> tuple[Cell, ...]:
    """The cells that spell the message: the first that no word uses, in reading order."""
    used = {cell for placed in puzzle.words for cell in placed.cells}
    spare = [
        (row, column)
        for row, column in all_cells(puzzle.size)
        if (row, column) not in used and puzzle.rows[row][column] != OUTSIDE
    ]
    return tuple(spare[: len(grid_letters(message))])
