"""Routes of the grid games."""

from django.urls import include, path

from puzzles.views.wordfren import dailies, playing, practice, replays, review, worlds
from puzzles.views.wordsearch import catalogue, maker, printing, solver
from puzzles.views.wordsearch import playing as searching

urlpatterns = [
    path("wordfren/", include(views))
    for views in (playing, review, replays, worlds, practice, dailies)
]
# These are also served under /es/.
translated = [
    path("wordsearch/", include(views)) for views in (catalogue, maker, printing, solver, searching)
]
