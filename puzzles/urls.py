"""Routes of the grid games."""

from django.urls import include, path

from puzzles.views import wordsearch
from puzzles.views.wordfren import dailies, playing, practice, replays, review, worlds

urlpatterns = [
    *(
        path("wordfren/", include(views))
        for views in (playing, review, replays, worlds, practice, dailies)
    ),
    path("wordsearch/", wordsearch.puzzle, name="wordsearch"),
    path("wordsearch/<path:name>/", wordsearch.puzzle, name="wordsearch"),
]
