"""The site's routes."""

from django.conf.urls.i18n import i18n_patterns
from django.contrib import admin
from django.urls import include, path

from puzzles import urls as puzzles
from wordgames import sitemaps, views
from wordgames.web import errors

urlpatterns = [
    path("", views.home, name="home"),
    path("sitemap.xml", sitemaps.sitemap, name="sitemap"),
    path("robots.txt", sitemaps.robots, name="robots"),
    path("admin/pending/", include("wordgames.pending.urls")),
    path("admin/", admin.site.urls),
    path("", include("accounts.urls")),
    path("", include(puzzles)),
    *i18n_patterns(*puzzles.translated, prefix_default_language=False),
    path("", include("rolls.urls")),
    path("", include("wordgames.words.urls")),
    path("", include("wordgames.stats.urls")),
    path("", include("wordgames.sharing.urls")),
    path("", include("wordgames.guide.urls")),
    path("", include("wordgames.app.urls")),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
