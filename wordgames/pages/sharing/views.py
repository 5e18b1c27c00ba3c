"""A shared link's page and its picture. Both are worked out afresh, so moderation acts at once."""

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path, reverse
from django.utils.cache import get_conditional_response
from django.utils.translation import gettext, gettext_noop
from django.views.decorators.http import require_safe

from accounts.rate_limits import Limit
from accounts.share_links import ids_in
from wordgames.pages.sharing.summaries import Shared, shared_of
from wordgames.web import lanes
from wordgames.web.errors import Refused
from wordgames.web.requests import address_of

DRAWING = Limit("shared pictures", 30, 60, gettext_noop("That is a lot of pictures."))
KEPT_SECONDS = 3600


@require_safe
def page(request: HttpRequest, token: str) -> HttpResponse:
    shared = _shared(token)
    picture_path = reverse("shared-picture", args=[token])
    context = {
        "shared": shared,
        "only": shared.summaries[0] if len(shared.summaries) == 1 else None,
        "address": settings.SITE_URL + request.path,
        "picture": f"{settings.SITE_URL}{picture_path}?v={shared.version}",
    }
    return render(request, "sharing/page.html", context)


@require_safe
def picture(request: HttpRequest, token: str) -> HttpResponse:
    shared = _shared(token)
    etag = f'"{shared.version}"'
    response = get_conditional_response(request, etag=etag) or HttpResponse(
        _png(request, shared), content_type="image/png"
    )
    response["ETag"] = etag
    # Anyone may keep it, but must ask before each use: it may have been withdrawn.
    response["Cache-Control"] = "public, no-cache"
    response["X-Robots-Tag"] = "noindex"
    return response


def _shared(token: str) -> Shared:
    if not (ids := ids_in(token)):
        raise Refused(
            404, gettext("That link to a result is cut short or mistyped. Ask for it again.")
        )
    if not (shared := shared_of(ids)):
        raise Refused(404, gettext("That result is no longer shared."))
    return shared


def _png(request: HttpRequest, shared: Shared) -> bytes:
    key = f"shared-picture:{shared.version}"
    png: bytes | None = cache.get(key)
    if png is None:
        with lanes.WORK.turn():
            DRAWING.spend(address_of(request))
            # Imported here, so that a worker that draws nothing never loads Pillow.
            from wordgames.pages.sharing.picture import draw

            png = draw(shared)
        cache.set(key, png, KEPT_SECONDS)
    return png


urlpatterns = [
    path("shared/<str:token>/", page, name="shared"),
    path("shared/<str:token>/preview.png", picture, name="shared-picture"),
]
