"""The dictionary's tables."""

from wordgames.lexicon.models.editions import Edition, LoadedList
from wordgames.lexicon.models.entries import Definition, FeaturedWord, Origin, Pronunciation
from wordgames.lexicon.models.lists import (
    LONGEST_WORD,
    BlockedWord,
    RudeWord,
    Theme,
    ThemeGroup,
    Word,
)
from wordgames.lexicon.models.reports import Report

__all__ = [
    "LONGEST_WORD",
    "BlockedWord",
    "Definition",
    "Edition",
    "FeaturedWord",
    "LoadedList",
    "Origin",
    "Pronunciation",
    "Report",
    "RudeWord",
    "Theme",
    "ThemeGroup",
    "Word",
]
