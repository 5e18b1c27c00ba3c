"""Pages about the site: how to play, settings, credits and privacy."""

from django.conf import settings as django_settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import gettext, gettext_lazy
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts import games
from accounts.games_gate import switched_off
from accounts.models import Player
from accounts.players import ensure_player
from accounts.pupil_gate import not_for_pupils
from accounts.views.repeats import say_again
from wordgames.lexicon.blocks import blocked_now
from wordgames.web import family_mode
from wordgames.web.display import CHOICES, display_of, remember
from wordgames.web.errors import Refused
from wordgames.web.requests import wants_fragment

SAVED = gettext_lazy("Saved for this browser.")
NOTES = {
    "theme": "",
    "contrast": gettext_lazy("High makes text and outlines stronger."),
    "motion": gettext_lazy(
        "Reduced stops falling tiles, turning cards and confetti. Scores are the same."
    ),
}


@require_safe
def page(request: HttpRequest, name: str) -> HttpResponse:
    """Shows a page of the guide, or the rules of the game with this key."""
    game = games.get(name) if name in games.main() else None
    if game and not game.is_on:
        raise switched_off(game)
    found = [f"{game.templates}/site/guide.html", "games/guide.html"] if game else []
    context = {
        "blocked": blocked_now(),
        "game": game,
        "guest_days": django_settings.PRUNE_GUESTS_AFTER_DAYS,
        "backups_kept": django_settings.BACKUPS_KEPT,
    }
    return render(request, found or f"guide/{name}.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def settings(request: HttpRequest) -> HttpResponse:
    display = display_of(request)
    if request.method != "POST":
        groups = [(name, values, display[name], NOTES[name]) for name, values in CHOICES.items()]
        family = {"family_mode": family_mode.is_on(), "family_site": family_mode.is_on_for_all()}
        return render(request, "guide/settings.html", {"groups": groups} | family)

    for name, values in CHOICES.items():
        chosen = request.POST.get(name, display[name])
        if chosen not in values:
            message = gettext("The %(name)s must be one of: %(values)s.")
            raise Refused(400, message % {"name": name, "values": ", ".join(values)})
        if chosen != request.POST.get(f"{name}-was"):
            display[name] = chosen
    if wants_fragment(request):
        response = HttpResponse(str(SAVED))
    else:
        messages.success(request, SAVED)
        response = redirect("settings")
    remember(response, display)
    return response


@not_for_pupils
@require_POST
def set_family_mode(request: HttpRequest) -> HttpResponse:
    """Turns the player's family mode on or off. The form says which, so a repeat is harmless."""
    if (wanted := request.POST.get("family")) not in ("on", "off"):
        raise Refused(400, gettext("Family mode can be “on” or “off”. Nothing was changed."))
    Player.objects.filter(pk=ensure_player(request).pk).update(family_mode=wanted == "on")
    is_on = wanted == "on" or family_mode.is_on_for_all()
    done = gettext("Family mode is on.") if is_on else gettext("Family mode is off.")
    return say_again(request, done, "settings")


urlpatterns = [
    path("how-to-play/", page, {"name": "index"}, name="how-to-play"),
    *(
        path(f"how-to-play/{game}/", page, {"name": game}, name=f"how-to-play-{game}")
        for game in games.main()
    ),
    path("credits/", page, {"name": "credits"}, name="credits"),
    path("privacy/", page, {"name": "privacy"}, name="privacy"),
    path("settings/", settings, name="settings"),
    path("settings/family/", set_family_mode, name="family-mode"),
]
