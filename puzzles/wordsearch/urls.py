"""Word Search's routes."""

from django.contrib import admin
from django.urls import include, path

from puzzles.wordsearch.admin import republish
from puzzles.wordsearch.views import catalogue, maker, mine, playing, printing, solver

urlpatterns = [
    path("wordsearch/", include(views))
    for views in (catalogue, maker, mine, printing, solver, playing)
]
admin_urlpatterns = [
    path("admin/pending/republish/", admin.site.admin_view(republish), name="republish")
]
