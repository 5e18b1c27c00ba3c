"""The versions of Word Search's rules, as the parts in which they differ.

A stored grid's version judges its finds, and makes its other language, its class set and its
replacement after a block. To change a rule, add a version and raise `RULES_VERSION`.
"""

from collections.abc import Callable
from dataclasses import dataclass

from puzzles.grid import Cell, Direction, Placed
from puzzles.wordsearch.engine.difficulty import NEVER_LEFTWARDS, Difficulty
from puzzles.wordsearch.engine.generate import ThemeChooser
from puzzles.wordsearch.engine.interlocking import interlock_picks, interlock_recipe
from puzzles.wordsearch.engine.play import judge
from puzzles.wordsearch.engine.puzzle import Puzzle
from puzzles.wordsearch.engine.recipe import Recipe, make_from_recipe
from puzzles.wordsearch.engine.seasons import seasonal_theme
from puzzles.wordsearch.engine.themed import hide_picks
from puzzles.wordsearch.engine.word_picks import daily_theme


@dataclass(frozen=True)
class Rules:
    from_theme: Callable[..., Puzzle]  # called as `hide_picks` is
    from_recipe: Callable[[Recipe, str, frozenset[str]], Puzzle]
    judge: Callable[[Puzzle, Cell, Cell], Placed | None]
    theme_on: ThemeChooser = daily_theme
    diagonals_too: tuple[Direction, ...] = Difficulty.MEDIUM.directions  # in the maker

    def maker_directions(self, level: Difficulty) -> tuple[Direction, ...]:
        """The directions of a maker's own list at this level."""
        return self.diagonals_too if level is Difficulty.MEDIUM else level.directions


RULES = {
    1: Rules(hide_picks, make_from_recipe, judge),
    2: Rules(interlock_picks, interlock_recipe, judge, seasonal_theme, NEVER_LEFTWARDS),
}
