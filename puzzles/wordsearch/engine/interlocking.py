"""Rules 2's grids, for a theme and for a maker's list.

Words that the setter can't fit are left to rules 1, which packs tighter and explains a failure.
"""

from collections.abc import Iterable

from puzzles.wordsearch.engine.alphabet import for_language
from puzzles.wordsearch.engine.difficulty import Difficulty
from puzzles.wordsearch.engine.generate import sizes_for
from puzzles.wordsearch.engine.line_scanner import Reader
from puzzles.wordsearch.engine.list_checks import by_grid_letters
from puzzles.wordsearch.engine.puzzle import Puzzle
from puzzles.wordsearch.engine.recipe import Recipe, make_from_recipe, puzzle_on
from puzzles.wordsearch.engine.recipe_layout import Order
from puzzles.wordsearch.engine.recipe_size import ONE_ROUND, Search
from puzzles.wordsearch.engine.setter import Effort, set_grid
from puzzles.wordsearch.engine.shaped_grid import Board
from puzzles.wordsearch.engine.shapes import Shape
from puzzles.wordsearch.engine.themed import hide_picks
from puzzles.wordsearch.engine.word_picks import words_in
from wordgames.core.chance import Chance
from wordgames.core.vocabulary import Theme

THEME_EFFORT = Effort(tries=400, work=600_000)
RECIPE_EFFORT = Effort(tries=10, work=ONE_ROUND)  # a class set makes forty grids in a request
THEME_SIZES = 5  # to try, from the smallest


def interlock_picks(
    theme: Theme,
    picks: Iterable[str],
    seed: str,
    difficulty: Difficulty,
    language: str,
    unwanted: frozenset[str],
    size: int | None = None,
) -> Puzzle:
    """Hide the picks in the language's own fill, through which no other word of the theme runs."""
    spelled = by_grid_letters(picks)
    words = sorted(spelled)
    reader = Reader([*words, *words_in(theme, language)], unwanted)
    alphabet = for_language(language)
    order = Order(words, difficulty.directions, Shape.SQUARE, "", alphabet, reader, {})
    chance, promises = Chance.from_text(f"{seed}/{difficulty}"), difficulty.promises
    for side in sizes_for(words, size)[:THEME_SIZES]:
        if board := set_grid(order, side, chance, THEME_EFFORT, hasty=True, promises=promises):
            return puzzle_on(board, spelled)
    return hide_picks(theme, spelled.values(), seed, difficulty, language, unwanted, size)


def interlock_recipe(recipe: Recipe, seed: str, unwanted: frozenset[str]) -> Puzzle:
    """As `make_from_recipe`, with the words crossing as far as the list and its size allow."""
    return make_from_recipe(recipe, seed, unwanted, _SetterFirst)


class _SetterFirst(Search):
    def _round(self, size: int, seed: str, attempts: int, *, tight: bool = False) -> Board | None:
        chance = Chance.from_text(f"{seed}/{size}/setter")
        board = (
            None if tight else set_grid(self.order, size, chance, RECIPE_EFFORT, hasty=self.plain)
        )
        return board or super()._round(size, seed, attempts, tight=tight)
