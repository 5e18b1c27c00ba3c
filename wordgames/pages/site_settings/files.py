"""Serves the logo and the site's own stylesheet among the static files, which anyone may fetch."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.templatetags.static import static
from django.urls import re_path
from django.views.decorators.http import require_safe

from accounts.private_gate import way_in
from wordgames.models import SiteLogo
from wordgames.web import branding


@way_in
@require_safe
def styles(request: HttpRequest, digest: str) -> HttpResponse:
    newest, css = branding.styles_of(branding.current())
    return _cached(HttpResponse(css, "text/css; charset=utf-8"), digest == newest)


@way_in
@require_safe
def logo(request: HttpRequest, digest: str, size: str) -> HttpResponse:
    if not (row := SiteLogo.objects.filter(size=size).first()):
        return _cached(redirect(static(branding.ORIGINAL_ICONS[size])), False)
    return _cached(HttpResponse(bytes(row.png), "image/png"), digest == row.digest)


def _cached(response: HttpResponse, for_good: bool) -> HttpResponse:
    """An old address gets today's file. That isn't kept, since the host may change back."""
    response["Cache-Control"] = "public, max-age=31536000, immutable" if for_good else "no-cache"
    return response


_DIGEST, _SIZES = "(?P<digest>[0-9a-f]{1,16})", "|".join(branding.ORIGINAL_ICONS)
urlpatterns = [
    re_path(rf"^{_DIGEST}/styles\.css$", styles, name="site-styles"),
    re_path(rf"^{_DIGEST}/logo-(?P<size>{_SIZES})\.png$", logo, name="site-logo"),
]
