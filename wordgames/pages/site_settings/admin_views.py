"""The admin's page of the site's settings, and the answers that its live preview asks for."""

from base64 import b64encode

from django.conf import settings
from django.contrib import admin, messages
from django.core.exceptions import ValidationError
from django.forms import Field
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from wordgames.core import accents
from wordgames.core.admin_turns import takes_own_turns
from wordgames.core.body_limits import body_limit
from wordgames.core.sizes import MB, size_text
from wordgames.pages.site_settings import logo_limits
from wordgames.pages.site_settings.admin_form import ORIGINAL_ACCENT, Accent, LogoFile, SiteForm
from wordgames.web import branding, site_settings

SWATCHES = {
    "Original": ORIGINAL_ACCENT,
    "Blue": "#155fa8",
    "Teal": "#0a6b6b",
    "Green": "#256b2d",
    "Orange": "#a3440a",
    "Red": "#b01e2e",
    "Pink": "#a81f6f",
}
LARGEST_LOGO = size_text(logo_limits.MOST_BYTES)
BLURRY = (
    f"The logo is under {logo_limits.SHARP_FROM} pixels wide, so the phone app’s icon will be "
    "blurry. One of 512 is sharp."
)
# Well over a logo's limit, so that a file that is too large doesn't cost the rest of the form.
takes_a_logo = body_limit(12 * MB, f"A logo may be {LARGEST_LOGO}. Go back, and choose another.")


@takes_a_logo
@takes_own_turns
@require_http_methods(["GET", "HEAD", "POST"])
def page(request: HttpRequest) -> HttpResponse:
    site, first = site_settings.current(), "first" in request.GET
    sent = (request.POST, request.FILES) if request.method == "POST" else ()
    form = SiteForm(site, *sent)
    if form.is_valid():
        form.save()
        _tell(request, form, site.accent)
        return redirect("site-ready" if first else "site-settings")
    accent = form.cleaned_data.get("accent", site.accent) if sent else site.accent
    context = admin.site.each_context(request) | {
        "title": "Welcome! Make it yours" if first else "Make it yours",
        "form": form,
        "brand": branding.current(),
        "first": first,
        "swatches": SWATCHES,
        "accent_note": _about_accent(accent),
        "logo_unsaved": bool(sent and form.cleaned_data.get("logo")),
        "logo_bytes": logo_limits.MOST_BYTES,
        "largest_logo": LARGEST_LOGO,
    }
    response = render(request, "admin/site/settings.html", context, status=400 if sent else 200)
    return _as_busy(response, form.fields["logo"])


@require_safe
def ready(request: HttpRequest) -> HttpResponse:
    """The last step of a first start: what to do next."""
    context = admin.site.each_context(request) | {
        "title": f"{site_settings.current().name} is ready",
        "is_private": settings.SITE_PRIVATE,
    }
    return render(request, "admin/site/ready.html", context)


@require_safe
def try_accent(request: HttpRequest) -> HttpResponse:
    try:
        accent = Accent().clean(request.GET.get("accent"))
    except ValidationError as error:
        return JsonResponse({"error": error.messages[0]}, status=400)
    light, dark = accents.palette(accent)
    return JsonResponse({"light": light, "dark": dark, "note": _about_accent(accent)})


@takes_a_logo
@takes_own_turns
@require_POST
def try_logo(request: HttpRequest) -> HttpResponse:
    """Gives the logo as the header would show it, and stores nothing."""
    field = LogoFile(required=False)
    try:
        if not (logo := field.clean(request.FILES.get("logo"))):
            raise ValidationError("Choose a file.")
    except ValidationError as error:
        return _as_busy(JsonResponse({"error": error.messages[0]}, status=400), field)
    png = b64encode(logo.pngs["header"]).decode()
    return JsonResponse({"png": png, "note": BLURRY if logo.blurry else ""})


def _as_busy(response: HttpResponse, logo: Field) -> HttpResponse:
    """Makes it a refusal for load, if that is what kept the logo from being read."""
    return logo.busy.applied_to(response) if isinstance(logo, LogoFile) and logo.busy else response


def _tell(request: HttpRequest, form: SiteForm, accent_before: str) -> None:
    accent, logo = form.cleaned_data["accent"], form.cleaned_data["logo"]
    list(messages.get_messages(request))  # Those of a double tap's first half.
    note = _about_accent(accent) if accent != accent_before else ""
    messages.success(request, f"Saved. Players see it from their next page. {note}".strip())
    if logo and logo.blurry:
        messages.warning(request, BLURRY)


def _about_accent(accent: str) -> str:
    """No colour can be read on both light and dark, so at least one shade differs from it."""
    if not accent:
        return ""
    light, dark = accents.palette(accent)
    changes = [
        f"{how} to {shades.accent} on {theme} pages"
        for shades, how, theme in ((light, "darkened", "light"), (dark, "lightened", "dark"))
        if shades.accent != accent
    ]
    return f"So that text stays easy to read, your colour is {' and '.join(changes)}."


urlpatterns = [
    path("", admin.site.admin_view(page), name="site-settings"),
    path("ready/", admin.site.admin_view(ready), name="site-ready"),
    path("try-accent/", admin.site.admin_view(try_accent), name="site-try-accent"),
    path("try-logo/", admin.site.admin_view(try_logo), name="site-try-logo"),
]
