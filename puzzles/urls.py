"""Routes of the grid games."""

from django.urls import URLPattern, path

from puzzles.views import wordfren, wordsearch

urlpatterns: list[URLPattern] = [
    path("wordfren/", wordfren.daily, name="wordfren"),
    path("wordfren/rounds/<uuid:round_id>/", wordfren.round_page, name="wordfren-round"),
    path("wordfren/rounds/<uuid:round_id>/move/", wordfren.move, name="wordfren-move"),
    path("wordfren/<str:day_text>/", wordfren.daily, name="wordfren-day"),
    path("wordsearch/", wordsearch.puzzle, name="wordsearch"),
    path("wordsearch/<path:name>/", wordsearch.puzzle, name="wordsearch"),
]
