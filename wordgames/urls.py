"""The site's routes. Every page that a player sees is also served in Spanish, under /es/."""

from importlib import import_module

from django.conf.urls.i18n import i18n_patterns
from django.contrib import admin
from django.urls import include, path

from accounts import games
from wordgames.pages import app, home, sitemaps
from wordgames.pages.words.views import cards
from wordgames.web import errors

_games = [import_module(f"{game.package}.urls") for game in games.main()]

urlpatterns = [
    path("sitemap.xml", sitemaps.sitemap, name="sitemap"),
    path("robots.txt", sitemaps.robots, name="robots"),
    path("sw.js", app.worker, name="worker"),  # At the root, as a worker's scope is its own folder.
    path("static/site/", include("wordgames.pages.site_settings.files")),
    path("api/definition", cards.api, name="definition"),
    *(route for game in _games for route in getattr(game, "admin_urlpatterns", ())),
    path("admin/health/", include("wordgames.server.health.views")),
    path("admin/site/", include("wordgames.pages.site_settings.admin_views")),
    path("admin/pending/", include("wordgames.pages.pending")),
    path("admin/login-link/", include("wordgames.pages.login_links")),
    path("admin/invitations/", include("wordgames.pages.admin_invitations")),
    path("admin/first/", include("wordgames.pages.first_admin")),
    path("admin/", admin.site.urls),
    *i18n_patterns(
        *(route for game in _games for route in game.urlpatterns),
        path("", home.home, name="home"),
        path("", include("accounts.urls")),
        path("rooms/", include("puzzles.rooms.urls")),
        path("", include("puzzles.classwork.urls")),
        path("", include("wordgames.pages.words.urls")),
        path("", include("wordgames.pages.stats.views")),
        path("", include("wordgames.pages.sharing.views")),
        path("", include("wordgames.pages.guide")),
        path("", include("wordgames.pages.app")),
        prefix_default_language=False,
    ),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
