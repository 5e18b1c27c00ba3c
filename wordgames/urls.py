"""The site's routes."""

from django.contrib import admin
from django.urls import include, path

from puzzles.wordsearch import urls as wordsearch
from wordgames.pages import home, sitemaps
from wordgames.web import errors

urlpatterns = [
    path("", home.home, name="home"),
    path("sitemap.xml", sitemaps.sitemap, name="sitemap"),
    path("robots.txt", sitemaps.robots, name="robots"),
    path("admin/pending/", include("wordgames.pages.pending.urls")),
    path("admin/", admin.site.urls),
    path("", include("accounts.urls")),
    path("", include("puzzles.wordfren.urls")),
    *wordsearch.urlpatterns,
    path("", include("rolls.urls")),
    path("", include("wordgames.pages.words.urls")),
    path("", include("wordgames.pages.stats.urls")),
    path("", include("wordgames.pages.sharing.urls")),
    path("", include("wordgames.pages.guide.urls")),
    path("", include("wordgames.pages.app.urls")),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
