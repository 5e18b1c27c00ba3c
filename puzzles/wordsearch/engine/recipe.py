"""A `Recipe` is the words and options of a visitor's own puzzle. This makes the puzzle from it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

from puzzles.grid import DIRECTIONS, Cell, Direction, Placed, all_cells
from puzzles.letters import grid_letters
from puzzles.wordsearch.engine.alphabet import for_letters
from puzzles.wordsearch.engine.line_scanner import Reader
from puzzles.wordsearch.engine.list_checks import (
    by_grid_letters,
    check_size,
    list_notes,
    message_letters,
    nestings,
)
from puzzles.wordsearch.engine.puzzle import OUTSIDE, CannotMake, Puzzle
from puzzles.wordsearch.engine.recipe_layout import Order
from puzzles.wordsearch.engine.recipe_size import Search
from puzzles.wordsearch.engine.shaped_grid import Board
from puzzles.wordsearch.engine.shapes import Shape
from wordgames.core.phrases import Phrase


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


def make_from_recipe(
    recipe: Recipe, seed: str, unwanted: frozenset[str], searcher: type[Search] = Search
) -> Puzzle:
    """Hide every word, or raise CannotMake.

    No listed or unwanted word can be read outside a hidden one. The first spare cells spell the
    message, and the rest are ordinary fill.
    """
    spelled = by_grid_letters(recipe.words)
    check_size(recipe.size)
    search = searcher(_order(recipe, sorted(spelled), unwanted), spelled)
    board = search.exactly(recipe.size, seed) if recipe.size else search.automatic(seed)
    return puzzle_on(board, spelled)


def puzzle_on(board: Board, spelled: Mapping[str, str]) -> Puzzle:
    """The puzzle on a filled board. `spelled` has each word as listed, by its grid letters."""
    width, letters = board.width, "".join(board.letters)
    return Puzzle(
        rows=tuple(letters[row * width + 1 : (row + 1) * width - 1] for row in range(1, width - 1)),
        words=tuple(
            Placed(spelled[word], tuple([divmod(cell - width - 1, width) for cell in run]))
            for word, run in sorted(board.runs.items())
        ),
    )


def _order(recipe: Recipe, words: list[str], unwanted: frozenset[str]) -> Order:
    directions = [direction for direction in DIRECTIONS if direction in recipe.directions]
    if not directions:
        raise CannotMake("Choose at least one direction for the words to run in.")
    message = message_letters(recipe.message, unwanted)
    apart: dict[str, list[str]] = {}
    for short, long in nestings(words):
        apart.setdefault(short, []).append(long)
        apart.setdefault(long, []).append(short)
    alphabet = for_letters("".join(words), recipe.language)
    return Order(words, directions, recipe.shape, message, alphabet, Reader(words, unwanted), apart)


def notes(recipe: Recipe) -> list[Phrase]:
    """Notes for the maker on how the words and the message are hidden."""
    told = list_notes(recipe.words)
    if letters := grid_letters(recipe.message):
        told.append(
            Phrase(
                "The first spare letters, read row by row, spell %(letters)s. Any that follow "
                "are random.",
                letters=letters,
            )
        )
    return told


def message_cells(puzzle: Puzzle, message: str) -> tuple[Cell, ...]:
    """The cells that spell the message: the first that no word uses, in reading order."""
    used = {cell for placed in puzzle.words for cell in placed.cells}
    spare = [
        (row, column)
        for row, column in all_cells(puzzle.size)
        if (row, column) not in used and puzzle.rows[row][column] != OUTSIDE
    ]
    return tuple(spare[: len(grid_letters(message))])
