"""The home page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe

from accounts import results
from accounts.players import current_player
from wordgames.core.days import daily_number, day_of


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    day = day_of(timezone.now())
    played = results.of_day(current_player(request), day)
    return render(request, "home.html", {"day": day, "number": daily_number(day), **played})
