"""Word Search's routes, which are also served under /es/."""

from django.conf.urls.i18n import i18n_patterns
from django.contrib import admin
from django.urls import include, path

from puzzles.wordsearch.admin import republish
from puzzles.wordsearch.views import catalogue, maker, playing, printing, solver

translated = [
    path("wordsearch/", include(views)) for views in (catalogue, maker, printing, solver, playing)
]
urlpatterns = [
    path("admin/pending/republish/", admin.site.admin_view(republish), name="republish"),
    *i18n_patterns(*translated, prefix_default_language=False),
]
