"""The versions of Word Search's rules, as the parts in which they differ.

A stored grid's version judges its finds, and makes its other language, its class set and its
replacement after a block. To change a rule, add a version and raise `RULES_VERSION`.
"""

from collections.abc import Callable
from dataclasses import dataclass

from puzzles.grid import Cell, Placed
from puzzles.wordsearch.engine.play import judge
from puzzles.wordsearch.engine.puzzle import Puzzle
from puzzles.wordsearch.engine.recipe import Recipe, make_from_recipe
from puzzles.wordsearch.engine.themed import hide_picks


@dataclass(frozen=True)
class Rules:
    from_theme: Callable[..., Puzzle]  # called as `hide_picks` is
    from_recipe: Callable[[Recipe, str, frozenset[str]], Puzzle]
    judge: Callable[[Puzzle, Cell, Cell], Placed | None]


RULES = {1: Rules(hide_picks, make_from_recipe, judge)}
