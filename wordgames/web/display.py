"""A browser's theme, contrast and motion. They are a cookie, so the first paint has them."""

from collections.abc import Mapping

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.translation import pgettext_lazy

COOKIE = "display"
LIFETIME = 400 * 24 * 3600  # the longest that browsers allow
SYSTEM = "system"
CHOICES = {
    "theme": {
        SYSTEM: pgettext_lazy("a display setting", "Automatic"),
        "light": pgettext_lazy("a display setting", "Light"),
        "dark": pgettext_lazy("a display setting", "Dark"),
    },
    "contrast": {
        SYSTEM: pgettext_lazy("a display setting", "Automatic"),
        "standard": pgettext_lazy("a display setting", "Standard"),
        "high": pgettext_lazy("a display setting", "High"),
    },
    "motion": {
        SYSTEM: pgettext_lazy("a display setting", "Automatic"),
        "full": pgettext_lazy("a display setting", "Full"),
        "reduced": pgettext_lazy("a display setting", "Reduced"),
    },
}


def display_of(request: HttpRequest | None) -> dict[str, str]:
    """Reads the cookie, as `theme-dark.motion-reduced`. Anything else follows the device."""
    parts = request.COOKIES.get(COOKIE, "").split(".") if request else []
    return {
        name: next((value for value in values if f"{name}-{value}" in parts), SYSTEM)
        for name, values in CHOICES.items()
    }


def remember(response: HttpResponse, display: Mapping[str, str]) -> None:
    parts = [f"{name}-{value}" for name, value in display.items() if value != SYSTEM]
    if not parts:
        response.delete_cookie(COOKIE, samesite="Lax")
        return
    # Not HttpOnly: display.js reads it, to correct a page that comes out of a cache.
    response.set_cookie(
        COOKIE, ".".join(parts), LIFETIME, secure=settings.SESSION_COOKIE_SECURE, samesite="Lax"
    )
