"""The dictionary's admin pages, a file for each area. Importing one registers its tables."""

from wordgames.lexicon.admin import editions, entries, history, origins, reports, themes, words

__all__ = ["editions", "entries", "history", "origins", "reports", "themes", "words"]
