"""The site's routes."""

from importlib import import_module

from django.contrib import admin
from django.urls import include, path

from accounts import games
from wordgames.pages import home, sitemaps
from wordgames.web import errors

urlpatterns = [
    # Before the admin, to which a game may add. Not by `include`, which refuses i18n_patterns.
    *(
        route
        for game in games.main()
        for route in import_module(f"{game.package}.urls").urlpatterns
    ),
    path("", home.home, name="home"),
    path("sitemap.xml", sitemaps.sitemap, name="sitemap"),
    path("robots.txt", sitemaps.robots, name="robots"),
    path("admin/pending/", include("wordgames.pages.pending")),
    path("admin/", admin.site.urls),
    path("", include("accounts.urls")),
    path("", include("wordgames.pages.words.urls")),
    path("", include("wordgames.pages.stats.views")),
    path("", include("wordgames.pages.sharing.views")),
    path("", include("wordgames.pages.guide")),
    path("", include("wordgames.pages.app")),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
