"""What search engines are told: /sitemap.xml and /robots.txt."""

from urllib.parse import urlsplit

from django.conf import settings
from django.contrib.sitemaps import Sitemap, views
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from puzzles.wordsearch import catalogue

# Made puzzles are left open to crawlers, which must fetch one to read its noindex.
CLOSED = (
    "/account/",
    "/admin/",
    "/api/",
    "/auth/",
    "/wordsearch/print/",
    "/es/wordsearch/print/",
)

Route = tuple[str, ...]  # a route's name, then its arguments


class Pages(Sitemap):  # type: ignore[type-arg]
    def items(self) -> list[Route]:
        names = (
            "home",
            "wordfren",
            "wordfren-untimed",
            "wordfren-worlds",
            "wordfren-archive",
            "wordfren-practice",
            "roll",
            "cards",
            "roll-score",
            "leaderboard",
            "look-up",
            "word-of-the-day",
            "word-archive",
            "how-to-play",
            "how-to-play-wordfren",
            "how-to-play-wordsearch",
            "how-to-play-roll",
            "credits",
            "privacy",
        )
        return [(name,) for name in names]

    def location(self, item: Route) -> str:
        return reverse(item[0], args=item[1:])

    # Addresses follow SITE_URL, as the canonical links do, whichever host was asked.
    def get_protocol(self, protocol: str | None = None) -> str:
        return str(urlsplit(settings.SITE_URL).scheme)

    def get_domain(self, site: object = None) -> str:
        return str(urlsplit(settings.SITE_URL).netloc)


class WordSearchPages(Pages):
    i18n = alternates = x_default = True

    def items(self) -> list[Route]:
        routes: list[Route] = [("wordsearch",)]
        routes += [(f"wordsearch-{page}",) for page in ("themes", "archive", "make", "solve")]
        for group in catalogue.groups(None, settings.LANGUAGE_CODE):
            routes.append(("wordsearch-group", group.slug))
            routes += [("wordsearch", offer.theme.path) for offer in group.offers]
        return routes


@require_safe
def sitemap(request: HttpRequest) -> HttpResponse:
    return views.sitemap(request, {"site": Pages, "wordsearch": WordSearchPages})


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    lines = ["User-agent: *", *(f"Disallow: {path}" for path in CLOSED)]
    lines += ["", f"Sitemap: {settings.SITE_URL}{reverse('sitemap')}", ""]
    return HttpResponse("\n".join(lines), content_type="text/plain; charset=utf-8")
