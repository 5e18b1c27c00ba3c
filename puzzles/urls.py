"""Routes of the grid games."""

from django.urls import URLPattern, path

from puzzles.views import wordsearch

urlpatterns: list[URLPattern] = [
    path("wordsearch/", wordsearch.puzzle, name="wordsearch"),
    path("wordsearch/<path:name>/", wordsearch.puzzle, name="wordsearch"),
]
