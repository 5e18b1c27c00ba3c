"""The routes of the pages about the site."""

from django.urls import path

from accounts import games
from wordgames.pages.guide import views

urlpatterns = [
    path("how-to-play/", views.page, {"name": "index"}, name="how-to-play"),
    *(
        path(f"how-to-play/{game}/", views.page, {"name": game}, name=f"how-to-play-{game}")
        for game in games.main()
    ),
    path("credits/", views.page, {"name": "credits"}, name="credits"),
    path("privacy/", views.page, {"name": "privacy"}, name="privacy"),
    path("settings/", views.settings, name="settings"),
]
