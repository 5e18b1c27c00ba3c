"""The pages for search engines: /sitemap.xml and /robots.txt."""

from urllib.parse import urlsplit

from django.conf import settings
from django.contrib.sitemaps import Sitemap, views
from django.http import HttpRequest, HttpResponse
from django.urls import get_resolver, reverse
from django.views.decorators.http import require_safe

from accounts import games

CLOSED = (
    "/account/",
    "/admin/",
    "/api/",
    "/auth/",
    "/es/account/",
    "/es/auth/",
    "/groups/",
    "/es/groups/",
)
CLOSED_IN_GAMES = [path for game in games.main() for path in game.closed_to_robots]
_PAGES = ("home", "look-up", "word-of-the-day", "word-archive", "vocabulary-games")
_GUIDE = ("how-to-play", "credits", "privacy", "teachers")

Route = tuple[str, ...]  # a route's name, then its arguments


class Pages(Sitemap):  # type: ignore[type-arg]
    """The pages that span the games, in each language."""

    i18n = alternates = x_default = True

    def items(self) -> list[Route]:
        guides = (
            f"{kind}-{game}" for kind in ("how-to-play", "strategy") for game in games.switched_on()
        )
        # A game needn't have a page of strategy.
        names = [
            *_PAGES,
            *_GUIDE,
            *(name for name in guides if name in get_resolver().reverse_dict),
        ]
        if games.switched_on(games.ranked()):
            names.append("leaderboard")
        return [(name,) for name in names]

    def location(self, item: Route) -> str:
        return reverse(item[0], args=item[1:])

    # Addresses follow SITE_URL, as the canonical links do, whichever host was asked.
    def get_protocol(self, protocol: str | None = None) -> str:
        return str(urlsplit(settings.SITE_URL).scheme)

    def get_domain(self, site: object = None) -> str:
        return str(urlsplit(settings.SITE_URL).netloc)


class TranslatedPages(Pages):
    """The games' pages, in each language."""

    def items(self) -> list[Route]:
        return [route for game in games.switched_on() for route in game.sitemap_routes()]


@require_safe
def sitemap(request: HttpRequest) -> HttpResponse:
    return views.sitemap(request, {"site": Pages, "translated": TranslatedPages})


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    lines = ["User-agent: *", *(f"Disallow: {path}" for path in (*CLOSED, *CLOSED_IN_GAMES))]
    lines += ["", f"Sitemap: {settings.SITE_URL}{reverse('sitemap')}", ""]
    return HttpResponse("\n".join(lines), content_type="text/plain; charset=utf-8")
