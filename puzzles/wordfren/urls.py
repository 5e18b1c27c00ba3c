"""WordFren's routes."""

from django.urls import include, path

from puzzles.wordfren.views import (
    archive,
    dailies,
    playing,
    practice,
    races,
    review,
    strategy,
    worlds,
)

urlpatterns = [
    path("wordfren/", include(views))
    for views in (playing, review, races, worlds, practice, archive, dailies)
]
urlpatterns.append(path("how-to-play/wordfren/", include(strategy)))
