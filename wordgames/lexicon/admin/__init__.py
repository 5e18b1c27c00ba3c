"""The dictionary's admin pages, a file for each area. Importing one registers its tables."""

from wordgames.lexicon.admin import changes, editions, entries, reports, themes, words

__all__ = ["changes", "editions", "entries", "reports", "themes", "words"]
