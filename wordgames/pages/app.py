"""The installable phone app: its manifest, its service worker and the page shown offline."""

import json
import re
from hashlib import sha256

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.urls import path, reverse
from django.utils import translation
from django.views.decorators.http import conditional_page, require_safe

from accounts import games
from wordgames.web import branding

PAPER = "#fbf4e6"
GAMES = {str(game): game.label for game in games.main()}
ICONS = (("192", 192, "any"), ("512", 512, "any"), ("maskable", 512, "maskable"))


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    brand = branding.current()
    about = translation.gettext("New word puzzles every day")
    description = {
        "id": "/",
        "name": brand.name,
        "short_name": brand.name,
        "description": brand.welcome or about,
        "lang": translation.get_language(),
        "start_url": reverse("home"),
        "scope": "/",
        "display": "standalone",
        "background_color": PAPER,
        "theme_color": brand.palette.light.soft if brand.accent else PAPER,
        "categories": ["games"],
        "icons": [
            {
                "src": brand.icons[name],
                "sizes": f"{side}x{side}",
                "type": "image/png",
                "purpose": purpose,
            }
            for name, side, purpose in ICONS
        ],
        "shortcuts": [{"name": GAMES[game], "url": game.path} for game in games.switched_on()],
    }
    return JsonResponse(description, content_type="application/manifest+json")


@require_safe
def offline(request: HttpRequest) -> HttpResponse:
    return HttpResponse(_offline_page())


@require_safe
@conditional_page
def worker(request: HttpRequest) -> HttpResponse:
    """Serves the service worker. It holds the offline page, so changes with it or its files."""
    pages = {code: translation.override(code)(_offline_page)() for code, _ in settings.LANGUAGES}
    page = "".join(pages.values())
    release = {
        "name": "offline-" + sha256(page.encode()).hexdigest()[:12],
        "pages": pages,
        "files": sorted(set(re.findall(f'"({re.escape(settings.STATIC_URL)}[^"]+)"', page))),
    }
    script = render_to_string("app/sw.js", {"release": json.dumps(release)})
    return HttpResponse(script, content_type="text/javascript; charset=utf-8")


def _offline_page() -> str:
    # Rendered without the request: it outlives a login, so it must hold nothing of a player's.
    return render_to_string("app/offline.html")


urlpatterns = [
    path("manifest.webmanifest", manifest, name="manifest"),
    path("offline/", offline, name="offline"),
]
