"""Routes to statistics."""

from django.urls import path

from wordgames.pages.stats import views

urlpatterns = [
    path("stats/", views.own, name="stats"),
    path("players/<str:name>/", views.player, name="player"),
]
