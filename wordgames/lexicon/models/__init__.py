"""The dictionary's tables."""

from wordgames.lexicon.models.editions import Edition, LoadedList
from wordgames.lexicon.models.entries import Definition, FeaturedWord, Origin, Pronunciation
from wordgames.lexicon.models.history import Change, ChangeSet
from wordgames.lexicon.models.lists import LONGEST_WORD, BlockedWord, GrimWord, RudeWord, Word
from wordgames.lexicon.models.reports import Report
from wordgames.lexicon.models.themes import Theme, ThemeGroup, Translation, World

__all__ = [
    "LONGEST_WORD",
    "BlockedWord",
    "Change",
    "ChangeSet",
    "Definition",
    "Edition",
    "FeaturedWord",
    "GrimWord",
    "LoadedList",
    "Origin",
    "Pronunciation",
    "Report",
    "RudeWord",
    "Theme",
    "ThemeGroup",
    "Translation",
    "Word",
    "World",
]
