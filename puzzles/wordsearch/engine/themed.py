"""A theme's word search, in English or Spanish."""

from collections.abc import Iterable

from puzzles.wordsearch.engine.alphabet import for_language
from puzzles.wordsearch.engine.difficulty import Difficulty
from puzzles.wordsearch.engine.generate import make_puzzle
from puzzles.wordsearch.engine.puzzle import Puzzle
from puzzles.wordsearch.engine.word_picks import words_in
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
