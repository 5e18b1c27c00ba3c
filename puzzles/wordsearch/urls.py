"""Word Search's routes, which are also served under /es/."""

from django.conf.urls.i18n import i18n_patterns
from django.urls import include, path

from puzzles.wordsearch.views import catalogue, maker, playing, printing, solver

translated = [
    path("wordsearch/", include(views)) for views in (catalogue, maker, printing, solver, playing)
]
urlpatterns = i18n_patterns(*translated, prefix_default_language=False)
