"""A theme's word search, in English or Spanish."""

from collections.abc import Iterable

from puzzles.engine.wordsearch.alphabet import for_language
from puzzles.engine.wordsearch.difficulty import Difficulty
from puzzles.engine.wordsearch.generate import make_puzzle
from puzzles.engine.wordsearch.picking import words_in
from puzzles.engine.wordsearch.puzzle import Puzzle
from wordgames.core.vocabulary import Theme


def hide_picks(
    theme: Theme,
    picks: Iterable[str],
    seed: str,
    difficulty: Difficulty,
    language: str,
    unwanted: frozenset[str],
    size: int | None = None,
) -> Puzzle:
    """Hide the picks in the language's own fill, through which no other word of the theme runs."""
    return make_puzzle(
        picks,
        seed,
        difficulty,
        unwanted=unwanted,
        decoys=words_in(theme, language),
        alphabet=for_language(language),
        size=size,
    )
