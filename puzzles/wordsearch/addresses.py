"""Where a grid is played."""

from django.urls import reverse

from puzzles.wordsearch.models import WordSearch


def address_of(search: WordSearch, learning: bool = False, dated: bool = True) -> str:
    """Returns a grid's own address, which midnight doesn't change. Undated, it is today's."""
    path = reverse("wordsearch", args=[search.name] if dated else [])
    return path if search.recipe else path + query_for(search.difficulty, learning)


def query_for(difficulty: str, learning: bool) -> str:
    return f"?difficulty={difficulty}" + ("&learn=1" if learning else "")
