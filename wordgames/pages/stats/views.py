"""The statistics pages: a player's own, their badges, and the public one that others see."""

from collections.abc import Set
from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from accounts import games, results, usernames
from accounts.models import Result, User
from accounts.players import current_player
from wordgames.pages.stats.badges import shelves_of
from wordgames.pages.stats.sheets import Sheet, plays_in, site_streak
from wordgames.web.calendars import month_from, weeks_of
from wordgames.web.days import today
from wordgames.web.dictionary import dictionary_now
from wordgames.web.errors import Refused
from wordgames.web.family_mode import hidden_now


@require_safe
@cache_control(private=True, no_cache=True)
def own(request: HttpRequest) -> HttpResponse:
    blocked, user = hidden_now(), request.user
    context = _statistics(request, results.held_by(current_player(request)), blocked)
    has_page = isinstance(user, User) and usernames.has_page(user, blocked)
    return render(request, "stats/own.html", context | {"own": True, "has_page": has_page})


@require_safe
@cache_control(private=True, no_cache=True)
def player(request: HttpRequest, name: str) -> HttpResponse:
    dictionary = dictionary_now()
    owner = usernames.owner_of_page(name, dictionary.blocked)
    if not owner:
        raise Refused(404, _("There is no player’s page with that name."))
    shown = Result.objects.filter(player__user=owner, hidden=False)
    context = _statistics(request, shown, dictionary.unwanted) | {
        # Not the account itself, so that the template can't reach its address.
        "name": owner.username,
        "joined_at": owner.joined_at,
        "is_owner": owner == request.user,
    }
    return render(request, "stats/player.html", context)


@require_safe
@cache_control(private=True, no_cache=True)
def badges(request: HttpRequest) -> HttpResponse:
    shelves = shelves_of(current_player(request))
    medals = [medal for shelf in shelves for climb in shelf.climbs for medal in climb.medals]
    earned = sum(medal.earned for medal in medals)
    context = {"shelves": shelves, "earned": earned, "total": len(medals)}
    return render(request, "stats/badges.html", context)


def _statistics(request: HttpRequest, held: QuerySet[Result], unshown: Set[str]) -> dict[str, Any]:
    asked, month, day = request.GET.get("game"), month_from(request), today()
    offered = games.switched_on(games.with_modes())
    if asked is not None and asked not in offered:
        known = ", ".join(offered)
        raise Refused(404, _("There is no such game. Choose one of %(games)s.") % {"games": known})
    played = plays_in(held, unshown)
    sheets = [
        Sheet(game, played[game], day)
        for game in offered
        if played[game] or not game.mode_of or game == asked
    ]
    # With no game named, the first that has something to show.
    chosen = max(sheets, key=lambda sheet: (sheet.game == asked, bool(sheet.plays)))
    return {
        "sheets": sheets,
        "sheet": chosen,
        "overall": site_streak((play.day for plays in played.values() for play in plays), day),
        "month": month,
        "weeks": weeks_of(month, chosen.mark_of),
    }


urlpatterns = [
    path("stats/", own, name="stats"),
    path("badges/", badges, name="badges"),
    path("players/<str:name>/", player, name="player"),
]
