"""Routes of the grid games."""

from django.urls import include, path

from puzzles.views.wordfren import archive, dailies, playing, practice, races, review, worlds
from puzzles.views.wordsearch import catalogue, maker, printing, solver
from puzzles.views.wordsearch import playing as searching

urlpatterns = [
    path("wordfren/", include(views))
    for views in (playing, review, races, worlds, practice, archive, dailies)
]
# These are also served under /es/.
translated = [
    path("wordsearch/", include(views)) for views in (catalogue, maker, printing, solver, searching)
]
